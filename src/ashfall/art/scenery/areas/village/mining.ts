import type { MeshBuilder } from '../../../kit/builder.ts';
import { spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { vary } from '../../../kit/material.ts';
import { loft } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { IRON, PLANK, RAIL, SLATE, TIMBER } from '../../materials.ts';
import { lengthsOf, plank, SIDES, spread, timber, wheel } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

export const HALF_GAUGE = 0.42;

const strap = lengthsOf(IRON);

export function oreCart(builder: MeshBuilder): void {
  const { random } = builder;
  for (const side of SIDES) {
    for (let board = 0; board < 4; board++) {
      const { x, y, z } = vec(0.62, 0.42, 0.36).addScaledVector(vec(0.04, 0.17, 0.03), board);
      plank(builder, vec(-x, y, side * z), vec(x, y, side * z), [0.16, 0.05]);
      plank(builder, vec(side * x, y, -z), vec(side * x, y, z), [0.05, 0.16]);
    }
    for (const end of SIDES) {
      strap(builder, vec(end * 0.55, 0.3, side * 0.38), vec(end * 0.68, 1.04, side * 0.49), [0.08, 0.03]);
      builder.detail(() =>
        builder.at({ position: vec(end * 0.4, 0.25, side * 0.45) }, () => wheel(builder, IRON, 0.22, 6)),
      );
    }
  }
  for (let i = 0; i < 10; i++) {
    const place = vec(random.jitter(0.5), random.range(0.9, 1.05), random.jitter(0.25));
    rock(builder, place, SLATE, { size: vec(0.2, 0.16, 0.2), round: 0.8, columns: 5, rows: 3 });
  }
}

export const cart: PieceMaker = () => ({
  width: 1.4,
  covers: [-0.4, 0.4],
  model: (builder) => builder.at({ rotation: [0, builder.random.jitter(0.5), 0.05] }, () => oreCart(builder)),
});

/** A cart on rails that come in from the left and curve away toward the mine. */
export const track: PieceMaker = () => ({
  width: 1.4,
  covers: [-0.4, 0.4],
  model(builder, { ground }) {
    const line = spline([vec(-6.1, 0, 1.2), vec(), vec(2.3, 0, -3.3), vec(2.5, 0, -9.3), vec(1.5, 0, -17.3)]);
    const beside = (t: number, offset: number, lift: number) => {
      const heading = line(t + 0.01)
        .sub(line(t - 0.01))
        .normalize();
      const place = heading.cross(vec(0, offset)).add(line(t));
      return place.setY(ground(place.x, place.z) + lift);
    };
    builder.at({ position: vec(0, 0.06), rotation: [0, 0.45, 0.04] }, () => oreCart(builder));
    builder.detail(() => {
      for (const side of SIDES) {
        tube(builder, (t) => beside(t, side * HALF_GAUGE, 0.09), RAIL, { radius: 0.035, segments: 30, sides: 4 });
      }
      for (const t of spread(0.02, 0.9, 38))
        timber(builder, beside(t, -0.68, 0.01), beside(t, 0.68, 0.01), [0.1, 0.15]);
    });
  },
});

export function barrel(builder: MeshBuilder): void {
  const band = (low: number, high: number, radius: number) => [low, high].map((y) => [y, radius, radius] as const);
  const staves = [
    [0, 0.27, 0.27],
    [0.42, 0.34, 0.34],
    [0.84, 0.27, 0.27],
  ] as const;
  loft(builder, staves, vary(PLANK, builder.random), { columns: 10, rows: 4 });
  loft(
    builder,
    [
      [0.8, 0.275, 0.275],
      [0.8, 0.001, 0.001],
    ],
    TIMBER,
    { columns: 10 },
  );
  builder.detail(() => {
    for (const y of [0.17, 0.62]) loft(builder, band(y, y + 0.06, 0.33), IRON, { columns: 10 });
  });
}

export function crate(builder: MeshBuilder): void {
  for (const y of [0.1, 0.31, 0.52]) plank(builder, vec(-0.33, y), vec(0.33, y), [0.195, 0.6]);
  for (const side of SIDES) timber(builder, vec(side * 0.3, 0, 0.31), vec(side * 0.3, 0.63, 0.31), [0.08, 0.04]);
  timber(builder, vec(-0.3, 0.05, 0.31), vec(0.3, 0.58, 0.31), [0.08, 0.04]);
}

export const barrels: PieceMaker = () => ({
  width: 1.7,
  covers: [-0.3, 0.3],
  model(builder, { ground }) {
    const { random } = builder;
    for (const x of [-0.7, 0, 0.72].slice(random.pick([0, 0, 1]))) {
      const z = random.jitter(0.3);
      const store = random.pick([barrel, barrel, crate]);
      builder.at(
        { position: vec(x, ground(x, z) - 0.05, z), rotation: [random.jitter(0.06), random.jitter(0.6)] },
        () => store(builder),
      );
    }
  },
});
