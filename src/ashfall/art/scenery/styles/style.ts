// All that one kind of place says of how a map's shapes are dressed.
import type { Vector3 } from 'three';
import type { Mover } from '../../../../core/collision/mover.ts';
import type { Box } from '../../../../core/geometry.ts';
import type { Level, Shortcut } from '../../../level/level.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import type { Material } from '../../kit/material.ts';
import type { Lane } from '../chunks.ts';
import type { Bay } from '../fixtures/scaffolding.ts';
import type { Wall } from '../parts/masonry.ts';
import type { PieceKind } from '../pieces/catalogue.ts';
import type { Row } from '../planning/rows.ts';
import type { Bay as RoomBay } from '../rooms/room.ts';
import type { Slab } from '../terrain/slabs.ts';
import type { Terrain } from '../terrain/terrain.ts';

export interface Paving {
  stone: Material;
  /** At 0 the way is paved in patches. At 0.4 all of it is, and at -0.7 none. */
  cover: number;
  /** Metres across a stone on the way. */
  breadth: number;
}

/** What grows on a house, once it is built. */
export interface Overgrowth {
  /** On a `building` under the sky, in the level's coordinates. */
  roof(builder: MeshBuilder, slab: Slab): void;
  room(builder: MeshBuilder, bay: RoomBay): void;
}

/** Walls are in the local XY plane, facing +z. */
export interface Walling {
  /** Of walls that can be touched, and of those behind the way. */
  stone: Material;
  backStone: Material;
  /** It marks the edges that can be stood on, so it must be the palest. */
  coping: Material;
  /** A `building` has walls like these, and not of timber and plaster. */
  forHouses?: boolean;
  overgrowth?: Overgrowth;
  /** Covers a wall, over a dark sheet. */
  face(builder: MeshBuilder, wall: Wall): void;
  /** Adds timbers, growth or carving to a tall wall in the open. */
  adorn(builder: MeshBuilder, wall: Wall): void;
  /** Runs along the top of the wall behind a pit. */
  rail(builder: MeshBuilder, from: Vector3, to: Vector3): void;
  /** Holds up a high `timber` floor, in place of a post. `side` is the way that it leans. */
  hanger?(builder: MeshBuilder, from: Vector3, side: number): void;
  /** Carries a deck, from behind the way. */
  pier(builder: MeshBuilder, x: number, floor: number, ceiling: number): void;
}

/** Covers one tile of a wall that faces +z and fills `whole`. */
export type Cladding = (builder: MeshBuilder, tile: Box, whole: Box) => void;

/** What the knight climbs, rides and opens. Whatever moves is modelled where it starts. */
export interface Fixtures {
  ladder(builder: MeshBuilder, box: Box): void;
  hoistPlatform(builder: MeshBuilder, mover: Mover): void;
  hoistRails(builder: MeshBuilder, terrain: Terrain, mover: Mover): void;
  grate(builder: MeshBuilder, gate: Shortcut): void;
  gateFrame(builder: MeshBuilder, gate: Shortcut): void;
  /** Hides a secret in the open, in place of the style's own stone. */
  screen?: Cladding;
}

/** A place on the ground that litter may take. */
export interface Spot {
  foot: Vector3;
  /** Metres that something may rise here without hiding a foot on the way. */
  headroom: number;
  /** Neither paved nor wet. */
  bare: boolean;
}

export interface Litter {
  /** Spots offered for each square metre. */
  density: number;
  strew(builder: MeshBuilder, spot: Spot): void;
}

/** A level, and which parts of it are in the style that is being asked. */
export interface Domain {
  level: Level;
  terrain: Terrain;
  /** The middles of the gaps that let the sun through behind a fight. */
  clearings: readonly number[];
  holds(x: number, y: number): boolean;
}

/** The part of a lane that one chunk holds. */
export interface Stretch {
  lane: Lane;
  left: number;
  right: number;
}

/** On the way a piece stands at the height given. Anywhere else it is set on the ground. */
export interface Wanted {
  kind: PieceKind;
  seed: number;
  place: Vector3;
}

export interface Style {
  /** Filled in order, wherever the land is in this style and there is room. */
  rows: readonly Row[];
  /** Its layer must be `dirt`, so that it can run into another's. */
  earth: Material;
  paving: Paving;
  puddles: boolean;
  walling: Walling;
  litter: readonly Litter[];
  /** Fills a `spikes` box. */
  hazard(builder: MeshBuilder, box: Box): void;
  /** Builds one bay of a `one_way`. */
  staging(builder: MeshBuilder, terrain: Terrain, bay: Bay): void;
  fixtures: Fixtures;
  /** Lights a deep pit. */
  lamp: PieceKind;
  /** Stands behind a goal. */
  gate: PieceKind;
  /** Pieces that go by the level's shape and not in a row. They are placed before the rows, and may give light. */
  furnish?(domain: Domain): Wanted[];
  /** Whatever runs on from chunk to chunk: far roofs, a canopy, an arcade. It is asked for every lane. */
  backdrop?(builder: MeshBuilder, domain: Domain, stretch: Stretch): void;
  /** A silhouette on the horizon, about the origin, that is straight behind the style's districts and seen from all. */
  landmark?(builder: MeshBuilder): void;
  /** What lies beyond the land, in a level that starts in this style. It travels with the camera. */
  horizon(builder: MeshBuilder): void;
}
