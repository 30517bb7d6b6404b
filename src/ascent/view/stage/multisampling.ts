const SAMPLES = 4;

/** A multisampled picture that is resolved on to the canvas. The canvas's own could not be turned on or off once made. */
export class Multisampling {
  private target: { frame: WebGLFramebuffer; colour: WebGLRenderbuffer; width: number; height: number } | undefined;
  private readonly spent: number[];

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.spent = [gl.COLOR_ATTACHMENT0];
  }

  /** For a new context, to which what the last one made does not belong. */
  forget(): void {
    this.target = undefined;
  }

  /** Call when the canvas has a new size or context. */
  fit(wanted: boolean): void {
    const { gl } = this;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    if (this.target) {
      if (wanted && this.target.width === width && this.target.height === height) return;
      gl.deleteFramebuffer(this.target.frame);
      gl.deleteRenderbuffer(this.target.colour);
    }
    this.target = wanted
      ? { frame: gl.createFramebuffer(), colour: gl.createRenderbuffer(), width, height }
      : undefined;
    if (!this.target) return;
    const { frame, colour } = this.target;
    gl.bindRenderbuffer(gl.RENDERBUFFER, colour);
    // A resolve needs the canvas's own format.
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, SAMPLES, gl.RGBA8, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, frame);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colour);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** Call after a frame's last draw. */
  resolve(): void {
    const { gl, target } = this;
    if (!target) return;
    const { width, height } = target;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    // Spares a phone's GPU from writing the samples out to memory.
    gl.invalidateFramebuffer(gl.READ_FRAMEBUFFER, this.spent);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** Call before a frame's first draw. Between frames the canvas is bound, for whatever reads it. */
  begin(): void {
    if (this.target) this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.target.frame);
  }
}
