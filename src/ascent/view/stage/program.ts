import { FRAGMENT_HEADER, VERTEX_SHADER } from './shaders.ts';

export type Uniforms = Record<string, number | ArrayLike<number>>;

export const ATTRIBUTES = { position: 0, colour: 1 };

interface Uniform {
  name: string;
  type: number;
  location: WebGLUniformLocation | null;
  /** What the GPU holds now. Most never change, and comparing costs far less than a call to WebGL. */
  held: number[];
}

/** Brings `held` up to date, and tells whether it had to. */
function renew(held: number[], value: number | ArrayLike<number>): boolean {
  const length = typeof value === 'number' ? 1 : value.length;
  let changed = false;
  for (let i = 0; i < length; i++) {
    const part = typeof value === 'number' ? value : value[i];
    changed ||= part !== held[i];
    held[i] = part;
  }
  return changed;
}

/** The shared vertex shader with one fragment shader. */
export class Program {
  private readonly handle: WebGLProgram;
  /** Found at first use, because asking waits for the driver to finish compiling. */
  private uniforms: Uniform[] | undefined;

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
    for (const { name, type, location, held } of this.uniforms) {
      const value = own[name] ?? shared[name] ?? 0;
      if (!renew(held, value)) continue;
      if (typeof value === 'number') {
        if (type === gl.FLOAT) gl.uniform1f(location, value);
      } else if (type === gl.FLOAT_VEC2) gl.uniform2f(location, value[0], value[1]);
      else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, held);
      else gl.uniformMatrix3fv(location, false, held);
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

  private findUniforms(): Uniform[] {
    const { gl, handle } = this;
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = gl.getAttachedShaders(handle)?.map((shader) => gl.getShaderInfoLog(shader));
      throw new Error(`A shader did not compile: ${gl.getProgramInfoLog(handle)} ${logs}`);
    }
    return Array.from({ length: gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) }).flatMap((_, i) => {
      const found = gl.getActiveUniform(handle, i);
      if (!found) return [];
      const { name, type } = found;
      return { name: name.replace('[0]', ''), type, location: gl.getUniformLocation(handle, name), held: [] };
    });
  }
}
