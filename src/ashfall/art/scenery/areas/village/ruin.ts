import type { MeshBuilder } from '../../../kit/builder.ts';
import { bell, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { noise } from '../../../kit/noise.ts';
import { CHARRED, COALS, STONE } from '../../materials.ts';
import { lengthsOf, neighbours, SIDES, spaced } from '../../parts/joinery.ts';
import { block, stoneBox } from '../../parts/masonry.ts';
import { chimney } from '../../parts/roof.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

const DEPTH = 3.8;
const EAVE = 3.5;
const RISE = 2.3;
const COURSE = 0.33;
const EMBERS = vec(0, 0, -0.75);

const charred = lengthsOf(CHARRED);

/** Whole blocks, because a broken wall is seen from both sides and against the sky. It is highest at its corners. */
function brokenWall(builder: MeshBuilder, length: number, tallest: number): void {
  const { random } = builder;
  const seed = random.below(99);
  const height = (x: number) => tallest * (1 - 0.8 * bell(x, length * 0.3)) * (0.55 + noise(x * 0.8, 0, seed) * 0.6);
  for (let row = -1; row * COURSE < tallest; row++) {
    const y = (row + 0.5) * COURSE;
    const joints = spaced(-length / 2, length / 2, row % 2 ? 0.62 : 0.78).map((x) => x + random.jitter(0.09));
    for (const [from, to] of neighbours(joints)) {
      const z = random.jitter(0.03);
      if (y < height((from + to) / 2))
        block(builder, vec(from + 0.01, y, z), vec(to - 0.01, y, z), [COURSE - 0.02, 0.36]);
    }
  }
}

function burntFrame(builder: MeshBuilder, half: number): void {
  const { random } = builder;
  const apex = (z: number) => vec(random.jitter(0.15), EAVE + RISE, z);
  for (const z of spaced(-0.1, -DEPTH, 1.25)) {
    for (const side of SIDES) {
      const head = vec(side * half + random.jitter(0.12), EAVE, z);
      const stands = random.chance(0.75);
      charred(builder, vec(side * half, 0, z), stands ? head : head.clone().setY(random.range(1.8, 2.9)), 0.19);
      if (!stands) continue;
      charred(builder, head, head.clone().lerp(apex(z), random.pick([0.45, 1.08, 1.08])), 0.15);
      charred(builder, vec(side * half, EAVE - 0.9, z), vec(side * (half - 0.8), EAVE, z), 0.11);
      charred(builder, head, vec(side * half * random.range(-1, 0.4), EAVE - random.range(0, 0.3), z), 0.17);
    }
  }
  for (let i = 0; i < 5; i++) {
    const foot = vec(random.jitter(half * 0.7), 0, -random.range(0, DEPTH * 0.6));
    charred(builder, foot, vec(random.jitter(half), random.range(1, 3), -random.range(0.5, DEPTH)), 0.16);
  }
}

/** A burnt-out house that still smoulders. The sun shines through it. */
export const ruin: PieceMaker = (choices) => {
  const width = choices.range(3.8, 4.6);
  const hand = choices.pick(SIDES);
  return {
    width,
    covers: [-DEPTH, 0],
    model(builder) {
      const { random } = builder;
      brokenWall(builder, width, 2.4);
      for (const side of SIDES) {
        const position = vec((side * width) / 2, 0, -DEPTH / 2);
        builder.at({ position, rotation: [0, Math.PI / 2] }, () => brokenWall(builder, DEPTH - 0.3, 2.2));
      }
      burntFrame(builder, width / 2 - 0.1);
      builder.at({ position: vec(hand * (width / 2 - 0.8), 0, -2.6) }, () => {
        stoneBox(builder, { width: 0.9, depth: 0.8, height: 3, course: COURSE });
        chimney(builder, vec(0, 2.9), 2.2);
      });
      builder.detail(() => {
        for (let i = 0; i < 22; i++) {
          const glows = i % 3 === 0;
          const place = glows
            ? vec(random.jitter(0.6), 0.25).add(EMBERS)
            : vec(random.jitter(width * 0.55), 0.05, random.range(-1, 0.9));
          rock(builder, place, glows ? COALS : STONE, { size: vec(0.24, 0.15, 0.2), round: 0.5, columns: 5, rows: 3 });
        }
      });
    },
    light(mount) {
      mount.lamp(vec(0, 0.9).add(EMBERS), 3, 0.003);
      for (const x of [-0.35, 0.05, 0.4]) mount.sprite('flame', vec(x, 1.1).add(EMBERS), 1.1, 1.9);
      for (let i = 0; i < 18; i++) mount.sprite('ember', vec(i / 15 - 0.6, 0.7).add(EMBERS), 0.035, 0.09);
    },
  };
};
