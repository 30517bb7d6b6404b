import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, spline, TAU, vec } from '../../kit/curves.ts';
import { rock, stone } from '../../kit/hewn.ts';
import { grid, loft, type Ring } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';
import { DARKNESS, IRON, STATUE, STONE, WAX } from '../materials.ts';
import { around, onDial, SIDES } from '../parts/joinery.ts';
import { block, stoneBox } from '../parts/masonry.ts';
import { brazier, kindleBrazier } from './brazier.ts';
import type { PieceMaker } from './piece.ts';

const STEPS = [
  { radius: 0.98, top: 0.16, stones: 13 },
  { radius: 0.6, top: 0.32, stones: 9 },
];
const STEP_STONE = [vec(-0.26, -0.22), vec(0, -0.27), vec(0.26, -0.22), vec(0.15, 0.28), vec(-0.15, 0.28)];
const PLINTH = { width: 1, depth: 1, height: 0.6, course: 0.2 };

const ROBE: Ring[] = [
  [0, 0.4, 0.33],
  [0.45, 0.3, 0.25],
  [0.95, 0.26, 0.21],
  [1.35, 0.27, 0.19, 0.02],
  [1.58, 0.24, 0.15, 0.05],
  [1.7, 0.08, 0.08, 0.08],
];
const HOOD: Ring[] = [
  [1.46, 0.3, 0.22, 0.04],
  [1.63, 0.2, 0.18, 0.07],
  [1.79, 0.15, 0.18, 0.11],
  [1.93, 0.115, 0.17, 0.14],
  [2.02, 0.005, 0.05, 0.17],
];

const pleats = (count: number, depth: number) => (angle: number, v: number) =>
  (Math.abs(Math.sin(angle * count + Math.sin(v * 4 + angle * 2) * 0.9)) - 0.6) * depth * (1.05 - v);

/** A hooded figure at prayer, 2 m tall. */
export function mourner(builder: MeshBuilder): void {
  loft(builder, ROBE, STATUE, { columns: 36, rows: 9, swell: pleats(5, 0.35) });
  loft(builder, HOOD, STATUE, { arc: [0.55, TAU - 0.55], columns: 16, rows: 7, swell: pleats(3, 0.2) });
  builder.detail(() => {
    rock(builder, vec(0, 1.77, 0.12), DARKNESS, { size: vec(0.11, 0.17, 0.11), round: 1 });
    rock(builder, vec(0, 1.38, 0.36), STATUE, { size: vec(0.04, 0.1, 0.05), round: 1 });
    for (const side of SIDES) {
      const arm = spline([vec(side * 0.22, 1.52, 0.04), vec(side * 0.29, 1.2, 0.12), vec(side * 0.05, 1.3, 0.33)]);
      const sleeve = (u: number, v: number) =>
        vec(
          side * (mix(0.33, 0.07, u) + Math.sin(u * 12) * 0.03 * v),
          mix(1.2, 1.28, u) - v * mix(0.45, 0.75, u),
          mix(0.12, 0.36, u),
        );
      tube(builder, arm, STATUE, { radius: [0.085, 0.095, 0.06], sides: 6 });
      grid(builder, sleeve, STATUE, { columns: 6, rows: 3, flip: side < 0 });
    }
  });
}

function halo(builder: MeshBuilder): void {
  tube(builder, (t) => onDial(t * TAU, 0.42), IRON, { radius: 0.022, segments: 20, sides: 3 });
  for (let i = -6; i <= 6; i++) {
    rod(builder, onDial(i * 0.36, 0.4), onDial(i * 0.36, i % 2 ? 0.58 : 0.74), IRON, {
      radius: [0.02, 0.002],
      sides: 3,
    });
  }
}

function steps(builder: MeshBuilder): void {
  const { random } = builder;
  for (const { radius, top, stones } of STEPS) {
    for (const angle of around(stones)) {
      const position = vec(Math.sin(angle) * radius, top - 0.22, Math.cos(angle) * radius);
      const outline = STEP_STONE.map((corner) => random.offset(0.025).setZ(0).add(corner));
      builder.at({ position, rotation: [random.jitter(0.05) - Math.PI / 2, angle] }, () =>
        stone(builder, outline, STONE, { depth: 0.22, bevel: 0.025 }),
      );
    }
  }
}

/** A brazier on a ring of steps and candles, watched by a mourner. */
export const wayshrine: PieceMaker = (random) => {
  const candles = Array.from({ length: 18 }, (_, i) => {
    const { radius, top } = STEPS[i % 2];
    const angle = random.jitter(2);
    const foot = vec(Math.sin(angle) * (radius + 0.07), top, Math.cos(angle) * (radius + 0.07));
    return { foot, wick: vec(0, random.range(0.06, 0.2)).add(foot) };
  });
  return {
    width: 2.2,
    covers: [-1.6, 0.8],
    model(builder) {
      steps(builder);
      brazier(builder);
      builder.at({ position: vec(0.7, 0, -1.1), rotation: [0, -0.4] }, () => {
        stoneBox(builder, PLINTH);
        block(builder, vec(0, PLINTH.height), vec(0, PLINTH.height + 0.12), 1.2);
        builder.at({ position: vec(0, PLINTH.height + 0.12), scale: 1.2 }, () => mourner(builder));
        builder.at({ position: vec(0, 2.92, -0.1) }, () => halo(builder));
      });
      builder.detail(() => {
        for (const { foot, wick } of candles) rod(builder, foot, wick, WAX, { radius: [0.026, 0.019], sides: 5 });
      });
    },
    light(mount) {
      kindleBrazier(mount, vec(), 1);
      for (const { wick } of candles) mount.sprite('glow', vec(0, 0.035).add(wick), 0.05, 0.12);
    },
  };
};
