import type { MeshBuilder } from '../../kit/builder.ts';
import type { Material } from '../../kit/material.ts';
import type { LightMount } from '../cards.ts';
import type { Glow } from '../shading/glows.ts';

/** A few metres of a room. Its origin is on the floor, at its middle, against the back wall. */
export interface Bay {
  width: number;
  height: number;
  /** Metres from the back wall to the line that is walked. */
  depth: number;
  /** Counts from the left of the room. */
  index: number;
  count: number;
  /** A whole number that is the same for all the bays of one room. */
  seed: number;
  /** There is earth behind the wall, so it can have no windows. */
  buried: boolean;
}

export interface Room {
  /** About how wide a bay is. */
  bayWidth: number;
  /** The most metres that it reaches behind the way. */
  depth: number;
  /** Boards if its layer is `wood`, and otherwise flags. */
  floor: Material;
  /** Of the ceiling and the end walls. */
  lining: Material;
  /** The back wall, and all that stands before it or hangs over it. */
  model(builder: MeshBuilder, bay: Bay): void;
  light(mount: LightMount, bay: Bay): void;
  glows?(bay: Bay): Glow[];
}
