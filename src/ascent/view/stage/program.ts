import { FRAGMENT_HEADER, VERTEX_SHADER } from './shaders.ts';

export type Uniforms = Record<string, number | ArrayLike<number>>;

export const ATTRIBUTES = { position: 0, colour: 1 };

/** The shared vertex shader with one fragment shader. */
export class Program {
  private readonly handle: WebGLProgram;
  /** Found at first use, because asking waits for the driver to finish compiling. */
  private uniforms: { name: string; type: number; location: WebGLUniformLocation | null }[] | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    fragmentShader: string,
  ) {
    this.handle = gl.createProgram();
    this.attach(gl.VERTEX_SHADER, VERTEX_SHADER);
    this.attach(gl.FRAGMENT_SHADER, FRAGMENT_HEADER + fragmentShader);
    for (const [name, index] of Object.entries(ATTRIBUTES)) gl.bindAttribLocation(this.handle, index, name);
    gl.linkProgram(this.handle);
  }

  /** Each uniform takes the sheet's value, else the stage's, else 0. */
  use(own: Uniforms, shared: Uniforms): void {
    const { gl } = this;
    this.uniforms ??= this.findUniforms();
    gl.useProgram(this.handle);
    for (const { name, type, location } of this.uniforms) {
      const value = own[name] ?? shared[name] ?? 0;
      if (typeof value === 'number') {
        if (type === gl.FLOAT) gl.uniform1f(location, value);
      } else if (type === gl.FLOAT_VEC2) gl.uniform2fv(location, value as Float32List);
      else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, value as Float32List);
      else gl.uniformMatrix3fv(location, false, value as Float32List);
    }
  }

  private attach(type: number, source: string): void {
    const shader = this.gl.createShader(type);
    // There is none while the context is lost, and the program is then made again when it returns.
    if (!shader) return;
    this.gl.shaderSource(shader, `#version 300 es\n${source}`);
    this.gl.compileShader(shader);
    this.gl.attachShader(this.handle, shader);
  }

  private findUniforms() {
    const { gl, handle } = this;
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = gl.getAttachedShaders(handle)?.map((shader) => gl.getShaderInfoLog(shader));
      throw new Error(`A shader did not compile: ${gl.getProgramInfoLog(handle)} ${logs}`);
    }
    return Array.from({ length: gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) }).flatMap((_, i) => {
      const found = gl.getActiveUniform(handle, i);
      return found
        ? { name: found.name.replace('[0]', ''), type: found.type, location: gl.getUniformLocation(handle, found.name) }
        : [];
    });
  }
}
