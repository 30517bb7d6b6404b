// What the knight stands on, climbs and rides in the castle, besides its walls.
import type { Vector3 } from 'three';
import type { Mover } from '../../../../../core/collision/mover.ts';
import type { Box } from '../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { chain } from '../../../kit/chain.ts';
import { vec } from '../../../kit/curves.ts';
import { rod } from '../../../kit/tubes.ts';
import { CARPENTRY } from '../../fixtures/carpentry.ts';
import { type Bay, LADDER_Z, STAGING } from '../../fixtures/scaffolding.ts';
import { lengthsOf, SIDES, spaced, wheel } from '../../parts/joinery.ts';
import { courses, levelAt } from '../../parts/masonry.ts';
import type { Cladding, Fixtures } from '../../styles/style.ts';
import { multiples } from '../../terrain/profile.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { ashlar } from './fortification.ts';
import { BLACK_STONE, BRIGHT_IRON, DRESSED, WROUGHT } from './materials.ts';

const LONGEST_PIER = 30;
const SKIP_HOOK = 2.6;

export const girder = lengthsOf(WROUGHT);
const bright = lengthsOf(BRIGHT_IRON);

/** A straight chain, whose links are about `pitch` metres long. */
export function cable(builder: MeshBuilder, from: Vector3, to: Vector3, pitch: number): void {
  chain(builder, (t) => from.clone().lerp(to, t), WROUGHT, Math.ceil(from.distanceTo(to) / pitch));
}

const footUnder = (terrain: Terrain, x: number, top: number): number =>
  Math.max(top - LONGEST_PIER, terrain.floorUnder(x, top - 0.3, 0));

/** A slab on corbels, from a pier behind the way. */
export function ledge(builder: MeshBuilder, terrain: Terrain, { left, right, top }: Bay): void {
  const { front, back } = STAGING;
  const x = (left + right) / 2;
  const z = (front + back) / 2;
  lengthsOf(DRESSED)(builder, vec(left, top - 0.1, z), vec(right, top - 0.1, z), [0.2, front - back]);
  for (const step of [1, 2, 3]) {
    const y = top - step * 0.2 - 0.08;
    ashlar(builder, vec(x, y, -step * 0.25), vec(x, y, back - 0.5), [(right - left) / (step + 0.4), 0.2]);
  }
  ashlar(builder, vec(x, footUnder(terrain, x, top), back - 0.4), vec(x, top - 0.2, back - 0.4), 0.3);
}

function grille(builder: MeshBuilder, { left, right, top }: Box): void {
  const { front, back } = STAGING;
  for (const z of [front, back]) bright(builder, vec(left, top - 0.08, z), vec(right, top - 0.08, z), [0.16, 0.08]);
  for (const x of spaced(left + 0.06, right - 0.06, 0.17))
    bright(builder, vec(x, top - 0.03, front), vec(x, top - 0.03, back), [0.11, 0.05]);
}

/** A grille on braces, from a post behind the way. */
export function catwalk(builder: MeshBuilder, terrain: Terrain, bay: Bay): void {
  const { left, right, top } = bay;
  const x = (left + right) / 2;
  const z = STAGING.back;
  grille(builder, bay);
  girder(builder, vec(x, footUnder(terrain, x, top), z), vec(x, top - 0.1, z), 0.14);
  for (const end of [left, right]) girder(builder, vec(x, top - 1, z), vec(end, top - 0.12, z), 0.08);
}

function ladder(builder: MeshBuilder, { left, right, bottom, top }: Box): void {
  const x = (left + right) / 2;
  for (const side of SIDES) {
    const [foot, head] = [bottom, top + 1.1].map((y) => vec(x + side * 0.32, y, LADDER_Z));
    bright(builder, foot, head, 0.06);
    rod(builder, head, vec(0, 0.25).add(head), BRIGHT_IRON, { radius: [0.06, 0.004] });
  }
  for (const y of multiples(bottom, top + 1, 0.3))
    rod(builder, vec(x - 0.32, y, LADDER_Z), vec(x + 0.32, y, LADDER_Z), BRIGHT_IRON, { radius: 0.028 });
  bright(builder, vec(left, top - 0.035, -0.1), vec(right, top - 0.035, -0.1), [0.06, 0.55]);
}

/** An empty ore skip, with a grille for a lid. */
function hoistPlatform(builder: MeshBuilder, mover: Mover): void {
  const { left, right, bottom, top } = mover;
  const hook = vec((left + right) / 2, top + SKIP_HOOK, STAGING.back);
  grille(builder, mover);
  if (!mover.oneWay) girder(builder, vec(hook.x, bottom, -0.3), vec(hook.x, top - 0.1, -0.3), [right - left, 1.3]);
  for (const x of [left + 0.1, right - 0.1]) cable(builder, vec(x, top, hook.z), hook, 0.2);
  builder.at({ position: hook }, () => wheel(builder, BRIGHT_IRON, 0.24, 6));
}

function hoistRails(builder: MeshBuilder, terrain: Terrain, { left, right, top, dx, dy }: Mover): void {
  const start = vec((left + right) / 2, top + SKIP_HOOK, STAGING.back - 0.2);
  const end = vec(dx, dy).add(start);
  cable(builder, start, end, 0.28);
  for (const position of [start, end]) {
    const { x, y, z } = position;
    builder.at({ position }, () => wheel(builder, WROUGHT, 0.55, 8));
    girder(builder, vec(x, footUnder(terrain, x, y), z - 0.2), vec(x, y, z - 0.2), 0.18);
  }
}

const screen: Cladding = (builder, { left, right, bottom, top }) =>
  courses(builder, { left, right, bottom: levelAt(bottom), top: levelAt(top), course: 0.5, material: BLACK_STONE });

export const IRONWORK: Fixtures = { ...CARPENTRY, ladder, hoistPlatform, hoistRails, screen };
