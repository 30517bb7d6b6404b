// The fields along the ash road.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { bell, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { noise } from '../../../kit/noise.ts';
import { rod } from '../../../kit/tubes.ts';
import { CHARRED, DYES, LINEN, OLD_STONE, STONE, TIMBER } from '../../materials.ts';
import { lengthsOf, neighbours, plank, rag, SIDES, spaced, spread, timber } from '../../parts/joinery.ts';
import { stoneBox } from '../../parts/masonry.ts';
import { bough, tuft } from '../../parts/plants.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

const charred = lengthsOf(CHARRED);

/** Pollarded, so its boughs all start at one height. */
function fruitTree(builder: MeshBuilder, forks: number): void {
  const { random } = builder;
  const crotch = vec(random.jitter(0.25), random.range(0.9, 1.3));
  bough(builder, {
    from: vec(0, -0.3),
    heading: crotch.clone().normalize(),
    length: crotch.y + 0.9,
    radius: 0.2,
    forks: 0,
  });
  for (const lean of random.chance(0.85) ? [-0.9, 0, 0.9] : [0.7]) {
    const heading = vec(lean + random.jitter(0.25), 0.8, random.jitter(0.6)).normalize();
    bough(builder, {
      from: crotch.clone().multiplyScalar(0.85),
      heading,
      length: random.range(0.8, 1.1),
      radius: 0.1,
      forks,
    });
  }
}

/** Dead trees in ranks, and a picker's ladder. */
export const orchard: PieceMaker = (choices) => {
  const files = choices.pick([2, 3]);
  const half = (files - 1) * 1.7;
  return {
    width: half * 2 + 2.5,
    claims: [-4.5, 0.5],
    model(builder, { near, ground }) {
      for (const z of [0, -4]) {
        for (const x of spread(-half, half, files)) {
          builder.at({ position: vec(x, ground(x, z), z) }, () => fruitTree(builder, near && z === 0 ? 3 : 2));
        }
      }
      builder.at({ position: vec(half - 1, ground(half - 1, 0.3), 0.3), rotation: [0, 0.9, -0.35] }, () => {
        for (const side of SIDES) timber(builder, vec(side * 0.25, -0.2), vec(side * 0.12, 2.5), 0.05);
        for (const y of spread(0.3, 2.2, 7))
          rod(builder, vec(-0.24, y), vec(0.24, y), TIMBER, { radius: 0.02, sides: 3 });
      });
    },
  };
};

/** Dry stone, breached in one place, with its coping set on edge. */
export const fieldwall: PieceMaker = (choices) => {
  const half = choices.range(2, 3.4);
  const skew = choices.jitter(0.22);
  const breach = choices.jitter(half * 0.6);
  return {
    width: half * 2,
    model(builder, { near, ground }) {
      const { random } = builder;
      const course = near ? 0.22 : 0.36;
      const height = (x: number) => (1 - 0.85 * bell(x - breach, 0.7)) * (0.7 + noise(x, 0, 3) * 0.35);
      const at = (x: number, y: number) => vec(x, ground(x, x * skew) + y, x * skew + random.jitter(0.04));
      for (let y = course / 4; y < 1; y += course) {
        const joints = spaced(-half + y * 0.5, half - y * 0.5, course * 2.3).map((x) => x + random.jitter(course / 2));
        for (const [from, to] of neighbours(joints).filter(([x]) => y < height(x))) {
          const stone = lengthsOf(random.pick([STONE, OLD_STONE]));
          stone(builder, at(from + 0.015, y + random.jitter(0.03)), at(to - 0.015, y + random.jitter(0.03)), [
            course * 0.92,
            0.45,
          ]);
        }
      }
      builder.detail(() => {
        for (const x of spaced(-half + 0.6, half - 0.6, course * 1.1).filter((stop) => height(stop) > 0.72)) {
          lengthsOf(STONE)(builder, at(x, height(x) - 0.12), at(x + 0.1, height(x) + random.range(0.12, 0.26)), [
            course * 0.7,
            0.36,
          ]);
        }
        for (let i = 0; i < 5; i++)
          rock(builder, at(breach + random.jitter(0.8), 0.05).add(vec(0, 0, random.range(0.3, 0.8))), STONE, {
            size: vec(0.2, 0.12, 0.15),
            columns: 5,
            rows: 3,
          });
      });
    },
  };
};

/** A crop that nobody cut. The low sun shines through it. */
export const corn: PieceMaker = (choices) => {
  const half = choices.range(2, 3.5);
  return {
    width: half * 2,
    model(builder, { near, ground }) {
      const { random } = builder;
      builder.detail(() => {
        for (const z of spread(0.6, -1.8, near ? 4 : 2)) {
          for (const x of spaced(-half, half, near ? 0.3 : 0.45)) {
            const height = random.range(0.7, 1.15) * (0.45 + 0.65 * bell(x, half * 0.9));
            if (random.chance(0.85)) tuft(builder, vec(x, ground(x, z), z + random.jitter(0.25)), height);
          }
        }
      });
    },
  };
};

export const scarecrow: PieceMaker = (choices) => {
  const lean = choices.jitter(0.16);
  return {
    width: 1.8,
    model(builder) {
      builder.at({ rotation: [0, 0.3, lean] }, () => {
        timber(builder, vec(0, -0.4), vec(0, 2.3), 0.08);
        timber(builder, vec(-0.9, 1.92), vec(0.9, 2), 0.06);
        rock(builder, vec(0.05, 2.22, 0.08), LINEN, { size: vec(0.15, 0.19, 0.15), round: 1 });
        rod(builder, vec(0.06, 2.3, 0.08), vec(0.16, 2.62, 0.05), TIMBER, {
          radius: [0.4, 0.13, 0.03],
          segments: 2,
          sides: 7,
        });
        rag(builder, vec(0, 2.02, 0.07), 0.62, 1.35, DYES[1]);
        for (const side of SIDES) rag(builder, vec(side * 0.55, 1.98, 0.05), 0.5, 0.55);
      });
    },
    light(mount) {
      for (let i = 0; i < 3; i++) mount.sprite('crow', vec(0, 3.4 + i * 0.2, -1), 0.45, 0.36);
    },
  };
};

/** Its boards are burnt away from one end, down to the frames. */
export const barn: PieceMaker = (choices) => {
  const half = choices.range(3, 3.8);
  const hand = choices.pick(SIDES);
  const size = { depth: 4.4, eave: 2.7, ridge: 5.2 };
  return {
    width: half * 2,
    covers: [-size.depth, 0],
    model(builder) {
      const { random } = builder;
      const { depth, eave, ridge } = size;
      const spared = (x: number) => 0.55 + (hand * x) / half / 1.3 + random.jitter(0.14);
      builder.at({ position: vec(0, 0, -depth / 2) }, () =>
        stoneBox(builder, { width: half * 2, depth, height: 0.5, course: 0.45 }),
      );
      for (const x of spread(-half, half, 5)) {
        for (const z of [0, -depth]) {
          charred(builder, vec(x, 0, z), vec(x, eave, z), 0.22);
          if (spared(x) > -0.1)
            charred(builder, vec(x, eave - 0.2, z), vec(x + random.jitter(0.15), ridge + 0.2, -depth / 2), 0.18);
        }
        charred(builder, vec(x, eave), vec(x, eave, -depth), 0.18);
      }
      charred(
        builder,
        vec(hand * (half + 0.4), ridge, -depth / 2),
        vec(-hand * half * 0.6, ridge - 0.25, -depth / 2),
        0.2,
      );
      charred(builder, vec(-half, eave), vec(half, eave), 0.18);
      for (const x of spaced(-half, half, 0.3)) {
        const left = Math.min(1, spared(x) * 1.4);
        if (left < 0.15) continue;
        if (Math.abs(x - hand) > 0.8)
          plank(builder, vec(x, 0.4, 0.12), vec(x, 0.4 + (eave - 0.4) * left, 0.12), [0.25, 0.04]);
        const top = vec(x, ridge + 0.15, -depth / 2);
        if (left > 0.5) plank(builder, top, top.clone().lerp(vec(x, eave - 0.3, 0.4), left), [0.29, 0.04]);
      }
    },
  };
};
