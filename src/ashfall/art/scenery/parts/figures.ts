// Villagers whom the ash took where they were.
import type { Vector3Tuple } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { spline, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { tube } from '../../kit/tubes.ts';
import { ASH, COALS } from '../materials.ts';
import type { PieceMaker } from '../pieces/piece.ts';
import { SIDES, spread } from './joinery.ts';

type Joint = readonly [forward: number, up: number];
type Limb = readonly [middle: Joint, end: Joint];

interface Pose {
  hips: Joint;
  chest: Joint;
  head: Joint;
  arms: readonly [Limb, Limb];
  legs: readonly [Limb, Limb];
}

const pair = (limb: Limb): [Limb, Limb] => [limb, limb];

// biome-ignore format: a limb to a line
const POSES = {
  fleeing: {
    hips: [0, 0.85], chest: [0.24, 1.33], head: [0.38, 1.53],
    arms: [[[0.52, 1.3], [0.82, 1.46]], [[-0.02, 1.14], [-0.26, 0.98]]],
    legs: [[[-0.18, 0.46], [-0.58, 0.08]], [[0.36, 0.52], [0.32, 0]]],
  },
  shielding: {
    hips: [0, 0.86], chest: [-0.12, 1.37], head: [-0.16, 1.59],
    arms: [[[0.2, 1.5], [0.04, 1.8]], [[0.18, 1.3], [0.42, 1.52]]],
    legs: [[[-0.08, 0.45], [-0.36, 0]], [[0.22, 0.46], [0.28, 0]]],
  },
  kneeling: {
    hips: [-0.08, 0.48], chest: [0.05, 0.98], head: [0.16, 1.17],
    arms: pair([[0.26, 0.82], [0.36, 1.1]]),
    legs: pair([[0.12, 0.07], [-0.38, 0.05]]),
  },
  crawling: {
    hips: [-0.25, 0.42], chest: [0.28, 0.52], head: [0.48, 0.64],
    arms: [[[0.58, 0.6], [0.9, 0.76]], [[0.3, 0.26], [0.44, 0.02]]],
    legs: [[[-0.12, 0.06], [-0.6, 0.05]], [[-0.5, 0.08], [-0.95, 0.05]]],
  },
  slumped: {
    hips: [-0.04, 0.56], chest: [0.14, 1.02], head: [0.32, 1.14],
    arms: pair([[0.36, 0.84], [0.4, 1.1]]),
    legs: pair([[0.4, 0.56], [0.36, 0]]),
  },
} as const satisfies Record<string, Pose>;

const OUTDOORS = ['fleeing', 'fleeing', 'shielding', 'kneeling', 'crawling'] as const;

const CINDERS = { flesh: ASH, wound: COALS };

/** It faces +z. An ember still shows in its chest. */
export function ashenFigure(builder: MeshBuilder, name: keyof typeof POSES, { flesh, wound } = CINDERS): void {
  const { hips, chest, head, arms, legs }: Pose = POSES[name];
  const at = ([forward, up]: Joint, aside = 0) => vec(aside, up, forward);
  const lump = (joint: Joint, size: Vector3Tuple) =>
    rock(builder, at(joint), flesh, { size: vec(...size), round: 1, columns: 7 });
  const hem = at(hips).sub(at(chest)).multiplyScalar(0.55).add(at(hips));
  hem.y = Math.max(hem.y, 0.1);
  tube(builder, spline([hem, at(hips), at(chest), at(head)]), flesh, {
    radius: [0.24, 0.15, 0.17, 0.04],
    segments: 6,
    sides: 7,
  });
  lump(head, [0.1, 0.125, 0.115]);
  lump(chest, [0.23, 0.1, 0.12]);
  SIDES.forEach((side, i) => {
    const arm = spline([at(chest, side * 0.18), at(arms[i][0], side * 0.24), at(arms[i][1], side * 0.1)]);
    const leg = spline([at(hips, side * 0.08), at(legs[i][0], side * 0.12), at(legs[i][1], side * 0.12)]);
    tube(builder, arm, flesh, { radius: [0.07, 0.055, 0.028], segments: 4, sides: 4 });
    tube(builder, leg, flesh, { radius: [0.11, 0.075, 0.06], segments: 4, sides: 5 });
    const place = at(chest, side * 0.13).lerp(at(hips, side * 0.14), builder.random.range(0.25, 0.7));
    rock(builder, place, wound, { size: vec(0.03, 0.05, 0.02), columns: 4, rows: 2 });
  });
}

/** Two or three together, running from the village, each in a drift of its own ash. */
export const ashen: PieceMaker = (choices) => {
  const count = choices.pick([1, 2, 3]);
  return {
    width: count * 1.1,
    model(builder, { ground }) {
      const { random } = builder;
      spread(-0.55 * (count - 1), 0.55 * (count - 1), count).forEach((x, i) => {
        const z = random.jitter(0.4);
        const position = vec(x, ground(x, z), z);
        builder.at({ position, rotation: [0, random.jitter(0.5) - Math.PI / 2], scale: i === 1 ? 0.62 : 0.95 }, () => {
          ashenFigure(builder, random.pick(OUTDOORS));
          rock(builder, vec(), ASH, { size: vec(0.45, 0.16, 0.75), round: 1, columns: 8 });
        });
      });
    },
  };
};
