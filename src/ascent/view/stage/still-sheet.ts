import { CORNER, WORDS, withRoom } from '../paint/drawing.ts';
import { ATTRIBUTES } from './program.ts';
import { PERIOD } from './shaders.ts';
import { Sheet } from './sheet.ts';

/** How far a shape may stick out past the ends of a repeating sheet. */
const OVERHANG = 320;
/** More than the widest view takes. */
const MOST_COPIES = 255;
const WORD_BYTES = 4;

/** A sheet whose picture stays on the GPU until it is painted again. */
export class StillSheet extends Sheet {
  changed = false;
  private words: Int32Array = new Int32Array();
  private motes?: Float32Array;
  private buffers: (WebGLBuffer | null)[] = [];

  /** Shows what the pen now holds, with four more floats for each corner if its shader takes a `mote`. */
  upload(motes?: Float32Array): void {
    this.count = this.pen.count;
    this.words = withRoom(this.words, this.count * WORDS);
    this.pen.marks.flatten(0, this.words);
    this.motes = motes;
    this.changed = true;
  }

  /** As `moveTo`, with as many copies side by side as it takes to cross the view. */
  repeatFrom(x: number, y: number, viewWidth: number): void {
    const reach = viewWidth / 2 + OVERHANG;
    const first = Math.floor((-reach - x) / PERIOD);
    this.copies = Math.floor((reach - x) / PERIOD) - first + 1;
    this.moveTo(x + first * PERIOD, y);
  }

  /** Gives it buffers in a new context. Its number goes in one, so that no call need tell the shader on each frame. */
  connect(gl: WebGL2RenderingContext): void {
    this.array = gl.createVertexArray();
    this.buffers = [gl.createBuffer(), gl.createBuffer()];
    this.changed = true;
    gl.bindVertexArray(this.array);
    fill(gl, gl.createBuffer(), Float32Array.of(this.number));
    point(gl, ATTRIBUTES.sheet, 1, gl.FLOAT, 0);
    gl.vertexAttribDivisor(ATTRIBUTES.sheet, MOST_COPIES);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers[0]);
    point(gl, ATTRIBUTES.position, 2, gl.FLOAT, CORNER.x);
    point(gl, ATTRIBUTES.colour, 4, gl.UNSIGNED_BYTE, CORNER.colour);
    point(gl, ATTRIBUTES.glow, 2, gl.SHORT, CORNER.glow);
  }

  send(gl: WebGL2RenderingContext): void {
    this.changed = false;
    fill(gl, this.buffers[0], this.words.subarray(0, this.count * WORDS));
    if (!this.motes) return;
    gl.bindVertexArray(this.array);
    fill(gl, this.buffers[1], this.motes);
    point(gl, ATTRIBUTES.mote, 4, gl.FLOAT, 0);
  }
}

function fill(gl: WebGL2RenderingContext, buffer: WebGLBuffer | null, words: ArrayBufferView): void {
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, words, gl.STATIC_DRAW);
}

/** Feeds an attribute from a word of each four in the bound buffer. */
function point(gl: WebGL2RenderingContext, attribute: number, size: number, type: number, word: number): void {
  gl.vertexAttribPointer(attribute, size, type, true, WORDS * WORD_BYTES, word * WORD_BYTES);
  gl.enableVertexAttribArray(attribute);
}
