// A chapel's nave: an arcade, and behind it an aisle of pews under coloured windows.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, vec } from '../../kit/curves.ts';
import { type Material, vary } from '../../kit/material.ts';
import { polygon } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { ASHLAR, DYES, FLAGSTONE, GLASS, IRON } from '../materials.ts';
import { ashenFigure } from '../parts/figures.ts';
import { type Arch, archRing, column, piercedWall, soffit, tracery } from '../parts/gothic.ts';
import { neighbours, plank, rag, SIDES, spaced, spread, timber } from '../parts/joinery.ts';
import { levelAt, masonry } from '../parts/masonry.ts';
import { candle, chandelier, kindleCandle, kindleChandelier } from './furniture.ts';
import type { Bay, Room } from './room.ts';

/** Metres behind the line that is walked. */
const ARCADE = 2.1;
const PANE = 0.2;

const windowOf = ({ width, height }: Bay): Arch => {
  const half = Math.min(0.85, width / 4);
  return { half, sill: 1.5, spring: Math.max(1.8, Math.min(3.9, height - half * 1.8 - 0.4)) };
};

const crownOver = ({ depth, height }: Bay) => vec(0, Math.min(3.7, height - 1), depth - ARCADE + 0.4);

/** A rack of votive candles at the foot of a column. */
const votives = ({ width, depth }: Bay): Vector3[] =>
  spread(-0.4, 0.4, 7).map((x, i) =>
    vec(x - width / 2, 1.05 + (i % 3) * 0.06 - Math.abs(x) * 0.25, depth - ARCADE + 0.65),
  );

/** A rayed sun on a blue ground, in a red border. */
function glassAt({ half, sill, spring }: Arch, x: number, y: number): Material {
  const [gold, red, blue, green] = GLASS;
  const up = y - mix(sill, spring, 0.72);
  const fromSun = Math.hypot(x, up) / half;
  if (fromSun < 0.45 || (fromSun < 1.1 && Math.cos(Math.atan2(x, up) * 8) > 0.5)) return gold;
  if (Math.abs(x) > half * 0.8) return red;
  return y < sill + 0.35 ? green : blue;
}

/** Leaded diamonds, of which some are gone. They cast no shadow, so the sun comes through. */
function glaze(builder: MeshBuilder, arch: Arch): void {
  const { random } = builder;
  const quarry = [vec(0, -1.5), vec(1), vec(0, 1.5), vec(-1)].map((corner) => corner.multiplyScalar(PANE * 0.45));
  spaced(arch.sill, soffit(arch, 0), PANE * 0.75).forEach((y, row) => {
    for (let x = -arch.half + ((row % 2) * PANE) / 2; x <= arch.half; x += PANE) {
      if (y > soffit(arch, x) || random.chance(0.06)) continue;
      polygon(
        builder,
        quarry.map((corner) => vec(x, y).add(corner)),
        vary(glassAt(arch, x, y), random, 0.55),
      );
    }
  });
}

/** It faces the east end, which is to the right. */
function pew(builder: MeshBuilder, length: number): void {
  plank(builder, vec(0, 0.45), vec(0, 0.45, length), [0.42, 0.06]);
  for (const y of [0.68, 0.92]) plank(builder, vec(-0.24, y), vec(-0.24, y, length), [0.05, 0.2]);
  for (const z of [0, length]) {
    timber(builder, vec(-0.2, 0, z), vec(-0.26, 1.15, z), [0.16, 0.07]);
    timber(builder, vec(0.05, 0, z), vec(0.05, 0.65, z), [0.4, 0.06]);
  }
}

function congregation(builder: MeshBuilder, { width, depth }: Bay): void {
  const { random } = builder;
  const length = Math.max(0.5, depth - ARCADE - 0.9);
  for (const x of spread(-width * 0.28, width * 0.28, 3)) {
    builder.at({ position: vec(x, 0, 0.6), rotation: [0, random.jitter(0.12)] }, () => {
      pew(builder, length);
      const seat = { position: vec(0, 0, length * random.range(0.5, 0.9)), rotation: [0, Math.PI / 2] as const };
      if (random.chance(0.35)) builder.at(seat, () => ashenFigure(builder, 'slumped'));
    });
  }
}

function arcade(builder: MeshBuilder, { width, height, index, count }: Bay): void {
  const half = width / 2;
  const spring = Math.max(2.2, Math.min(3.3, height - half * 1.75));
  const arch = { half: half - 0.1, sill: spring, spring };
  for (const side of index === count - 1 ? SIDES : [-1])
    column(builder, vec(side * half), ASHLAR, { height: spring, radius: 0.27 });
  archRing(builder, arch, ASHLAR, [0.3, 0.6]);
  for (const [left, right] of neighbours(spread(-half, half, 7))) {
    const bottom = (x: number) => Math.min(height, soffit(arch, x));
    masonry(builder, { left, right, bottom, top: levelAt(height), course: 0.45, material: ASHLAR });
  }
  if (index % 2) builder.detail(() => rag(builder, vec(-half, mix(spring, height, 0.5), 0.5), 0.7, 2.3, DYES[0]));
}

export const NAVE: Room = {
  bayWidth: 3.6,
  depth: 5.4,
  floor: FLAGSTONE,
  lining: ASHLAR,
  model(builder, bay) {
    const { width, height, depth, index } = bay;
    const arch = windowOf(bay);
    const wall = {
      left: -width / 2,
      right: width / 2,
      bottom: levelAt(0),
      top: levelAt(height),
      course: 0.45,
      material: ASHLAR,
    };
    piercedWall(builder, wall, arch);
    archRing(builder, arch, ASHLAR, [0.2, 0.4]);
    tracery(builder, arch, ASHLAR);
    builder.at({ position: vec(0, 0, depth - ARCADE) }, () => arcade(builder, bay));
    builder.detail(() => {
      builder.at({ position: vec(0, 0, -0.06) }, () => glaze(builder, arch));
      congregation(builder, bay);
      if (index % 2) chandelier(builder, crownOver(bay), height);
      const wicks = votives(bay);
      for (const wick of wicks) candle(builder, wick, 0.22);
      for (const wick of wicks)
        rod(builder, vec(0, -0.2).add(wick), wicks[3].clone().setY(0.5), IRON, { radius: 0.012, sides: 3 });
      rod(builder, wicks[3].clone().setY(0), wicks[3].clone().setY(0.5), IRON, {
        radius: [0.12, 0.02, 0.02],
        segments: 2,
      });
    });
  },
  glows: ({ width, depth }) =>
    [...SIDES.map((side) => vec((side * width) / 2, 1.4, depth - ARCADE + 0.9)), vec(0, 2, 1.2)].map((place) => ({
      kind: 'flame',
      place,
      power: 0.7,
    })),
  light(mount, bay) {
    if (bay.index % 2) kindleChandelier(mount, crownOver(bay));
    for (const wick of votives(bay)) kindleCandle(mount, wick);
  },
};
