import type { Texture, TextureShape } from './texture.ts';

const ANISOTROPY = 4;

/** The parameter that keeps a tiling texture sharp at a slant, and its value. Undefined on a device that has none. */
export type Anisotropy = [name: number, samples: number] | undefined;

/** Ask before any shader is compiling: the answer would wait for that, and the page with it. */
export function anisotropyOf(gl: WebGL2RenderingContext): Anisotropy {
  const extension = gl.getExtension('EXT_texture_filter_anisotropic');
  if (!extension) return undefined;
  const most = gl.getParameter(extension.MAX_TEXTURE_MAX_ANISOTROPY_EXT);
  return [extension.TEXTURE_MAX_ANISOTROPY_EXT, Math.min(ANISOTROPY, most)];
}

function setSampling(gl: WebGL2RenderingContext, { kind, filter, tiles }: TextureShape, anisotropy: Anisotropy): void {
  const set = (name: number, value: number) => gl.texParameteri(gl[kind], name, value);
  const magnified = filter === 'nearest' ? gl.NEAREST : gl.LINEAR;
  set(gl.TEXTURE_MAG_FILTER, magnified);
  set(gl.TEXTURE_MIN_FILTER, filter === 'mipmaps' ? gl.LINEAR_MIPMAP_LINEAR : magnified);
  if (filter === 'compares') set(gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R])
    set(axis, tiles ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  if (tiles && anisotropy) gl.texParameterf(gl[kind], ...anisotropy);
}

/** The GPU's copy of a texture. There are so few that each has a unit to itself, and is bound only once. */
export class TextureUnit {
  handle: WebGLTexture | null = null;
  private shape: TextureShape | undefined;
  private version = -1;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly texture: Texture,
    readonly number: number,
    private readonly anisotropy: Anisotropy,
  ) {}

  refresh(): void {
    const { gl, texture } = this;
    if (this.version === texture.version) return;
    this.version = texture.version;
    gl.activeTexture(gl.TEXTURE0 + this.number);
    if (this.shape !== texture.shape) this.allocate(texture.shape);
    const { shape, texels, rows } = texture;
    if (!texels) return;
    const type = texels instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
    if (shape.kind === 'TEXTURE_2D') gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, shape.width, rows, gl.RGBA, type, texels);
    else gl.texSubImage3D(gl[shape.kind], 0, 0, 0, 0, shape.width, rows, shape.depth, gl.RGBA, type, texels);
    this.makeMipmaps();
  }

  /** If it has any. */
  makeMipmaps(): void {
    const { gl, shape } = this;
    if (shape?.filter !== 'mipmaps') return;
    gl.activeTexture(gl.TEXTURE0 + this.number);
    gl.generateMipmap(gl[shape.kind]);
  }

  private allocate(shape: TextureShape): void {
    const { gl } = this;
    const { kind, format, width, height, depth, filter } = shape;
    const levels = filter === 'mipmaps' ? Math.floor(Math.log2(Math.max(width, height))) + 1 : 1;
    this.shape = shape;
    gl.deleteTexture(this.handle);
    this.handle = gl.createTexture();
    gl.bindTexture(gl[kind], this.handle);
    if (kind === 'TEXTURE_2D') gl.texStorage2D(gl[kind], levels, gl[format], width, height);
    else gl.texStorage3D(gl[kind], levels, gl[format], width, height, depth);
    setSampling(gl, shape, this.anisotropy);
  }
}
