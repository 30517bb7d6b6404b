import { Pen } from '../paint/pen.ts';
import { ATTRIBUTES, type Uniforms } from './program.ts';
import { PERIOD } from './shaders.ts';

/** How far a shape may stick out past the ends of a repeating sheet. */
const OVERHANG = 320;

function createBuffers(gl: WebGL2RenderingContext) {
  const array = gl.createVertexArray();
  gl.bindVertexArray(array);
  const attach = (attribute: number, size: number, type: number): WebGLBuffer => {
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.vertexAttribPointer(attribute, size, type, true, 0, 0);
    gl.enableVertexAttribArray(attribute);
    return buffer;
  };
  return {
    array,
    positions: attach(ATTRIBUTES.position, 2, gl.FLOAT),
    colours: attach(ATTRIBUTES.colour, 4, gl.UNSIGNED_BYTE),
  };
}

/** One draw call: what a pen has painted, slid across the view as a whole. */
export class Sheet {
  readonly pen = new Pen();
  private readonly offset = [0, 0];
  readonly uniforms: Uniforms = { offset: this.offset };
  private copies = 1;
  private changed = true;
  private buffers: ReturnType<typeof createBuffers> | undefined;

  constructor(readonly fragmentShader: string) {}

  /** Shows what the pen now holds. */
  upload(): void {
    this.changed = true;
  }

  /** Gives values to its shader's uniforms. */
  set(values: Uniforms): void {
    Object.assign(this.uniforms, values);
  }

  /** Puts the sheet's origin at a place, measured from the middle of the view's bottom edge. */
  moveTo(x: number, y: number): void {
    this.offset[0] = x;
    this.offset[1] = y;
  }

  /** The same, with as many copies side by side as it takes to cross the view. */
  repeatFrom(x: number, y: number, viewWidth: number): void {
    const reach = viewWidth / 2 + OVERHANG;
    const first = Math.floor((-reach - x) / PERIOD);
    this.copies = Math.floor((reach - x) / PERIOD) - first + 1;
    this.moveTo(x + first * PERIOD, y);
  }

  /** Its buffers went with a lost context. */
  forgetBuffers(): void {
    this.buffers = undefined;
    this.changed = true;
  }

  draw(gl: WebGL2RenderingContext): void {
    const { positions, colours, count } = this.pen;
    this.buffers ??= createBuffers(gl);
    gl.bindVertexArray(this.buffers.array);
    if (this.changed) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers.positions);
      gl.bufferData(gl.ARRAY_BUFFER, positions, gl.DYNAMIC_DRAW, 0, count * 2);
      gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers.colours);
      gl.bufferData(gl.ARRAY_BUFFER, colours, gl.DYNAMIC_DRAW, 0, count);
      this.changed = false;
    }
    gl.drawArraysInstanced(gl.TRIANGLES, 0, count, this.copies);
  }
}
