// What the knight stands on, climbs and rides in the Ossuary. Pale bone marks it.
import type { Vector3 } from 'three';
import type { Mover } from '../../../../../core/collision/mover.ts';
import type { Box } from '../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { chain } from '../../../kit/chain.ts';
import { type Path, vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { CARPENTRY } from '../../fixtures/carpentry.ts';
import { type Bay, LADDER_Z, STAGING } from '../../fixtures/scaffolding.ts';
import { IRON } from '../../materials.ts';
import { around, hoop, lengthsOf, SIDES, spaced, spread, wheel } from '../../parts/joinery.ts';
import type { Fixtures } from '../../styles/style.ts';
import { multiples } from '../../terrain/profile.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { SOUND_BONE, TRODDEN_BONE } from './materials.ts';
import { hawser, longBone, pate } from './remains.ts';
import { torso } from './skeletons.ts';

const LONGEST_CHAIN = 24;
const CAGE_HEIGHT = 3;
const CAGE_Z = -0.75;

const slab = lengthsOf(TRODDEN_BONE);
const strap = lengthsOf(IRON);

/** Metres up to the roof. */
function dropTo(terrain: Terrain, x: number, y: number): number {
  return spaced(1, LONGEST_CHAIN, 0.5).find((up) => terrain.isSolid(x, y + up)) ?? LONGEST_CHAIN;
}

function litter(builder: MeshBuilder, { left, right, top }: Box): void {
  const { front, back } = STAGING;
  const z = (front + back) / 2;
  slab(builder, vec(left, top - 0.05, z), vec(right, top - 0.05, z), [0.1, front - back]);
  longBone(builder, vec(left - 0.05, top - 0.17, front), vec(right + 0.05, top - 0.17, front), 0.052, SOUND_BONE);
  for (const x of spaced(left + 0.2, right - 0.2, 0.45)) pate(builder, { position: vec(x, top - 0.3, front - 0.05) });
}

/** A bier, on chains that are behind the way. */
export function bier(builder: MeshBuilder, terrain: Terrain, bay: Bay): void {
  const { left, right, top, last } = bay;
  litter(builder, bay);
  builder.detail(() => {
    for (const x of last ? [left + 0.1, right - 0.1] : [left + 0.1])
      hawser(builder, vec(x, top, STAGING.back + 0.08), dropTo(terrain, x, top));
  });
}

function ladder(builder: MeshBuilder, { left, right, bottom, top }: Box): void {
  const x = (left + right) / 2;
  const height = top - bottom + 1.25;
  for (const side of SIDES)
    chain(builder, (t) => vec(x + side * 0.3, bottom + t * height, LADDER_Z), IRON, Math.ceil(height / 0.22));
  for (const y of multiples(0, height, 0.3)) {
    const [from, to] = SIDES.map((side) =>
      vec(x + side * 0.42, bottom + y + builder.random.jitter(0.02), LADDER_Z + 0.05),
    );
    longBone(builder, from, to, 0.032, TRODDEN_BONE);
  }
  slab(builder, vec(left, top - 0.035, -0.1), vec(right, top - 0.035, -0.1), [0.06, 0.55]);
}

/** A cage with its front torn off. */
function hoistPlatform(builder: MeshBuilder, mover: Mover): void {
  const { left, right, bottom, top } = mover;
  const hook = vec((left + right) / 2, top + CAGE_HEIGHT, CAGE_Z);
  litter(builder, mover);
  if (!mover.oneWay) strap(builder, vec(hook.x, bottom, -0.3), vec(hook.x, top - 0.1, -0.3), [right - left, 1.3]);
  for (const x of spaced(left, right, 0.33)) {
    const bar: Path = (t) => vec(x, top + t * CAGE_HEIGHT, STAGING.back).lerp(hook, t ** 6);
    tube(builder, bar, IRON, { radius: 0.028, segments: 9, sides: 3 });
  }
  for (const y of [1, 1.9]) strap(builder, vec(left, top + y, STAGING.back), vec(right, top + y, STAGING.back), 0.06);
  pate(builder, { position: hook, scale: 1.8 });
}

/** The chain that it runs on shows its whole journey. */
function hoistRails(builder: MeshBuilder, terrain: Terrain, { left, right, top, dx, dy }: Mover): void {
  const start = vec((left + right) / 2, top + CAGE_HEIGHT, STAGING.back - 0.15);
  const journey: Path = (t) => vec(dx * t, dy * t).add(start);
  chain(builder, journey, IRON, Math.ceil(Math.hypot(dx, dy) / 0.26));
  for (const position of [journey(0), journey(1)]) {
    builder.at({ position }, () => wheel(builder, IRON, 0.45, 8));
    hawser(builder, position, dropTo(terrain, position.x, position.y));
  }
}

export const CHAINWORK: Fixtures = { ...CARPENTRY, ladder, hoistPlatform, hoistRails };

/** Ribs, split to points. */
export function splinters(builder: MeshBuilder, { left, right, bottom, top }: Box): void {
  const { random } = builder;
  for (const z of spread(0.3, -1.6, 4)) {
    for (const x of spaced(left + 0.15, right - 0.15, 0.26)) {
      const [bend, height] = [random.jitter(0.25), top - bottom + random.range(-0.05, 0.2)];
      const bow: Path = (t) => vec(x + bend * t * t, bottom - 0.1 + t * height, z);
      tube(builder, bow, vary(TRODDEN_BONE, random), { radius: [0.07, 0.05, 0.003], segments: 3, sides: 4 });
    }
  }
}

/** A round cage with its prisoner, hanging about `position`. */
export function gibbetCage(builder: MeshBuilder, position: Vector3): void {
  builder.at({ position, rotation: [0, builder.random.jitter(0.6)] }, () => {
    for (const angle of around(10)) {
      const bar: Path = (t) => {
        const radius = 0.5 * Math.sqrt(Math.max(0, Math.sin(0.04 + t * 3.06)));
        return vec(Math.sin(angle) * radius, -Math.cos(t * Math.PI), Math.cos(angle) * radius);
      };
      tube(builder, bar, IRON, { radius: 0.02, segments: 8, sides: 3 });
    }
    for (const y of [-0.6, 0.3]) tube(builder, hoop(y, 0.47), IRON, { radius: 0.03, segments: 10, sides: 3 });
    rod(builder, vec(0, -0.95), vec(0, -1.4), IRON, { radius: [0.07, 0.004] });
    builder.at({ position: vec(0, -0.55), rotation: [0.15, 0, 0.15] }, () =>
      torso(builder, [vec(-0.4, 0.9, 0.2), vec(0.6, 0.2, 0.2)]),
    );
    for (const x of [-0.1, 0.14]) longBone(builder, vec(x, -0.6, 0.4), vec(x * 1.3, -1.25, 0.42), 0.022);
    hawser(builder, vec(0, 1), LONGEST_CHAIN);
  });
}
