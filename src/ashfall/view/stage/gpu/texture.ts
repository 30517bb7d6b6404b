export interface TextureShape {
  readonly kind: 'TEXTURE_2D' | 'TEXTURE_3D' | 'TEXTURE_2D_ARRAY';
  readonly format: 'RGBA8' | 'RGBA16F' | 'RGBA32F' | 'R11F_G11F_B10F' | 'DEPTH_COMPONENT16' | 'DEPTH_COMPONENT24';
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** One that `compares` is read through a shadow sampler. */
  readonly filter: 'nearest' | 'linear' | 'mipmaps' | 'compares';
  /** It repeats, and is seen at a slant. */
  readonly tiles: boolean;
}

type Texels = Uint8Array | Float32Array;

const PLAIN: TextureShape = {
  kind: 'TEXTURE_2D',
  format: 'RGBA8',
  width: 1,
  height: 1,
  depth: 1,
  filter: 'linear',
  tiles: false,
};

/** What a texture should hold. It outlives a lost context, and the GPU's copy is brought up to date when next read. */
export class Texture {
  shape: TextureShape;
  version = 0;
  /** How many rows, from the first, have to be sent. */
  rows: number;

  /** One with no texels is drawn into. */
  constructor(
    shape: Partial<TextureShape>,
    public texels?: Texels,
  ) {
    this.shape = { ...PLAIN, ...shape };
    this.rows = this.shape.height;
  }

  reshape(changes: Partial<TextureShape>, texels?: Texels): void {
    this.shape = { ...this.shape, ...changes };
    this.texels = texels;
    this.touch();
  }

  /** Call after writing to its texels. */
  touch(rows = this.shape.height): void {
    this.rows = rows;
    this.version++;
  }
}
