/** Words that the GPU keeps a copy of. They are sent only when they have changed. */
export class Supply {
  private words: Int32Array | Float32Array = new Int32Array();
  private length = 0;
  private changed = false;
  private buffer: WebGLBuffer | null = null;
  /** Words that the buffer has room for. */
  private room = 0;

  /** The array is read when a frame is next drawn, and again if the context is lost. */
  offer(words: Int32Array | Float32Array, length: number): void {
    this.words = words;
    this.length = length;
    this.changed = true;
  }

  /** Its buffer went with a lost context. */
  forget(): void {
    this.buffer = null;
    this.room = 0;
    this.changed = true;
  }

  bind(gl: WebGL2RenderingContext): void {
    this.buffer ??= gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
  }

  send(gl: WebGL2RenderingContext): void {
    if (!this.changed) return;
    const { words, length } = this;
    this.changed = false;
    // To WebGL, a length of 0 means the whole array.
    if (length === 0) return;
    this.bind(gl);
    if (length > this.room) {
      this.room = words.length;
      gl.bufferData(gl.ARRAY_BUFFER, words.byteLength, gl.DYNAMIC_DRAW);
    }
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, words, 0, length);
  }
}
