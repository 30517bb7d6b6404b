import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { chain } from '../../../kit/chain.ts';
import { type Path, swag, vec } from '../../../kit/curves.ts';
import { stone } from '../../../kit/hewn.ts';
import { shaded } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { tube } from '../../../kit/tubes.ts';
import { BARK, COPING, IRON } from '../../materials.ts';
import { neighbours, spaced } from '../../parts/joinery.ts';
import { multiples } from '../../terrain/profile.ts';
import { WAY } from '../../terrain/terrain.ts';
import { type Cell, cellsIn } from '../bond.ts';
import { HANGING_CLEAR, type Lining, type Overhead, type Relief, type ShaftRing, type Stretch } from '../lining.ts';
import { ASHLAR, FLAGSTONE, GRAVE_DIRT, RECESS } from '../materials.ts';
import { boulder } from '../mine/crags.ts';
import { hollowAt } from '../pools.ts';
import { ashlar, CRYPT_PITCH, CRYPT_WALLS } from './arcade.ts';
import { furnishCrypt } from './bays.ts';
import { boneHeap, femur, skull } from './bones.ts';

const FLAGS = { course: 0.58, length: 0.85, wildness: 0, seed: 3 };
const PAVED_BACK = -7;
/** Steeper floors than this are stepped. */
export const STEEPEST_RAMP = 0.3;
const TREAD = 0.3;
const LINK = 0.13;

function lay(builder: MeshBuilder, { outline }: Cell, { height, shade }: Relief): void {
  const material = shaded(ASHLAR, shade * 0.62);
  stone(builder, outline, material, { depth: builder.random.range(0.04, 0.12) * height, bevel: 0.05 });
}

function layFlags(builder: MeshBuilder, stretch: Stretch): void {
  const { left, right, floor, reach } = stretch;
  const { random } = builder;
  // Laid flat, a wall's y is the distance behind the plane of play.
  const region = (x: number, back: number) => x >= left && x <= right && -back < reach(x) - 0.2;
  const bend = (point: Vector3) => {
    point.y += floor(point.x);
  };
  builder.warped(bend, () => {
    for (const { outline, centre } of cellsIn(
      FLAGS,
      { left: left - 1, right: right + 1, bottom: -3.5, top: -PAVED_BACK },
      region,
    )) {
      const sunk = hollowAt(stretch, centre.x, -centre.y) * 0.2;
      const isLost = Math.abs(centre.y) > 0.8 && noise(centre.x * 0.7, centre.y * 0.9, 2) > 0.76;
      if (sunk > 0.12 || isLost) continue;
      const worn = outline.map((corner) => corner.lerp(centre, random.range(0.05, 0.13)));
      builder.at({ position: vec(0, -0.07 - sunk), rotation: [-Math.PI / 2] }, () =>
        stone(builder, worn, FLAGSTONE, { depth: random.range(0.07, 0.095), bevel: 0.035 }),
      );
    }
  });
}

function pave(builder: MeshBuilder, stretch: Stretch): void {
  const { left, right, floor, reach } = stretch;
  const { random } = builder;
  if (Math.abs(floor(right) - floor(left)) > (right - left) * STEEPEST_RAMP) {
    for (const x of multiples(left, right, TREAD)) {
      for (const [near, far] of neighbours(spaced(reach(x) - 0.1, CRYPT_WALLS[0] - 1, 1.5)))
        ashlar(builder, vec(x, floor(x) - 0.21, near), vec(x, floor(x) - 0.21, far + 0.02), [TREAD + 0.02, 0.44]);
    }
    return;
  }
  layFlags(builder, stretch);
  for (const x of multiples(left, right, 0.5)) {
    const size = random.range(0.05, 0.16);
    boulder(builder, vec(x, floor(x), random.range(-1.9, -1)), vec(size * 1.3, size, size), ASHLAR);
    const place = vec(x, floor(x) + 0.05, random.range(-1.4, 0.4));
    if (random.chance(0.45)) femur(builder, place, vec(random.jitter(1), 0, random.jitter(1)));
    else if (place.z < -0.7 && random.chance(0.4)) skull(builder, place.setY(place.y + 0.05), 0.9);
  }
  for (const x of multiples(left, right, 3.3)) {
    const z = random.range(2.2, 2.7);
    if (reach(x) > 3.2 && random.chance(0.6)) boneHeap(builder, vec(x, floor(x) - 0.08, z), random.range(0.45, 0.62));
  }
}

/** They have worked down through the vault. */
function roots(builder: MeshBuilder, top: Vector3, length: number): void {
  const { random } = builder;
  for (let i = 0; i < 8; i++) {
    const start = vec(random.jitter(0.5), 0, random.jitter(0.12)).add(top);
    const reach = length * random.range(0.4, 1);
    const path: Path = (t) => vec((noise(t * 5, start.x * 9, i) - 0.5) * 0.16, -t * reach).add(start);
    tube(builder, path, BARK, { radius: [0.022, 0.012, 0.003], segments: 5, sides: 3 });
  }
}

function hangChain(builder: MeshBuilder, from: Vector3, to: Vector3, sag: number): void {
  const path = swag(from, to, sag);
  chain(builder, path, IRON, Math.ceil((from.distanceTo(to) + sag) / LINK));
}

function hang(builder: MeshBuilder, { x, floor, ceiling, frames }: Overhead): void {
  const { random } = builder;
  const room = ceiling - floor - HANGING_CLEAR;
  if (room < 0) return;
  if (random.chance(0.45)) roots(builder, vec(x, ceiling, CRYPT_WALLS[0] + 0.65), Math.min(room + 0.5, 3));
  if (room > 4 || random.chance(0.65)) return;
  const top = vec(x, ceiling, frames ? random.pick([-0.8, 1.6, 2.2]) : -1.2);
  if (top.z > 0) ashlar(builder, vec(x, ceiling + 0.15, WAY.front), vec(x, ceiling + 0.15, top.z + 0.2), 0.34);
  if (random.chance(0.65)) hangChain(builder, top, vec(0, -room - random.range(0, 0.4)).add(top), 0);
  else hangChain(builder, top, vec(x + 2.2, ceiling, Math.min(top.z, WAY.front)), Math.min(room, 1.4));
}

/** Corbels in the corners of a well, each with a skull on it. */
function ring(builder: MeshBuilder, { left, right, y }: ShaftRing): void {
  for (const x of [left + 0.2, right - 0.2]) {
    ashlar(builder, vec(x, y, CRYPT_WALLS[0]), vec(x, y, -1.3), [0.4, 0.2]);
    skull(builder, vec(x, y + 0.21, -1.45), 0.3);
  }
}

function bury(builder: MeshBuilder, place: Vector3): void {
  if (builder.random.chance(0.035)) skull(builder, place.clone().setZ(0.12), 0.5);
}

export const CRYPT: Lining = {
  pitch: CRYPT_PITCH,
  tierHeight: 4.9,
  walls: CRYPT_WALLS,
  bond: { course: 0.34, length: 0.62, wildness: 0, seed: 0 },
  bedrock: RECESS,
  soil: GRAVE_DIRT,
  lip: COPING,
  lay,
  bury,
  pave,
  hang,
  ring,
  furnish: furnishCrypt,
};
