// What the keep's garrison has left standing on the walls.
import type { Vector3 } from 'three';
import type { Box } from '../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, spline, TAU, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import type { Material } from '../../../kit/material.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { DARKNESS, IRON, STEEL, TIMBER } from '../../materials.ts';
import { around, lengthsOf, onDial, plank, rope, SIDES, spaced, spread, timber, wheel } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { kingsBanner } from './banner.ts';
import { ashlar } from './fortification.ts';
import { DARK_ASHLAR, MARBLE } from './materials.ts';

export const standard: PieceMaker = () => ({
  width: 1.4,
  model(builder) {
    ashlar(builder, vec(0, -0.3), vec(0, 0.35), 0.5);
    rod(builder, vec(), vec(0, 4.5), IRON, { radius: 0.04 });
    rod(builder, vec(0, 4.5), vec(0, 4.95), STEEL, { radius: [0.08, 0.002] });
    kingsBanner(builder, vec(0, 4.25, 0.12), 0.95, 2.6);
  },
});

const MANTLE: Ring[] = [
  [0, 0.46, 0.34],
  [0.7, 0.36, 0.28],
  [1.2, 0.31, 0.24],
  [1.55, 0.38, 0.22],
  [1.68, 0.26, 0.16],
  [1.76, 0.09, 0.09],
];

/** Crowned and faceless, with his hands on the pommel of a sword. 2.3 m to the points of the crown. */
export function king(builder: MeshBuilder, stone: Material): void {
  const carved = lengthsOf(stone);
  const folds = (angle: number, v: number) => (Math.abs(Math.sin(angle * 6 + v * 2)) - 0.6) * 0.28 * (1 - v);
  loft(builder, MANTLE, stone, { columns: 36, rows: 8, swell: folds });
  rock(builder, vec(0, 1.88), stone, { size: vec(0.115, 0.16, 0.125), round: 0.8, columns: 8 });
  lengthsOf(DARKNESS)(builder, vec(-0.07, 1.9, 0.12), vec(0.07, 1.9, 0.12), 0.025);
  for (const angle of around(7)) {
    const outward = compass(angle);
    const [foot, point] = [vec(0, 1.96).addScaledVector(outward, 0.1), vec(0, 2.32).addScaledVector(outward, 0.17)];
    rod(builder, foot, point, IRON, { radius: [0.04, 0.003], sides: 3 });
  }
  for (const side of SIDES) {
    rock(builder, vec(side * 0.34, 1.57), stone, { size: vec(0.16, 0.11, 0.17), round: 0.9 });
    const arm = spline([vec(side * 0.36, 1.5), vec(side * 0.38, 1.18, 0.16), vec(side * 0.03, 1.24, 0.42)]);
    tube(builder, arm, stone, { radius: [0.1, 0.09, 0.055], sides: 6 });
  }
  carved(builder, vec(0, 0, 0.44), vec(0, 1, 0.44), [0.11, 0.03]);
  carved(builder, vec(-0.24, 1, 0.44), vec(0.24, 1, 0.44), 0.055);
  carved(builder, vec(0, 1, 0.44), vec(0, 1.33, 0.44), 0.05);
}

export const effigy: PieceMaker = (random) => {
  const turn = random.jitter(0.4);
  return {
    width: 1.9,
    covers: [-0.8, 0.8],
    model(builder) {
      ashlar(builder, vec(0, -0.4), vec(0, 0.25), 1.7);
      lengthsOf(DARK_ASHLAR)(builder, vec(0, 0.25), vec(0, 0.9), 1.35);
      ashlar(builder, vec(0, 0.9), vec(0, 1.05), 1.6);
      builder.at({ position: vec(0, 1.05), rotation: [0, turn], scale: 1.35 }, () => king(builder, MARBLE));
    },
  };
};

/** Cocked, and aimed out over the wall. */
export const ballista: PieceMaker = (random) => {
  const turn = random.pick([-0.5, Math.PI + 0.5]);
  return {
    width: 2.8,
    model: (builder) =>
      builder.at({ rotation: [0, turn] }, () => {
        for (const side of SIDES) {
          timber(builder, vec(-0.9, 0.3, side * 0.4), vec(0.9, 0.3, side * 0.4), 0.16);
          for (const x of [-0.6, 0.6]) {
            timber(builder, vec(x, 0.3, side * 0.4), vec(0, 1.1, side * 0.1), 0.12);
            builder.at({ position: vec(x, 0.3, side * 0.55) }, () => wheel(builder, TIMBER, 0.32, 6));
          }
        }
        builder.at({ position: vec(0, 1.15), rotation: [0.5, 0, 0.3] }, () => {
          plank(builder, vec(-1.2), vec(1), [0.14, 0.22]);
          rod(builder, vec(-0.6, 0.12), vec(1.6, 0.12), STEEL, {
            radius: [0.02, 0.02, 0.02, 0.05, 0.002],
            segments: 6,
          });
          for (const side of SIDES) {
            const tip = vec(0.3, 0.08, side * 1.15);
            tube(builder, spline([vec(0.85, 0.08), vec(0.72, 0.08, side * 0.6), tip]), IRON, { radius: [0.06, 0.025] });
            rope(builder, tip, vec(-0.6, 0.12), 0);
          }
        });
      }),
  };
};

function spear(builder: MeshBuilder, foot: Vector3, point: Vector3): void {
  const socket = point.clone().lerp(foot, Math.min(0.5, 0.3 / point.distanceTo(foot)));
  rod(builder, foot, socket, IRON, { radius: 0.022 });
  rod(builder, socket, point, STEEL, { radius: [0.02, 0.055, 0.002], segments: 2 });
}

/** A rack of spears and shields, and shot for the engines. */
export const armoury: PieceMaker = () => ({
  width: 2.6,
  model(builder) {
    const { random } = builder;
    for (const x of [-1.1, 0.3]) timber(builder, vec(x, -0.2), vec(x, 1.4), 0.12);
    timber(builder, vec(-1.25, 1.3), vec(0.45, 1.3), 0.1);
    for (const x of spread(-0.95, 0.15, 6))
      spear(builder, vec(x, 0, 0.35), vec(x + random.jitter(0.15), random.range(2.2, 2.6), -0.15));
    builder.at({ position: vec(-0.6, 0.38, 0.5), rotation: [-0.3] }, () => {
      rock(builder, vec(), TIMBER, { size: vec(0.38, 0.38, 0.05), round: 1, columns: 8, rows: 6 });
      tube(builder, (t) => onDial(t * TAU, 0.38), STEEL, { radius: 0.025, segments: 12, sides: 3 });
    });
    for (const place of [vec(0.75, 0.14), vec(1.08, 0.14), vec(0.92, 0.14, 0.28), vec(0.92, 0.4, 0.1)])
      rock(builder, place, DARK_ASHLAR, { size: vec(0.17, 0.17, 0.17), round: 1 });
  },
});

/** Spears crossed through a beam. It suits the foreground. */
export const barricade: PieceMaker = (random) => {
  const half = random.range(0.9, 1.4);
  return {
    width: half * 2,
    model: (builder) =>
      builder.at({ rotation: [0, builder.random.jitter(0.5)] }, () => {
        timber(builder, vec(-half, 0.35), vec(half, 0.35), 0.15);
        for (const [i, x] of spaced(0.1 - half, half - 0.1, 0.24).entries()) {
          const lean = vec(builder.random.jitter(0.22), 0.55, SIDES[i % 2] * 0.45);
          spear(builder, vec(x, 0.35).sub(lean), vec(x, 0.35).add(lean));
        }
      }),
  };
};

/** Spears set in sills, to fill a box. */
export function pikes(builder: MeshBuilder, { left, right, bottom, top }: Box): void {
  for (const z of [0.3, -0.2, -0.9, -1.7]) {
    ashlar(builder, vec(left, bottom, z), vec(right, bottom, z), 0.2);
    for (const x of spaced(left + 0.12, right - 0.12, 0.26))
      spear(builder, vec(x, bottom, z), vec(x, top + builder.random.range(-0.1, 0.06), z));
  }
}
