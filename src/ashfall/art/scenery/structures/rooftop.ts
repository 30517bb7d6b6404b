// A roof that can be walked. Pale boards mark the line of the way across it.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, vec } from '../../kit/curves.ts';
import { blend, type Material, vary } from '../../kit/material.ts';
import { polygon } from '../../kit/surfaces.ts';
import { CHARRED, ROOFINGS, SAWN_WOOD } from '../materials.ts';
import { lengthsOf, neighbours, rag, rope, spaced, timber } from '../parts/joinery.ts';
import { chimney } from '../parts/roof.ts';
import { edgeOf, type Slab } from '../terrain/slabs.ts';
import { WAY } from '../terrain/terrain.ts';

/** The depths between which a house on the way stands. */
export const HOUSE = { front: WAY.front, back: -3.6 };

/** The z of a roof's front edge. */
export const VERGE = HOUSE.front + 0.3;
const WALK = { front: 0.55, back: -0.65 };
const PENT = { drop: 0.95, reach: 0.5 };
const TILE = { length: 0.3, breadth: 0.32 };
/** A gradient under this is a flat roof. */
const FLAT = 0.08;

const sawn = lengthsOf(SAWN_WOOD);

/** A place on a pitch: `along` its eave and `down` its fall, both from 0 to 1. */
type Pitch = (along: number, down: number) => Vector3;

/** Lapped tiles over a dark sheet. Their tails stand a little proud, so that each row has a shadow. */
function tile(builder: MeshBuilder, pitch: Pitch, roofing: Material): void {
  const { random } = builder;
  const rows = Math.ceil(pitch(0, 0).distanceTo(pitch(0, 1)) / TILE.length);
  const columns = Math.ceil(pitch(0, 0).distanceTo(pitch(1, 0)) / TILE.breadth);
  const lifted = (along: number, down: number, lift: number) =>
    vec(0, lift).add(pitch(Math.min(1, Math.max(0, along)), Math.min(1, down)));
  polygon(
    builder,
    [lifted(0, 0, -0.06), lifted(0, 1, -0.06), lifted(1, 1, -0.06), lifted(1, 0, -0.06)],
    blend(roofing, CHARRED, 0.5),
  );
  builder.detail(() => {
    for (let row = 0; row < rows; row++) {
      for (let column = -(row % 2) / 2; column < columns; column++) {
        if (random.chance(0.04)) continue;
        const [from, to] = [column, column + 0.93].map((stop) => stop / columns);
        const tail = (row + random.range(1.05, 1.25)) / rows;
        const lift = random.range(0.01, 0.045);
        const corners = [
          lifted(from, row / rows, -0.05),
          lifted(from, tail, lift),
          lifted(to, tail, lift + random.jitter(0.012)),
          lifted(to, row / rows, -0.05),
        ];
        polygon(builder, corners, vary(roofing, random, 0.45));
      }
    }
  });
}

/** Its gable faces the camera, and a roofer's ladder lies on it. */
function pitched(builder: MeshBuilder, slab: Slab, roofing: Material): void {
  const top = edgeOf(slab, slab.top);
  const rises = slab.top[1] > slab.top[0];
  const [ridge, eave] = rises ? [slab.right, slab.left] : [slab.left, slab.right];
  const at = (x: number, z: number, lift = 0) => vec(x, top(x) + lift, z);
  const [first, last] = rises ? [HOUSE.back - 0.3, VERGE] : [VERGE, HOUSE.back - 0.3];
  tile(builder, (along, down) => at(mix(ridge, eave, down), mix(first, last, along), -0.02), roofing);
  sawn(builder, at(ridge, VERGE, -0.14), at(eave, VERGE, -0.14), [0.24, 0.1]);
  timber(builder, at(ridge, VERGE, -0.04), at(ridge, HOUSE.back - 0.4, -0.04), [0.22, 0.14]);
  timber(builder, at(ridge, HOUSE.back, -0.2), at(ridge, HOUSE.back, 0.8), 0.1);
  builder.detail(() => {
    for (const x of spaced(slab.left + 0.2, slab.right - 0.2, 0.45))
      sawn(builder, at(x, WALK.front), at(x, WALK.back), 0.07);
    for (const x of spaced(slab.left + 0.2, slab.right - 0.2, 1.1))
      timber(builder, at(x, VERGE, -0.3), at(x, 0, -0.3), 0.14);
  });
}

/** A line of washing between two poles. */
function dryingLine(builder: MeshBuilder, from: Vector3, to: Vector3): void {
  const [start, end] = [from, to].map((foot) => vec(builder.random.jitter(0.1), 2.1).add(foot));
  timber(builder, from, start, 0.08);
  timber(builder, to, end, 0.08);
  const line = rope(builder, start, end, 0.25);
  for (const t of [0.25, 0.5, 0.72]) rag(builder, line(t), 0.5, builder.random.range(0.6, 1.1));
}

/** Duckboards along a ridge, with a steep pent of tiles before them and a shallow pitch behind. */
function flat(builder: MeshBuilder, slab: Slab, roofing: Material): void {
  const { left, right } = slab;
  const top = edgeOf(slab, slab.top);
  const drop = Math.min(PENT.drop, slab.top[0] - slab.bottom[0], slab.top[1] - slab.bottom[1]);
  const at = (along: number, lift: number, z: number) =>
    vec(mix(left, right, along), top(mix(left, right, along)) + lift, z);
  const pent: Pitch = (along, down) =>
    at(along, -0.1 - (drop - 0.1) * down, WALK.front + 0.08 + PENT.reach * drop * down);
  tile(builder, pent, roofing);
  tile(builder, (along, down) => at(along, 0.5 - down * 0.58, mix(HOUSE.back, WALK.back, down)), roofing);
  for (const along of [0, 1]) timber(builder, pent(along, 0), pent(along, 1.03), 0.12);
  timber(builder, at(0, 0.2, HOUSE.back), at(1, 0.2, HOUSE.back), [0.7, 0.2]);
  for (const along of [0, 1]) timber(builder, at(along, 0.25, HOUSE.back), at(along, -0.3, WALK.back), [0.1, 0.55]);
  for (const [from, to] of neighbours(spaced(left, right, 0.3))) {
    const x = (from + to) / 2;
    const [front, back] = [WALK.front + 0.12, WALK.back].map((z) =>
      vec(x, top(x) - 0.04, z + builder.random.jitter(0.04)),
    );
    sawn(builder, front, back, [to - from - 0.02, 0.08]);
  }
  if (right - left > 3.5 && builder.random.chance(0.4)) {
    builder.detail(() => dryingLine(builder, at(0.1, 0, -2), at(0.7, 0, -2.2)));
  }
}

export function rooftop(builder: MeshBuilder, slab: Slab): void {
  const { left, right, top } = slab;
  const { random } = builder;
  const roofing = ROOFINGS[Math.abs(Math.round(Math.max(...top))) % ROOFINGS.length];
  (Math.abs(top[1] - top[0]) < FLAT * (right - left) ? flat : pitched)(builder, slab, roofing);
  if (right - left < 2 || random.chance(0.3)) return;
  const x = mix(left, right, random.range(0.25, 0.85));
  chimney(builder, vec(x, edgeOf(slab, top)(x) - 0.4, HOUSE.back + 0.6), random.range(1.7, 2.5));
}
