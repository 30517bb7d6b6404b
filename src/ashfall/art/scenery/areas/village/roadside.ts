// What those who fled passed, and what they left.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, TAU, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { noise } from '../../../kit/noise.ts';
import { grid } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { ASHLAR, DYES, IRON, LINEN, MORTAR, STATUE, TIMBER } from '../../materials.ts';
import { lengthsOf, onDial, plank, rag, SIDES, spread, timber, wheel } from '../../parts/joinery.ts';
import { block } from '../../parts/masonry.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { candle, chair, kindleCandle, pot } from '../../rooms/furniture.ts';

const BED = { half: 1.35, floor: 0.75, side: 0.6 };

/** Hoops, and what is left of the canvas. */
function tilt(builder: MeshBuilder): void {
  const { half, floor, side } = BED;
  const seed = builder.random.below(99);
  const cover = (u: number, v: number) => {
    const sag = 1 - Math.abs(Math.sin(u * Math.PI * 4)) * 0.05;
    return vec(
      mix(-half, half, u),
      floor + 0.4 + Math.sin(v * Math.PI) ** 0.6 * 1.15 * sag,
      Math.cos(v * Math.PI) * side * 1.1,
    );
  };
  for (const u of spread(0, 1, 5)) tube(builder, (t) => cover(u, t), TIMBER, { radius: 0.028, segments: 8, sides: 3 });
  const hole = (u: number, v: number) => noise(u * 4, v * 4, seed) * 0.7 + u * 0.55 > 0.72;
  grid(builder, cover, { ...LINEN, thin: 0.25 }, { columns: 16, rows: 8, hole });
}

/** It lost a wheel, and a household is spilt round it. */
export const wagon: PieceMaker = (choices) => {
  const covered = choices.chance(0.6);
  return {
    width: 4.6,
    covers: [-0.7, 0.7],
    model(builder) {
      const { random } = builder;
      const { half, floor, side } = BED;
      builder.at({ position: vec(0.4, -0.16), rotation: [0.06, random.jitter(0.3), 0.17] }, () => {
        timber(builder, vec(-half, floor), vec(half, floor), [0.1, side * 2]);
        for (const z of [-side, side]) {
          for (const y of [0.14, 0.36]) plank(builder, vec(-half, floor + y, z), vec(half, floor + y, z), [0.18, 0.04]);
          for (const x of spread(-half, half, 5))
            timber(builder, vec(x, floor - 0.05, z), vec(x, floor + 0.55, z * 1.12), 0.06);
          timber(builder, vec(-half + 0.2, floor - 0.1, z * 0.7), vec(-half - 1.4, 0.72, z * 0.6), 0.07);
          builder.at({ position: vec(0.7, 0.62, z * 1.25) }, () => wheel(builder, TIMBER, 0.6, 10));
        }
        for (const x of [-0.7, 0, 0.7])
          rock(
            builder,
            vec(x, floor + 0.45),
            { ...random.pick(DYES), thin: 0 },
            { size: vec(0.42, random.range(0.3, 0.5), 0.45) },
          );
        if (covered) tilt(builder);
        else builder.at({ position: vec(0.3, floor + 1.3), rotation: [0.3, 1, 2.7] }, () => chair(builder));
      });
      builder.detail(() => {
        builder.at({ position: vec(-0.7, 0.25, 0.95), rotation: [-1.1, 0.3] }, () => wheel(builder, TIMBER, 0.48, 8));
        for (const x of [-1.6, 0.3, 1.9]) pot(builder, vec(x, 0, random.range(0.8, 1.1)), random.range(0.25, 0.45));
      });
    },
  };
};

export const milestone: PieceMaker = () => ({
  width: 0.9,
  model(builder) {
    builder.at({ rotation: [0, builder.random.jitter(0.3), builder.random.jitter(0.12)] }, () => {
      rock(builder, vec(0, 0.35), ASHLAR, { size: vec(0.33, 0.68, 0.2), round: 0.45, columns: 8, rows: 6 });
      for (const x of spread(-0.13, 0.13, builder.random.pick([2, 3])))
        lengthsOf(MORTAR)(builder, vec(x, 0.5, 0.19), vec(x, 0.75, 0.18), 0.035);
      lengthsOf(MORTAR)(builder, vec(-0.17, 0.36, 0.19), vec(0.17, 0.36, 0.19), 0.03);
    });
  },
});

/** The sun in a cross, which is the sign of the faith here. It stands on the origin. */
export function sunCross(builder: MeshBuilder, height: number): void {
  const carved = lengthsOf(STATUE);
  const heart = vec(0, height * 0.78);
  carved(builder, vec(), vec(0, height), [height * 0.095, height * 0.07]);
  carved(builder, vec(-height * 0.22).add(heart), vec(height * 0.22).add(heart), [height * 0.09, height * 0.065]);
  tube(builder, (t) => onDial(t * TAU, height * 0.15).add(heart), STATUE, {
    radius: height * 0.024,
    segments: 10,
    sides: 3,
  });
}

/** A wayside cross, hung with rags for the missing. */
export const calvary: PieceMaker = () => {
  const wicks = [-0.55, -0.38, 0.2, 0.5].map((x, i) => vec(x, 0.42 + (i % 2) * 0.07, 0.62));
  return {
    width: 1.9,
    covers: [-0.8, 0.8],
    model(builder) {
      [1.6, 1.05, 0.6].forEach((side, step) => {
        block(builder, vec(0, -0.4), vec(0, 0.25 * (step + 1)), side);
      });
      builder.at({ position: vec(0, 0.7), rotation: [0, 0.15, 0.04] }, () => {
        sunCross(builder, 2.8);
        for (const side of SIDES) rag(builder, vec(side * 0.5, 2.1, 0.1), 0.16, 1, builder.random.pick(DYES));
        rod(builder, vec(-0.2, 1.2, 0.12), vec(0.2, 1.2, 0.12), IRON, { radius: 0.02 });
      });
      for (const wick of wicks) candle(builder, wick, 0.25);
    },
    light(mount) {
      for (const wick of wicks) kindleCandle(mount, wick);
    },
  };
};
