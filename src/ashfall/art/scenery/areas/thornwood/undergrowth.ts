// The wood's lesser pieces. All but the stones and the arch suit the foreground too.
import { compass, spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { tube } from '../../../kit/tubes.ts';
import { leafCard } from '../../parts/foliage.ts';
import { SIDES, spread } from '../../parts/joinery.ts';
import { creeper } from '../../parts/plants.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { brackets, cane, clump, fern, toadstool, vine } from './growth.ts';
import { BRAMBLE, CAPS, CRAG, CROWNS, GILLS, IVY, MOSSY_BARK, OLD_BARK, SUNKEN_STONE } from './materials.ts';

export const thicket: PieceMaker = (choices) => {
  const half = choices.range(1, 1.9);
  const height = choices.range(1.1, 2);
  return {
    width: half * 2,
    model(builder, { ground }) {
      const { random } = builder;
      const rooted = (x: number, z = random.jitter(0.5)) => vec(x, ground(x, z) - 0.1, z);
      for (const x of spread(-half * 0.7, half * 0.7, 5)) {
        cane(
          builder,
          rooted(x),
          rooted(x + random.pick(SIDES) * random.range(0.9, 1.7)),
          height * random.range(0.55, 1),
        );
        for (const side of SIDES) {
          const reach = vec(side * random.range(0, 0.5), height * random.range(0.5, 0.8));
          leafCard(builder, BRAMBLE, { cutout: 'bramble', root: rooted(x + side * 0.2), reach, width: 1.2 });
        }
      }
    },
  };
};

export const bracken: PieceMaker = () => ({
  width: 2.2,
  model(builder, { ground }) {
    const { random } = builder;
    for (const x of spread(-0.9, 0.9, 4)) {
      const z = random.jitter(0.4);
      fern(builder, vec(x, ground(x, z), z), random.range(0.55, 0.9));
    }
  },
});

/** As tall as a man's chest, and lit from within. */
export const toadstools: PieceMaker = (choices) => {
  const tallest = choices.range(0.9, 1.5);
  const skin = choices.pick(CAPS);
  return {
    width: 1.8,
    model(builder, { ground }) {
      const { random } = builder;
      for (let i = 0; i < 7; i++) {
        const [x, z] = [SIDES[i % 2] * Math.sqrt(i) * 0.36, random.jitter(0.25) + i * 0.05];
        toadstool(builder, vec(x, ground(x, z), z), tallest * 0.74 ** i, skin);
      }
    },
    light: (mount) => mount.lamp(vec(0, tallest * 0.5, 0.5), 1.3, 0.004, 'cold'),
  };
};

/** Fallen, and going back to the ground. */
export const log: PieceMaker = (choices) => {
  const half = choices.range(1.5, 2.2);
  const girth = choices.range(0.26, 0.4);
  return {
    width: half * 2,
    covers: [-girth, girth],
    model(builder, { ground }) {
      const { random } = builder;
      const path = spline(
        spread(-half, half, 3).map((x) => vec(x, ground(x, 0) + girth * random.range(0.4, 1.1), random.jitter(0.3))),
      );
      const radius = [0.3, 1.15, 1, 1, 0.95, 0.9, 0.9, 0.8, 0.2].map((share) => share * girth);
      tube(builder, path, MOSSY_BARK, { radius, segments: 14, sides: 8 });
      for (const t of [0.25, 0.7]) {
        const stub = spline([path(t), vec(random.jitter(0.5), girth * 2.4, -0.2).add(path(t))]);
        tube(builder, stub, OLD_BARK, { radius: [girth * 0.35, 0.03], segments: 1 });
      }
      builder.detail(() => {
        brackets(builder, path(0.5).add(vec(0, -0.05, girth * 0.8)), 2);
        fern(builder, vec(half * 0.6, ground(half * 0.6, 0.5), 0.5), 0.6);
      });
    },
  };
};

export const boulder: PieceMaker = (choices) => {
  const size = vec(choices.range(0.7, 1.3), choices.range(0.5, 0.95), choices.range(0.6, 0.9));
  return {
    width: size.x * 2,
    covers: [-size.z, size.z],
    model(builder) {
      rock(builder, vec(0, size.y * 0.3), CRAG, { size, round: 0.85, columns: 10, rows: 6 });
      rock(builder, vec(size.x, 0, size.z * 0.6), CRAG, { size: size.clone().multiplyScalar(0.4), round: 0.9 });
      fern(builder, vec(-size.x, 0, size.z * 0.6), 0.6);
    },
  };
};

/** A standing stone, older than the road. Foxfire grows in the spiral that is cut in it. */
export const menhir: PieceMaker = (choices) => {
  const height = choices.range(2.3, 3.3);
  return {
    width: 1.6,
    covers: [-0.4, 0.4],
    model(builder) {
      builder.at({ rotation: [0, builder.random.jitter(0.3), builder.random.jitter(0.12)] }, () => {
        const size = vec(0.6, height * 0.56, 0.3);
        rock(builder, vec(0, height * 0.44), SUNKEN_STONE, { size, round: 0.5, columns: 10, rows: 8 });
        const spiral = (t: number) =>
          vec(Math.sin(t * 16) * t * 0.3, height * 0.62 + Math.cos(t * 16) * t * 0.34, 0.32);
        builder.detail(() => {
          tube(builder, spiral, GILLS, { radius: 0.014, segments: 30, sides: 3 });
          creeper(builder, vec(0.3, 0, 0.34), height * 0.5, () => 0, IVY);
        });
      });
    },
  };
};

/** Two trunks that have grown together over the way on, wound with thorns. */
export const thornArch: PieceMaker = () => ({
  width: 7,
  covers: [-0.7, 0.7],
  model(builder, { ground }) {
    const { random } = builder;
    for (const side of SIDES) {
      const knots = [vec(2.5, -0.6), vec(2.1, 1.2), vec(1.8, 2.9), vec(0.5, 4.1, 0.25), vec(-1.3, 4.8), vec(-3, 6.4)];
      const path = spline(knots.map((knot) => knot.multiply(vec(side, 1, side))));
      tube(builder, path, OLD_BARK, { radius: [0.95, 0.52, 0.44, 0.36, 0.27, 0.12], segments: 16, sides: 9 });
      const winding = (t: number) =>
        compass(t * 26)
          .multiplyScalar(0.66 - t * 0.4)
          .add(path(t * 0.8));
      tube(builder, winding, MOSSY_BARK, { radius: [0.11, 0.04], segments: 40, sides: 4 });
      for (const x of spread(2, 3.4, 3).map((across) => across * side))
        cane(builder, vec(x, ground(x, 0.7), 0.7), vec(x + side * 1.3, ground(x, 0) - 0.2), random.range(1.2, 2.4));
      for (const t of [0.6, 0.78, 0.95])
        clump(builder, path(t).add(vec(0, 0.5)), CROWNS[3], { radius: 1.1, sprays: 8 });
      builder.detail(() => {
        for (const t of [0.5, 0.6]) vine(builder, path(t), random.range(0.6, 1.3));
        toadstool(builder, vec(side * 1.7, 0, 0.9), 0.8, CAPS[1]);
      });
    }
  },
  light: (mount) => mount.lamp(vec(0, 1, 0.6), 2.5, 0.003, 'cold'),
});
