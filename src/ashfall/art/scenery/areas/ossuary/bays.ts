// The arched bay that the Ossuary's galleries share.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import type { Random } from '../../../kit/random.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rectangle, SIDES } from '../../parts/joinery.ts';
import { ARCH_RISE, archHeight, CRYPT_PITCH, HALF_SPAN } from '../../underground/crypt/arcade.ts';
import type { Bay, Motif } from '../../underground/lining.ts';
import { RECESS } from '../../underground/materials.ts';

export const WALL_Z = -2.5;
export const HALF_BAY = CRYPT_PITCH / 2;

/** What fills an arch that springs at a height. */
export type Filling = (bay: Bay, spring: number, random: Random) => Pick<Motif, 'glows' | 'model'>;

export const isFree = ({ tier, taken, isLevel }: Bay): boolean => tier === 0 && isLevel && !taken;
export const springOf = ({ headroom }: Bay): number => Math.max(0.9, Math.min(2.15, headroom - ARCH_RISE - 0.1));
export const isInArch = (bay: Bay, x: number, y: number): boolean =>
  Math.abs(x) < HALF_SPAN + 0.15 && y > bay.floor(x) - 0.3 && y < springOf(bay) + archHeight(x, 0.15);
export const piersOf = ({ isLast, floor }: Bay, z: number): Vector3[] =>
  (isLast ? SIDES : [-1]).map((side) => vec(side * HALF_BAY, floor(side * HALF_BAY), z));

/** Closes an arch with blackness. */
export function blank(builder: MeshBuilder, spring: number): void {
  const height = spring + ARCH_RISE + 3;
  polygon(builder, rectangle(vec(0, height / 2 - 2.6, WALL_Z - 0.4), CRYPT_PITCH, height), RECESS);
}

/** Taller than any hollow, so that there is one tier of bays. */
export const UNTIERED = 1000;
