import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { spline, vec } from '../../../kit/curves.ts';
import { beam } from '../../../kit/hewn.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { IRON, PLANK, TIMBER } from '../../materials.ts';
import { around, hoop, neighbours, plank, rag, SIDES, spread, timber, wheel } from '../../parts/joinery.ts';
import { hangLantern, kindleLantern } from '../../parts/lantern.ts';
import { block } from '../../parts/masonry.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

/** A post with a braced arm. Returns the place under the arm's end. */
function gallows(builder: MeshBuilder, height: number, reach: number): Vector3 {
  const section = height * 0.046;
  const arm = height - 0.25;
  beam(builder, vec(0, -0.5), vec(0, height), TIMBER, { width: section, depth: section, segments: 3 });
  timber(builder, vec(-reach * 0.2, arm), vec(reach * 1.2, arm + 0.05), section * 0.8);
  timber(builder, vec(0, arm - Math.abs(reach) * 0.7), vec(reach * 0.7, arm), section * 0.5);
  return vec(reach, arm);
}

function cage(builder: MeshBuilder): void {
  const bar = spline([vec(0, -0.55), vec(0.24, -0.75), vec(0.28, -1.25), vec(0.22, -1.75), vec(0, -1.78)]);
  rod(builder, vec(), vec(0, -0.55), IRON, { radius: 0.018 });
  for (const angle of around(8))
    builder.at({ rotation: [0, angle] }, () => tube(builder, bar, IRON, { radius: 0.014, sides: 3 }));
  for (const y of [-1.73, -1.25, -0.8]) tube(builder, hoop(y, 0.26), IRON, { radius: 0.018, segments: 8, sides: 3 });
}

export const gibbet: PieceMaker = () => ({
  width: 2,
  model(builder) {
    builder.at({ rotation: [0, 0, 0.04] }, () => {
      const hook = gallows(builder, 4.4, -1.25);
      builder.detail(() => builder.at({ position: hook }, () => cage(builder)));
      rag(builder, vec(0.3, 4.05), 0.4, 0.9);
    });
  },
});

const LANTERN = { post: 2.9, drop: 0.45 };

export const lantern: PieceMaker = (random) => {
  const reach = random.pick(SIDES) * 0.55;
  const flame = vec(reach, LANTERN.post - 0.25 - LANTERN.drop);
  return {
    width: 1,
    model(builder) {
      hangLantern(builder, gallows(builder, LANTERN.post, reach), flame);
    },
    light: (mount) => kindleLantern(mount, flame),
  };
};

export const well: PieceMaker = () => ({
  width: 1.7,
  covers: [-0.8, 0.8],
  model(builder) {
    for (let row = -1; row < 3; row++) {
      const ring = spread(0, 1, 11).map((t) => hoop(row * 0.27 + 0.13, 0.72)(t + row * 0.05));
      for (const [from, to] of neighbours(ring)) block(builder, from, to, 0.25);
    }
    rod(builder, vec(-0.9, 1.55), vec(1.05, 1.55), PLANK, { radius: 0.07, sides: 6 });
    rod(builder, vec(0, 1.55, 0.07), vec(0, 1.15, 0.07), IRON, { radius: 0.012 });
    rod(builder, vec(0, 1.18, 0.07), vec(0, 0.92, 0.07), PLANK, { radius: [0.15, 0.11], sides: 7 });
    builder.at({ position: vec(1.02, 1.55), rotation: [0, Math.PI / 2] }, () => wheel(builder, IRON, 0.3, 5));
    for (const side of SIDES) {
      timber(builder, vec(side * 0.8, 0.5), vec(side * 0.78, 2.5), 0.13);
      for (const x of spread(-0.95, 0.95, 8)) {
        const drip = vec(x, 1.95 + builder.random.jitter(0.06), side * 0.7);
        if (builder.random.chance(0.85)) plank(builder, vec(x, 2.55), drip, [0.25, 0.03]);
      }
    }
  },
});

export const graves: PieceMaker = () => ({
  width: 3.6,
  model(builder, { ground }) {
    const { random } = builder;
    for (const x of spread(-1.6, 1.6, 6)) {
      const z = random.jitter(1.1);
      const height = random.range(0.8, 1.5);
      builder.at(
        { position: vec(x, ground(x, z), z), rotation: [random.jitter(0.15), random.jitter(0.4), random.jitter(0.18)] },
        () => {
          if (height > 1.05) {
            plank(builder, vec(0, -0.2), vec(0, height), [0.11, 0.06]);
            plank(builder, vec(-0.33, height * 0.72, 0.04), vec(0.33, height * 0.75, 0.04), [0.1, 0.04]);
          } else {
            block(builder, vec(0, -0.2), vec(0, height - 0.22), [0.5, 0.14]);
            block(builder, vec(-0.125, height - 0.345), vec(0.125, height - 0.095), [0.35, 0.13]);
          }
        },
      );
    }
  },
});
