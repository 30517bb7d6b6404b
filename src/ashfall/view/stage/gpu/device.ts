import type { BufferGeometry } from 'three';
import { Buffers } from './buffers.ts';
import type { Material } from './drawing.ts';
import type { Texture } from './texture.ts';
import { type Anisotropy, anisotropyOf, TextureUnit } from './texture-unit.ts';

/** Metal and Direct3D take `flat` varyings from a triangle's first vertex, and are slow to imitate WebGL's last. */
function preferFirstVertex(gl: WebGL2RenderingContext): void {
  const extension = gl.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/** What a context holds, and the state that it is in. It lasts until the context is lost. */
export class Device {
  readonly multiDraw: WEBGL_multi_draw | null;
  private readonly anisotropy: Anisotropy;
  private readonly units = new Map<Texture, TextureUnit>();
  private readonly buffers = new Map<BufferGeometry, Buffers>();
  private alpha: Material['alpha'];
  private frontOnly = false;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.multiDraw = gl.getExtension('WEBGL_multi_draw');
    this.anisotropy = anisotropyOf(gl);
    preferFirstVertex(gl);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.clearColor(0, 0, 0, 1);
  }

  readonly unitOf = (texture: Texture): TextureUnit => {
    const unit = this.units.get(texture) ?? new TextureUnit(this.gl, texture, this.units.size, this.anisotropy);
    this.units.set(texture, unit);
    return unit;
  };

  buffersOf(geometry: BufferGeometry): Buffers {
    const { buffers } = this;
    for (const [each, { deleted }] of buffers) if (deleted) buffers.delete(each);
    const held = buffers.get(geometry) ?? new Buffers(this.gl, geometry);
    buffers.set(geometry, held);
    return held;
  }

  /** With neither, it is ready to clear. */
  setState(alpha?: Material['alpha'], frontOnly = false): void {
    const { gl } = this;
    if (frontOnly !== this.frontOnly) this.toggle(gl.CULL_FACE, frontOnly);
    this.frontOnly = frontOnly;
    if (alpha === this.alpha) return;
    if (alpha === 'covers' || this.alpha === 'covers') this.toggle(gl.SAMPLE_ALPHA_TO_COVERAGE, alpha === 'covers');
    if (alpha === 'blends' || this.alpha === 'blends') {
      this.toggle(gl.BLEND, alpha === 'blends');
      gl.depthMask(alpha !== 'blends');
    }
    this.alpha = alpha;
  }

  /** Call when the context has been lost. */
  abandon(): void {
    for (const buffers of this.buffers.values()) buffers.abandon();
  }

  private toggle(capability: number, on: boolean): void {
    if (on) this.gl.enable(capability);
    else this.gl.disable(capability);
  }
}
