import { BufferGeometry } from 'three';
import type { Texture } from './texture.ts';

/** A value that only one material reads. Of a list, the first `length` numbers are sent, or else all. */
export type Uniform =
  | { readonly type: 'int' | 'float'; value: number }
  | { readonly type: 'floats' | 'mat3' | 'mat4'; readonly value: Float32Array; length?: number };

/** Each is defined as a macro if it is true. */
export type Switches = Readonly<Record<string, boolean>>;

export interface Material {
  /** Meters and error messages know it by this. */
  readonly name: string;
  readonly vertexShader: string;
  readonly fragmentShader: string;
  readonly switches?: Switches;
  readonly uniforms?: Readonly<Record<string, Uniform>>;
  readonly textures?: Readonly<Record<string, Texture>>;
  /** What alpha does: it covers that share of a pixel's samples, or it blends, premultiplied and writing no depth. */
  readonly alpha?: 'covers' | 'blends';
  readonly frontOnly?: boolean;
}

/** A frame, in order. Bodies come before scenery and the sky after, so that little is shaded and then covered. */
export const PASSES = {
  shadows: ['stillShadows', 'movingShadows'],
  picture: ['bodies', 'scenery', 'leaves', 'sky', 'phantom', 'veils', 'sprites', 'weather', 'effects'],
  screen: ['grade'],
} as const;

export type Layer = (typeof PASSES)[keyof typeof PASSES][number];

/** One draw of a frame: indexed triangles, as far as the geometry's draw range goes. */
export class Drawing {
  visible = true;

  /** Dispose of a geometry before it is replaced, or its attributes are. */
  constructor(
    readonly layer: Layer,
    readonly material: Material,
    public geometry = new BufferGeometry(),
  ) {}
}
