import { FRAGMENT_HEADER, VERTEX_HEADER } from './shaders.ts';
import { UNITS } from './table.ts';

export type Uniforms = Record<string, number | number[]>;

/** Two shaders, each written to follow its header. Its own uniforms last for a level; what changes faster is in the block. */
export class Program {
  private handle: WebGLProgram | null = null;
  private uniforms: Uniforms = {};
  private changed = true;

  constructor(
    readonly vertex: string,
    readonly fragment: string,
  ) {}

  set(uniforms: Uniforms): void {
    this.uniforms = uniforms;
    this.changed = true;
  }

  /** Asks nothing of the result, because that would wait for the driver to finish. */
  compile(gl: WebGL2RenderingContext): void {
    const handle = gl.createProgram();
    attach(gl, handle, gl.VERTEX_SHADER, VERTEX_HEADER + this.vertex);
    attach(gl, handle, gl.FRAGMENT_SHADER, FRAGMENT_HEADER + this.fragment);
    gl.linkProgram(handle);
    this.handle = handle;
    this.changed = true;
  }

  use(gl: WebGL2RenderingContext): void {
    gl.useProgram(this.handle);
    if (this.changed && this.handle) this.sendUniforms(gl, this.handle);
  }

  private sendUniforms(gl: WebGL2RenderingContext, handle: WebGLProgram): void {
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = gl.getAttachedShaders(handle)?.map((shader) => gl.getShaderInfoLog(shader));
      throw new Error(`A shader did not compile: ${gl.getProgramInfoLog(handle)} ${logs}`);
    }
    for (const [name, unit] of Object.entries(UNITS)) gl.uniform1i(gl.getUniformLocation(handle, name), unit);
    for (const [name, value] of Object.entries(this.uniforms)) {
      const location = gl.getUniformLocation(handle, name);
      if (typeof value === 'number') gl.uniform1f(location, value);
      else if (value.length === 2) gl.uniform2fv(location, value);
      else gl.uniform3fv(location, value);
    }
    this.changed = false;
  }
}

function attach(gl: WebGL2RenderingContext, program: WebGLProgram, type: number, source: string): void {
  const shader = gl.createShader(type);
  // There is none while the context is lost, and the program is then made again when it returns.
  if (!shader) return;
  gl.shaderSource(shader, `#version 300 es\n${source}`);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
