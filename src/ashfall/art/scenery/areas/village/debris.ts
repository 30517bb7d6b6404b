// Pieces that suit any lane, the foreground too.
import { vec } from '../../../kit/curves.ts';
import { TIMBER } from '../../materials.ts';
import { palings, wheel } from '../../parts/joinery.ts';
import { block } from '../../parts/masonry.ts';
import { bough, tuft } from '../../parts/plants.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

export const fence: PieceMaker = (random) => {
  const half = random.range(1.2, 1.9);
  const skew = random.jitter(0.35);
  return {
    width: half * 2,
    model(builder, { ground }) {
      const [from, to] = [-1, 1].map((side) => vec(side * half, ground(side * half, side * skew), side * skew));
      palings(builder, from, to, 1.1);
    },
  };
};

export const tree: PieceMaker = (random) => {
  const length = random.range(2.5, 3.6);
  const heading = vec(random.jitter(0.2), 1);
  return {
    width: 1.5,
    model: (builder) => bough(builder, { from: vec(0, -0.5), heading, length, radius: length * 0.09, forks: 4 }),
  };
};

/** A cartwheel, half sunk among grass. */
export const cartwheel: PieceMaker = () => ({
  width: 1.4,
  model(builder) {
    const { random } = builder;
    builder.at({ position: vec(0, 0.2), rotation: [-0.7, random.jitter(0.5)] }, () => wheel(builder, TIMBER, 0.62, 10));
    builder.detail(() => {
      for (let i = 0; i < 6; i++) tuft(builder, vec(random.jitter(0.9), 0, random.jitter(0.3)), 0.5);
    });
  },
});

/** Fallen blocks, and a thorn bush growing from them. */
export const rubble: PieceMaker = () => ({
  width: 2,
  model(builder, { ground }) {
    const { random } = builder;
    bough(builder, { from: vec(0, -0.1), heading: vec(random.jitter(0.3), 1), length: 0.33, radius: 0.02, forks: 3 });
    for (let i = 0; i < 10; i++) {
      const position = vec(random.jitter(1), 0, random.jitter(0.35));
      position.y = ground(position.x, position.z) + random.range(-0.03, 0.06);
      builder.at({ position, rotation: [random.jitter(0.5), random.jitter(2), random.jitter(0.5)] }, () =>
        block(builder, vec(-random.range(0.1, 0.25)), vec(0.15), [random.range(0.12, 0.24), 0.22]),
      );
    }
  },
});
