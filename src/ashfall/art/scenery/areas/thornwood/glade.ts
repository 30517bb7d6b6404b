// The Heartwood: thistles, and a ring of thorn.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, spline, TAU, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { leafCard } from '../../parts/foliage.ts';
import { around, onDial, SIDES, spread } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { cane } from './growth.ts';
import { beard } from './leafage.ts';
import { BLOOM, BRAMBLE, CANE, FLORETS, THISTLE_LEAF, THISTLE_STALK, THORN } from './materials.ts';

/** A spiny bulb under a violet brush. `size` is the bulb's radius. */
function flower(builder: MeshBuilder, place: Vector3, size: number): void {
  rock(builder, place, THISTLE_STALK, { size: vec(size, size, size), round: 1, columns: 5, rows: 3 });
  const neck = vec(0, size * 0.6).add(place);
  rod(builder, neck, vec(0, size * 1.2).add(neck), BLOOM, { radius: [size * 0.5, size * 0.95], sides: 5 });
  for (const angle of [-0.45, 0, 0.45])
    leafCard(builder, FLORETS, { cutout: 'grass', root: neck, reach: onDial(angle, size * 2.8), width: size * 2.4 });
}

/** No taller than `height`. */
export function thistle(builder: MeshBuilder, foot: Vector3, height: number): void {
  const { random } = builder;
  const size = 0.025 + height * 0.035;
  const head = vec(random.jitter(height * 0.22), height - size * 3, random.jitter(0.1)).add(foot);
  rod(builder, foot, head, THISTLE_STALK, { radius: [size * 0.35, size * 0.2], sides: 3 });
  flower(builder, head, size);
  for (const [i, t] of spread(0, 0.6, 4).entries()) {
    const reach = onDial(SIDES[i % 2] * random.range(0.7, 1.1), height * 0.5 * (1 - t * 0.7));
    leafCard(builder, THISTLE_LEAF, { cutout: 'fern', root: foot.clone().lerp(head, t), reach, width: height * 0.22 });
  }
}

export const thistles: PieceMaker = (choices) => {
  const tallest = choices.range(1.2, 2);
  return {
    width: 1.8,
    model(builder, { ground }) {
      const { random } = builder;
      builder.detail(() => {
        for (const x of spread(-0.8, 0.8, 6)) {
          const z = random.jitter(0.4);
          thistle(builder, vec(x, ground(x, z), z), tallest * random.range(0.55, 1) * (1 - x * x * 0.4));
        }
      });
    },
  };
};

/** Three canes twisted together, with thorns as long as a forearm. */
function plait(builder: MeshBuilder, path: Path): void {
  const { random } = builder;
  for (const phase of around(3)) {
    const strand: Path = (t) =>
      vec(Math.sin(t * TAU * 2.2 + phase), 0, Math.cos(t * TAU * 2.2 + phase))
        .multiplyScalar(0.36 * (1 - t * 0.7))
        .add(path(t));
    tube(builder, strand, CANE, { radius: [0.3, 0.17, 0.12, 0.03], segments: 20, sides: 5 });
    builder.detail(() => {
      for (const t of spread(0.1, 0.95, 11)) {
        const base = strand(t + random.jitter(0.03));
        const point = vec(random.jitter(1), random.range(-0.2, 0.7), random.jitter(0.4)).setLength(0.85 - t * 0.4);
        rod(builder, base, point.add(base), THORN, { radius: [0.085, 0.002], sides: 3 });
      }
    });
  }
}

/** A pointed arch of thorn, in flower. */
export const briarArch: PieceMaker = (choices) => {
  const half = choices.range(1.9, 2.2);
  const height = choices.range(4.6, 5.6);
  return {
    width: half * 2 + 0.8,
    covers: [-0.4, 0.4],
    model(builder, { ground }) {
      const { random } = builder;
      for (const side of SIDES) {
        const foot = vec(side * half, ground(side * half, 0) - 0.4);
        const knots = [vec(1.05, 0.4), vec(0.7, 0.75), vec(0, 1), vec(-0.55, 1.16)];
        const path = spline([foot, ...knots.map((knot) => knot.multiply(vec(side * half, height)))]);
        plait(builder, path);
        builder.detail(() => {
          for (const t of spread(0.25, 0.8, 4)) flower(builder, random.offset(0.3).add(path(t)).setZ(0.5), 0.11);
          for (const t of [0.55, 0.68]) beard(builder, path(t), random.range(0.8, 1.6));
          cane(builder, foot, vec(side * 1.8, 0, 0.4).add(foot), random.range(1.4, 2.2));
          leafCard(builder, BRAMBLE, {
            cutout: 'bramble',
            root: vec(0, 0.3, 0.5).add(foot),
            reach: vec(0, 1.9),
            width: 2.2,
          });
        });
      }
    },
    light: (mount) => mount.lamp(vec(0, 2, 1), 2, 0.002, 'violet'),
  };
};

/** Part of the hedge that closes the glade. */
export function farBriar(builder: MeshBuilder): void {
  const { random } = builder;
  cane(builder, vec(-2.5, -0.5), vec(2.5, -0.5), random.range(2.5, 5.5));
  for (const x of [-0.8, 0.8])
    leafCard(builder, BRAMBLE, {
      cutout: 'bramble',
      root: vec(x, -0.4),
      reach: vec(x, random.range(3, 4.5)),
      width: 4,
    });
}
