import { WORDS, withRoom } from '../paint/drawing.ts';

/** The texture unit of each table, by its name in the shaders. */
export const UNITS = { scenery: 1, stock: 2, marks: 3 };

/** Rows of words that a vertex shader looks things up in, four words to a texel. It grows as it must. */
export class Table {
  words: Int32Array = new Int32Array();
  /** Words in use. */
  length = 0;
  /** How many of them the GPU has. */
  private sent = 0;
  /** Rows that the texture has. */
  private rows = 0;

  constructor(
    /** In texels. */
    private readonly width: number,
    private readonly unit: number,
  ) {}

  /** Makes room for more words, and gives the first of them. */
  claim(words: number): number {
    const start = this.length;
    this.length += words;
    // Whole rows are sent, so there must be one to spare.
    const needed = this.length + this.width * WORDS;
    if (needed > this.words.length) this.words = withRoom(this.words, needed);
    return start;
  }

  /** Forgets all but so many words. */
  clear(kept = 0): void {
    this.length = kept;
    this.sent = Math.min(this.sent, kept);
  }

  /** Gives it a texture in a new context, and selects it. */
  connect(gl: WebGL2RenderingContext): void {
    this.select(gl);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    this.rows = 0;
    this.sent = 0;
  }

  /** Whether it has words that the GPU lacks. */
  get changed(): boolean {
    return this.sent < this.length;
  }

  select(gl: WebGL2RenderingContext): void {
    gl.activeTexture(gl.TEXTURE0 + this.unit);
  }

  /** It must be the table that was last selected. */
  send(gl: WebGL2RenderingContext): void {
    const { width, words } = this;
    const rowWords = width * WORDS;
    if (this.length > this.rows * rowWords) {
      this.rows = Math.floor(words.length / rowWords);
      this.sent = 0;
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32I, width, this.rows, 0, gl.RGBA_INTEGER, gl.INT, null);
    }
    const first = Math.floor(this.sent / rowWords);
    const rows = Math.ceil(this.length / rowWords) - first;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, first, width, rows, gl.RGBA_INTEGER, gl.INT, words, first * rowWords);
    this.sent = this.length;
  }
}
