// What a style must supply to dress the hollows under ground.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import type { Material } from '../../kit/material.ts';
import type { Random } from '../../kit/random.ts';
import type { Glow } from '../shading/glows.ts';
import type { Cliff } from '../terrain/profile.ts';
import type { Bond, Cell } from './bond.ts';
import type { Span } from './hollows.ts';

/** The depth of the haze that closes every view. The land over a tunnel reaches no further. */
export const HAZE_Z = -11.9;
/** Metres over a floor that are kept free of anything that hangs. */
export const HANGING_CLEAR = 3.1;

/** A stretch of the back wall, one pitch wide. Heights are from its foot, which is the highest floor along it. */
export interface Bay {
  /** Counts along the level. */
  index: number;
  /** Counts pairs of bays, from a start that differs from storey to storey. It is never negative. */
  turn: number;
  /** 0 on the floor, and one more for each bay beneath it in a tall cavern. */
  tier: number;
  headroom: number;
  /** Whether the floor is level all along it. */
  isLevel: boolean;
  /** Whether no bay at the same height follows it to the right. */
  isLast: boolean;
  /** Whether something that the map placed stands in front of the wall, or behind it. */
  taken?: 'front' | 'behind';
  /** The floor's height, by the distance from the bay's middle. */
  floor(x: number): number;
}

/** What is made of one bay, about the middle of its foot. */
export interface Motif {
  /** Whether a point is left open in one of the lining's `walls`. */
  opens(wall: number, x: number, y: number): boolean;
  glows: Glow[];
  model(builder: MeshBuilder): void;
}

export interface Relief {
  /** Multiplies how far the stone stands out. */
  height: number;
  /** How far back it runs, where it was cut. */
  jamb: number;
  shade: number;
}

/** A floor between two x, over which the way runs. */
export interface Stretch {
  left: number;
  right: number;
  floor(x: number): number;
  /** How far in front of the plane of play it reaches. */
  reach(x: number): number;
}

/** A place on a ceiling from which something may hang. */
export interface Overhead extends Span {
  x: number;
  /** Whether it may hang between the camera and the way. */
  frames: boolean;
}

/** The height of a shaft at which it is timbered or banded. */
export interface ShaftRing {
  left: number;
  right: number;
  y: number;
}

/** A wall from floor to ceiling, at the top of a stair. */
export interface StairHead extends Cliff {
  /** The floor's height, by the distance out from the wall. */
  floor(out: number): number;
}

export interface Lining {
  /** A level that has no other kind of district is all under ground, and has no land or sky. */
  isDeep?: boolean;
  /** The width of a bay, and the height of one in a tall cavern. */
  pitch: number;
  tierHeight: number;
  /** The depth of the wall behind the way, and then of each that is seen through it. With none, nothing closes the view. */
  walls: readonly number[];
  bond: Bond;
  /** What shows between stones, and between those of the floor. */
  bedrock: Material;
  soil: Material;
  /** Pale: it marks the edges that can be stood on. */
  lip: Material;
  /** One stone of a wall that faces +z. */
  lay(builder: MeshBuilder, cell: Cell, relief: Relief): void;
  /** What is buried in the rock at a point of its section, if anything is. */
  bury(builder: MeshBuilder, place: Vector3): void;
  pave(builder: MeshBuilder, stretch: Stretch): void;
  hang(builder: MeshBuilder, overhead: Overhead): void;
  ring(builder: MeshBuilder, ring: ShaftRing): void;
  /** Shows why a stair goes no further. */
  choke?(builder: MeshBuilder, head: StairHead): void;
  furnish(bay: Bay, random: Random): Motif;
}
