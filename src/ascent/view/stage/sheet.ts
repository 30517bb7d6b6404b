import { CORNER, type Pen, WORDS } from '../paint/pen.ts';
import { LOOK } from './block.ts';
import { ATTRIBUTES, type Program } from './program.ts';
import { PERIOD } from './shaders.ts';
import type { Supply } from './supply.ts';

/** How far a shape may stick out past the ends of a repeating sheet. */
const OVERHANG = 320;
/** More than the widest view takes. */
const MOST_COPIES = 255;
const WORD_BYTES = 4;

export type Look = Partial<Record<keyof typeof LOOK, number | number[]>>;

/** A pen, and the GPU's copy of what it has painted. */
export interface Ink {
  pen: Pen;
  corners: Supply;
  /** Four more floats for each corner, where the shader takes them. */
  motes?: Supply;
}

/** One draw call: what a pen has painted, slid across the view as a whole. */
export class Sheet {
  readonly pen: Pen;
  /** The corners that it shows. */
  private first = 0;
  count = 0;
  private copies = 1;
  private array: WebGLVertexArrayObject | null = null;

  constructor(
    readonly program: Program,
    private readonly ink: Ink,
    /** Its part of the block. */
    private readonly look: Float32Array,
  ) {
    this.pen = ink.pen;
  }

  /** Shows what the pen now holds, from a corner on. */
  upload(first = 0): void {
    const { integers, count } = this.pen;
    this.first = first;
    this.count = count - first;
    this.ink.corners.offer(integers, count * WORDS);
  }

  set(look: Look): void {
    for (const [name, value] of Object.entries(look)) this.look.set([value].flat(), LOOK[name as keyof Look]);
  }

  /** Puts the sheet's origin at a place, measured from the middle of the view's bottom edge. */
  moveTo(x: number, y: number): void {
    this.look[LOOK.offset] = x;
    this.look[LOOK.offset + 1] = y;
  }

  /** The same, with as many copies side by side as it takes to cross the view. */
  repeatFrom(x: number, y: number, viewWidth: number): void {
    const reach = viewWidth / 2 + OVERHANG;
    const first = Math.floor((-reach - x) / PERIOD);
    this.copies = Math.floor((reach - x) / PERIOD) - first + 1;
    this.moveTo(x + first * PERIOD, y);
  }

  /** Tells a new context where the corners are. The shader learns the sheet's number from them, with no call. */
  connect(gl: WebGL2RenderingContext, numbers: Supply, number: number): void {
    const { corners, motes } = this.ink;
    const point = (attribute: number, size: number, type: number, word: number) => {
      gl.vertexAttribPointer(attribute, size, type, true, WORDS * WORD_BYTES, word * WORD_BYTES);
      gl.enableVertexAttribArray(attribute);
    };
    this.array = gl.createVertexArray();
    gl.bindVertexArray(this.array);
    corners.bind(gl);
    point(ATTRIBUTES.position, 2, gl.FLOAT, CORNER.x);
    point(ATTRIBUTES.colour, 4, gl.UNSIGNED_BYTE, CORNER.colour);
    point(ATTRIBUTES.glow, 2, gl.SHORT, CORNER.glow);
    numbers.bind(gl);
    point(ATTRIBUTES.sheet, 1, gl.FLOAT, number * WORDS);
    gl.vertexAttribDivisor(ATTRIBUTES.sheet, MOST_COPIES);
    if (!motes) return;
    motes.bind(gl);
    point(ATTRIBUTES.mote, 4, gl.FLOAT, 0);
  }

  draw(gl: WebGL2RenderingContext): void {
    gl.bindVertexArray(this.array);
    gl.drawArraysInstanced(gl.TRIANGLES, this.first, this.count, this.copies);
  }
}
