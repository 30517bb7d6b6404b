import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import type { Random } from '../../kit/random.ts';
import type { LightMount } from '../cards.ts';
import type { Glow } from '../shading/glows.ts';

/** What a piece is told of the place where it stands. */
export interface Site {
  /** Far pieces leave out what the fog would hide. */
  near: boolean;
  /** The ground's height, relative to the piece's foot. */
  ground(x: number, z: number): number;
}

/** One variation of a kind of scenery, with its foot at the origin. */
export interface Piece {
  /** The metres of street that it takes up. */
  width: number;
  /** For something that covers the ground and darkens it: from and to, in z. */
  covers?: readonly [back: number, front: number] | undefined;
  /** The depths that no other piece may stand in, if they are not those that it covers. */
  claims?: readonly [back: number, front: number] | undefined;
  /** It stays at the height that it is given, and reaches down to the ground. */
  aloft?: boolean;
  /** It is too large or too open for occlusion to be worth baking. */
  isUnshaded?: boolean;
  /** Light that is baked into it. */
  glows?: readonly Glow[] | undefined;
  model(builder: MeshBuilder, site: Site): void;
  light?(mount: LightMount): void;
}

/** A piece that is made to fit a shape of the map. */
export interface Fitting {
  piece: Piece;
  foot: Vector3;
}

/** Picks a variation. This is cheap, so that a whole level can be planned before any of it is modelled. */
export type PieceMaker = (random: Random) => Piece;

/** For a piece that is modelled in the level's own coordinates, and not about its foot. */
export const fitInPlace = (foot: Vector3, piece: Piece): Fitting => ({
  foot,
  piece: {
    ...piece,
    model: (builder, site) => builder.at({ position: foot.clone().negate() }, () => piece.model(builder, site)),
  },
});

/** Architecture that takes up no street, and is too large or too open for occlusion. */
export const edifice = (model: Piece['model']): Piece => ({ width: 0, isUnshaded: true, model });
