import type { Texture } from './texture.ts';
import type { TextureUnit } from './texture-unit.ts';

/** Textures of one size to draw into. */
export interface Target {
  readonly color?: Texture;
  readonly depth: Texture;
  /** For each pixel, or 0. A change takes effect when `depth` is next reshaped. */
  samples: number;
}

/** The GPU's side of a target. With several samples it draws into buffers of its own, and resolves them. */
export class Framebuffer {
  private readonly attachments: { point: number; unit: TextureUnit }[];
  private readonly clears: number;
  private readonly resolved: WebGLFramebuffer;
  private sampled: WebGLFramebuffer | null = null;
  private renderbuffers: WebGLRenderbuffer[] = [];
  private version = -1;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly target: Target,
    unitOf: (texture: Texture) => TextureUnit,
  ) {
    const { color, depth } = target;
    this.attachments = [{ point: gl.DEPTH_ATTACHMENT, unit: unitOf(depth) }];
    if (color) this.attachments.push({ point: gl.COLOR_ATTACHMENT0, unit: unitOf(color) });
    this.clears = gl.DEPTH_BUFFER_BIT | (color ? gl.COLOR_BUFFER_BIT : 0);
    this.resolved = gl.createFramebuffer();
  }

  /** Clears it, and sends it the coming draws. */
  begin(): void {
    const { gl } = this;
    const { shape, version } = this.target.depth;
    if (this.version !== version) this.attach();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.sampled ?? this.resolved);
    gl.viewport(0, 0, shape.width, shape.height);
    gl.clear(this.clears);
  }

  /** Makes its colour, and its depth if that is wanted, ready to be read. */
  finish(withDepth: boolean): void {
    const { gl } = this;
    const { width, height } = this.target.depth.shape;
    if (this.sampled) {
      const planes = gl.COLOR_BUFFER_BIT | (withDepth ? gl.DEPTH_BUFFER_BIT : 0);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.resolved);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, planes, gl.NEAREST);
    }
    this.attachments.at(1)?.unit.makeMipmaps();
  }

  private attach(): void {
    const { gl, attachments, target } = this;
    this.version = target.depth.version;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.resolved);
    for (const { point, unit } of attachments) {
      unit.refresh();
      gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, unit.handle, 0);
    }
    gl.deleteFramebuffer(this.sampled);
    for (const renderbuffer of this.renderbuffers) gl.deleteRenderbuffer(renderbuffer);
    this.sampled = null;
    this.renderbuffers = [];
    if (target.samples > 0) this.multisample(Math.min(target.samples, gl.getParameter(gl.MAX_SAMPLES)));
  }

  private multisample(samples: number): void {
    const { gl } = this;
    this.sampled = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.sampled);
    this.renderbuffers = this.attachments.map(({ point, unit }) => {
      const { format, width, height } = unit.texture.shape;
      const renderbuffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, gl[format], width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, renderbuffer);
      return renderbuffer;
    });
  }
}
