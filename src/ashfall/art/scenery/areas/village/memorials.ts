// The churchyard.

import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { grid, loft, type Ring } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { ASHLAR, EARTH, IRON, NEEDLES, SLATE, STATUE, YEW } from '../../materials.ts';
import { leafCard } from '../../parts/foliage.ts';
import { pinnacle } from '../../parts/gothic.ts';
import { lengthsOf, SIDES, spread, timber } from '../../parts/joinery.ts';
import { block, stoneBox } from '../../parts/masonry.ts';
import { bough } from '../../parts/plants.ts';
import { roof } from '../../parts/roof.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { mourner } from '../../pieces/wayshrine.ts';
import { sunCross } from './roadside.ts';

const carved = lengthsOf(STATUE);

const MARKERS: ((builder: MeshBuilder) => void)[] = [
  (builder) => rock(builder, vec(0, 0.35), ASHLAR, { size: vec(0.32, 0.62, 0.09), round: 0.5, columns: 6, rows: 6 }),
  (builder) => rock(builder, vec(0, 0.25), STATUE, { size: vec(0.36, 0.5, 0.09), round: 0.35, columns: 6, rows: 5 }),
  (builder) => sunCross(builder, builder.random.range(1.1, 1.8)),
  (builder) => {
    carved(builder, vec(0, -0.2), vec(0, 0.3), 0.55);
    pinnacle(builder, vec(0, 0.3), STATUE, 1.7);
  },
  // A chest tomb, with its lid pushed aside from within.
  (builder) => {
    block(builder, vec(-0.65, 0.2), vec(0.65, 0.2), [0.7, 0.6]);
    lengthsOf(ASHLAR)(builder, vec(-0.55, 0.63, -0.1), vec(0.95, 0.6, 0.25), [0.12, 0.7]);
  },
];

export const headstones: PieceMaker = (choices) => {
  const count = choices.pick([3, 4, 5]);
  const half = count * 0.55;
  return {
    width: half * 2,
    model(builder, { ground }) {
      const { random } = builder;
      const first = Math.floor(random.range(0, MARKERS.length));
      spread(-half + 0.5, half - 0.5, count).forEach((x, i) => {
        const z = (i % 2 ? -0.6 : 0.3) + random.jitter(0.25);
        const rotation = [random.jitter(0.12), random.jitter(0.35), random.jitter(0.14)] as const;
        builder.at({ position: vec(x, ground(x, z), z), rotation }, () => {
          MARKERS[(first + i * 2) % MARKERS.length](builder);
          builder.detail(() =>
            rock(builder, vec(0, -0.03, 0.55), EARTH, { size: vec(0.35, 0.17, 0.55), round: 1, rows: 3 }),
          );
        });
      });
    },
  };
};

function wing(builder: MeshBuilder, side: number): void {
  const feathers = (u: number, v: number) => {
    const rise = Math.sin(Math.min(1, u * 1.5) * Math.PI * 0.62) * 0.85;
    const length = mix(0.7, 1.75, u) * (Math.round(u * 10) % 2 ? 1 : 0.86);
    return vec(
      side * (0.12 + u * 0.72 + v * u * 0.3),
      1.45 + rise - v * length,
      -0.15 - Math.sin(u * 2.5) * 0.2 + (Math.round(u * 10) % 2) * 0.04,
    );
  };
  grid(builder, feathers, STATUE, { columns: 10, rows: 2 });
}

export const angel: PieceMaker = (choices) => {
  const plinth = { width: 0.95, depth: 0.95, height: choices.range(0.8, 1.5), course: 0.4 };
  const wings = choices.chance(0.6) ? SIDES : [choices.pick(SIDES)];
  return {
    width: 2,
    covers: [-0.5, 0.5],
    model(builder) {
      builder.at({ rotation: [0, builder.random.jitter(0.4)] }, () => {
        stoneBox(builder, plinth);
        block(builder, vec(0, plinth.height), vec(0, plinth.height + 0.14), 1.2);
        builder.at({ position: vec(0, plinth.height + 0.14) }, () => {
          mourner(builder);
          for (const side of wings) wing(builder, side);
        });
      });
    },
  };
};

/** The only thing here that is still green. Some were clipped into spires. */
export const yew: PieceMaker = (choices) => {
  const clipped = choices.chance(0.5);
  const height = clipped ? choices.range(4.5, 6.5) : choices.range(4, 5);
  const girth = clipped ? 0.8 : 1.9;
  const skirt = clipped ? 0.5 : 1.7;
  return {
    width: girth * 2,
    model(builder, { near }) {
      const { random } = builder;
      const reachAt = (t: number) => girth * Math.sin(Math.PI * (0.16 + t * 0.84) ** (clipped ? 0.6 : 0.8));
      for (const lean of clipped ? [0] : [-0.3, 0.05, 0.35]) {
        bough(builder, {
          from: vec(lean * 0.6, -0.3),
          heading: vec(lean, 1),
          length: skirt + 1.5,
          radius: 0.3,
          forks: 0,
        });
      }
      const core = [0, 0.05, 0.3, 0.6, 0.93].map(
        (t): Ring => [mix(skirt, height, t), t ? reachAt(t) * 0.72 : 0.1, t ? reachAt(t) * 0.6 : 0.1],
      );
      loft(builder, core, YEW, { columns: 7 });
      for (let i = 0; i < height * girth * (near ? 42 : 20); i++) {
        const t = random.range() ** 1.2;
        const bearing = random.jitter(2);
        const outward = vec(Math.sin(bearing), 0, Math.cos(bearing) * 0.85);
        const root = outward
          .clone()
          .multiplyScalar(reachAt(t) * random.range(0.45, 0.7))
          .setY(mix(skirt, height - 0.4, t));
        const reach = outward.setY(clipped ? 1.7 : t * 1.2 + random.jitter(0.4)).setLength(near ? 0.85 : 1.2);
        leafCard(builder, NEEDLES, { cutout: 'spray', root, reach, width: near ? 0.7 : 1 });
      }
    },
  };
};

/** Spear-headed bars between two points on the ground. Some are bent, and some gone. */
export function railings(builder: MeshBuilder, from: Vector3, to: Vector3): void {
  const { random } = builder;
  for (const t of spread(0, 1, Math.ceil(from.distanceTo(to) / 0.2))) {
    if (random.chance(0.1)) continue;
    const foot = from.clone().lerp(to, t);
    const head = vec(random.jitter(random.chance(0.12) ? 0.2 : 0.015), 1.15).add(foot);
    rod(builder, foot, head, IRON, { radius: 0.018, sides: 3 });
    rod(builder, head, vec(0, 0.17).add(head), IRON, { radius: [0.04, 0.002], sides: 3 });
  }
  for (const y of [0.2, 0.98]) rod(builder, vec(0, y).add(from), vec(0, y).add(to), IRON, { radius: 0.022, sides: 3 });
}

export const railing: PieceMaker = (choices) => {
  const half = choices.range(1.3, 2.3);
  return {
    width: half * 2 + 0.5,
    model(builder, { ground }) {
      const [from, to] = SIDES.map((side) => vec(side * half, ground(side * half, 0) + 0.25));
      railings(builder, from, to);
      block(builder, vec(0, -0.25).add(from), vec(0, -0.25).add(to), [0.55, 0.3]);
      for (const foot of [from, to]) {
        block(builder, vec(0, -0.6).add(foot), vec(0, 1.25).add(foot), 0.4);
        pinnacle(builder, vec(0, 1.05).add(foot), ASHLAR, 0.9);
      }
    },
  };
};

/** The roofed gate where a coffin waits for the priest. This one still does. */
export const lychgate: PieceMaker = () => ({
  width: 3.8,
  covers: [-1.8, 0],
  model(builder, { near }) {
    const eave = 2.4;
    for (const side of SIDES) {
      builder.at({ position: vec(side * 1.25, 0, -0.9) }, () =>
        stoneBox(builder, { width: 0.45, depth: 1.8, height: 0.8, course: 0.28 }),
      );
      for (const z of [-0.15, -1.65]) {
        timber(builder, vec(side * 1.25, 0.8, z), vec(side * 1.25, eave, z), 0.2);
        timber(builder, vec(side * 1.25, eave - 0.8, z), vec(side * 0.4, eave + 0.1, z), 0.13);
      }
    }
    timber(builder, vec(-1.5, eave, -0.1), vec(1.5, eave, -0.1), 0.2);
    builder.at({ position: vec(0, 0, -0.9) }, () =>
      roof(builder, { span: 2.8, length: 1.2, eave, rise: 1.5, decay: 0.15, roofing: SLATE }, near),
    );
    for (const x of [-0.5, 0.5]) block(builder, vec(x, 0, -1), vec(x, 0.5, -1), 0.3);
    timber(builder, vec(-0.9, 0.68, -1), vec(0.9, 0.68, -1), [0.36, 0.5]);
  },
});
