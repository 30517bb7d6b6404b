// Each stands on the origin and faces +z.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { compass, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { vary } from '../../kit/material.ts';
import { grid, loft, polygon } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';
import type { LightMount } from '../cards.ts';
import { CHARRED, CLAY, COALS, DARKNESS, DYES, IRON, LINEN, PLANK, WAX } from '../materials.ts';
import { around, hoop, lengthsOf, plank, rectangle, SIDES, spread, timber } from '../parts/joinery.ts';
import { block, stoneBox } from '../parts/masonry.ts';

export function pot(builder: MeshBuilder, position: Vector3, height: number): void {
  const belly = height * builder.random.range(0.25, 0.45);
  const rings = [0.6, 1, 0.45, 0.55].map(
    (share, i) => [[0, 0.4, 0.85, 1][i] * height, belly * share, belly * share] as const,
  );
  builder.at({ position }, () => loft(builder, rings, vary(CLAY, builder.random, 0.5), { columns: 6 }));
}

export function candle(builder: MeshBuilder, wick: Vector3, length = 0.18): void {
  rod(builder, vec(0, -length).add(wick), wick, WAX, { radius: [0.028, 0.02], sides: 4 });
}

export const kindleCandle = (mount: LightMount, wick: Vector3): void =>
  mount.sprite('glow', vec(0, 0.035).add(wick), 0.05, 0.12);

/** A bench, if it is low and narrow. */
export function table(builder: MeshBuilder, size: Vector3): void {
  for (const z of spread(-size.z / 3, size.z / 3, 3)) {
    plank(builder, vec(-size.x / 2, size.y, z), vec(size.x / 2, size.y, z), [0.06, size.z / 3 - 0.01]);
  }
  for (const end of SIDES) {
    const x = end * (size.x / 2 - 0.15);
    for (const side of SIDES)
      timber(builder, vec(x, 0, (side * size.z) / 2), vec(x, size.y, side * size.z * 0.3), 0.07);
  }
}

export function chair(builder: MeshBuilder): void {
  table(builder, vec(0.46, 0.45, 0.42));
  for (const side of SIDES) timber(builder, vec(side * 0.19, 0.45, -0.2), vec(side * 0.2, 1.05, -0.26), 0.05);
  for (const y of [0.72, 0.98]) plank(builder, vec(-0.2, y, -0.24), vec(0.2, y, -0.24), [0.1, 0.03]);
}

/** Shelves of crockery, against the wall. */
export function shelves(builder: MeshBuilder, width: number, heights: readonly number[]): void {
  const { random } = builder;
  for (const y of heights) {
    plank(builder, vec(-width / 2, y, 0.2), vec(width / 2, y, 0.2), [0.05, 0.34]);
    for (const side of SIDES) timber(builder, vec(side * width * 0.4, y - 0.25), vec(side * width * 0.4, y, 0.3), 0.05);
    for (const x of spread(-width * 0.42, width * 0.42, Math.round(width * 4))) {
      if (random.chance(0.7)) pot(builder, vec(x, y + 0.02, 0.2), random.range(0.16, 0.36));
    }
  }
}

/** Its blanket is thrown back. */
export function bed(builder: MeshBuilder): void {
  for (const [x, height] of [
    [-1, 1.15],
    [1, 0.75],
  ]) {
    for (const z of [0.1, 1]) timber(builder, vec(x, 0, z), vec(x, height, z), 0.09);
    plank(builder, vec(x, height - 0.3, 0.1), vec(x, height - 0.3, 1), [0.04, 0.4]);
  }
  plank(builder, vec(-1, 0.32, 1), vec(1, 0.32, 1), [0.2, 0.06]);
  rock(builder, vec(0, 0.46, 0.55), LINEN, { size: vec(0.98, 0.13, 0.45), round: 0.35, columns: 8 });
  rock(builder, vec(-0.7, 0.62, 0.55), LINEN, { size: vec(0.22, 0.09, 0.32), round: 0.6 });
  const blanket = (u: number, v: number) =>
    vec(u * 0.95 - v * 0.2, 0.63 + Math.sin(u * 11) * 0.03 - Math.max(0, v - 0.6) * 1.4, 0.1 + Math.min(v * 1.6, 1));
  grid(builder, blanket, { ...builder.random.pick(DYES), thin: 0 }, { columns: 7, rows: 5, flip: true });
}

const FIRE = vec(0, 0.1, 0.45);

/** A chimney breast up to the ceiling, with a pot left over the fire. */
export function fireplace(builder: MeshBuilder, height: number): void {
  polygon(builder, rectangle(vec(0, 0.7, 0.08), 1.5, 1.4), DARKNESS);
  for (const side of SIDES) {
    builder.at({ position: vec(side * 0.85, 0, 0.4) }, () =>
      stoneBox(builder, { width: 0.36, depth: 0.7, height: 1.35, course: 0.27 }),
    );
  }
  builder.at({ position: vec(0, 1.85, 0.25) }, () =>
    stoneBox(builder, { width: 1.6, depth: 0.5, height: height - 1.85, course: 0.3 }),
  );
  timber(builder, vec(-1.2, 1.48, 0.45), vec(1.2, 1.48, 0.45), [0.28, 0.85]);
  block(builder, vec(-1.1, 0.02, 0.6), vec(1.1, 0.02, 0.6), [0.12, 1.2]);
  builder.detail(() => {
    for (const x of [-0.95, 0.7, 0.98]) pot(builder, vec(x, 1.62, 0.72), builder.random.range(0.2, 0.34));
    for (const side of SIDES) lengthsOf(CHARRED)(builder, vec(side * 0.45, 0.1, 0.7), vec(-side * 0.2, 0.3, 0.3), 0.12);
    rock(builder, FIRE, COALS, { size: vec(0.4, 0.09, 0.22) });
    rod(builder, vec(0.25, 1.35, 0.6), vec(0.25, 0.9, 0.6), IRON, { radius: 0.012 });
    rock(builder, vec(0.25, 0.76, 0.6), IRON, { size: vec(0.22, 0.18, 0.22), round: 0.9, columns: 8 });
  });
}

export function kindleFireplace(mount: LightMount): void {
  mount.lamp(vec(0, 0.7, 0.8).add(FIRE), 9, 0.002);
  for (const x of [-0.2, 0.02, 0.2]) mount.sprite('flame', vec(x, 0.5).add(FIRE), 0.7, 1.05);
}

const CROWN = { radius: 0.55, candles: 7 };

const crownWicks = (middle: Vector3): Vector3[] =>
  around(CROWN.candles).map((angle) => compass(angle).multiplyScalar(CROWN.radius).setY(0.2).add(middle));

/** A hoop of candles on chains. */
export function chandelier(builder: MeshBuilder, middle: Vector3, ceiling: number): void {
  const ring = vec(0, 0.8).add(middle);
  builder.at({ position: middle }, () =>
    tube(builder, hoop(0, CROWN.radius), IRON, { radius: 0.03, segments: 12, sides: 3 }),
  );
  rod(builder, ring, ring.clone().setY(ceiling), IRON, { radius: 0.015 });
  crownWicks(middle).forEach((wick, i) => {
    candle(builder, wick);
    if (i % 2) rod(builder, vec(0, -0.2).add(wick), ring, IRON, { radius: 0.01, sides: 3 });
  });
}

export function kindleChandelier(mount: LightMount, middle: Vector3): void {
  mount.lamp(middle, 4, 0.0015);
  for (const wick of crownWicks(middle)) kindleCandle(mount, wick);
}

/** On its side, with its head to the room. */
export function cask(builder: MeshBuilder, position: Vector3, radius: number): void {
  builder.at({ position, rotation: [Math.PI / 2], scale: radius }, () => {
    const staves = [0.85, 1, 0.85, 0.01].map((girth, i) => [[-1, 0, 1, 0.95][i], girth, girth] as const);
    loft(builder, staves, vary(PLANK, builder.random), { columns: 10 });
    tube(builder, hoop(0.9, 0.88), IRON, { radius: 0.06, segments: 10, sides: 3 });
    rod(builder, vec(0, 0.9, 0.4), vec(0, 1.35, 0.4), IRON, { radius: 0.08 });
  });
}
