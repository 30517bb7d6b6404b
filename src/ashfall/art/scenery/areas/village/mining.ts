import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, spline, vec } from '../../../kit/curves.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { IRON, RAIL } from '../../materials.ts';
import { barrel, crate, HALF_GAUGE, oreCart } from '../../parts/haulage.ts';
import { lengthsOf, rope, SIDES, spread, timber, wheel } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

export const cart: PieceMaker = () => ({
  width: 1.4,
  covers: [-0.4, 0.4],
  model: (builder) => builder.at({ rotation: [0, builder.random.jitter(0.5), 0.05] }, () => oreCart(builder)),
});

/** A cart on rails that come in from the left and curve away toward the mine. */
export const track: PieceMaker = () => ({
  width: 1.4,
  covers: [-0.4, 0.4],
  model(builder, { ground }) {
    const line = spline([vec(-6.1, 0, 1.2), vec(), vec(2.3, 0, -3.3), vec(2.5, 0, -9.3), vec(1.5, 0, -17.3)]);
    const beside = (t: number, offset: number, lift: number) => {
      const heading = line(t + 0.01)
        .sub(line(t - 0.01))
        .normalize();
      const place = heading.cross(vec(0, offset)).add(line(t));
      return place.setY(ground(place.x, place.z) + lift);
    };
    builder.at({ position: vec(0, 0.06), rotation: [0, 0.45, 0.04] }, () => oreCart(builder));
    builder.detail(() => {
      for (const side of SIDES) {
        tube(builder, (t) => beside(t, side * HALF_GAUGE, 0.09), RAIL, { radius: 0.035, segments: 30, sides: 4 });
      }
      for (const t of spread(0.02, 0.9, 38))
        timber(builder, beside(t, -0.68, 0.01), beside(t, 0.68, 0.01), [0.1, 0.15]);
    });
  },
});

export const barrels: PieceMaker = () => ({
  width: 1.7,
  covers: [-0.3, 0.3],
  model(builder, { ground }) {
    const { random } = builder;
    for (const x of [-0.7, 0, 0.72].slice(random.pick([0, 0, 1]))) {
      const z = random.jitter(0.3);
      const store = random.pick([barrel, barrel, crate]);
      builder.at(
        { position: vec(x, ground(x, z) - 0.05, z), rotation: [random.jitter(0.06), random.jitter(0.6)] },
        () => store(builder),
      );
    }
  },
});

const HEADFRAME_HEIGHT = 7.4;

const ironBar = lengthsOf(IRON);

/** One of the two like faces of a headframe. */
function trestle(builder: MeshBuilder, face: number): void {
  const leg = (side: number, t: number) => vec(side * mix(1.9, 0.95, t), t * HEADFRAME_HEIGHT, face * mix(1.4, 0.8, t));
  const backstay = (t: number) => vec(mix(7.5, 0.9, t), t * HEADFRAME_HEIGHT, face);
  const hub = vec(face * 0.35, HEADFRAME_HEIGHT + 1.05, face * 0.5);
  timber(builder, backstay(-0.3), backstay(1), 0.3);
  for (const tier of [1, 2, 3]) timber(builder, leg(-1.3, tier / 3), backstay(tier / 3), 0.2);
  for (const side of SIDES) {
    timber(builder, leg(side, -0.3), leg(side, 1.04), 0.3);
    timber(builder, vec(side * 0.9, HEADFRAME_HEIGHT, face), hub, 0.16);
    for (const tier of [1, 2, 3]) {
      if (builder.random.chance(0.85)) timber(builder, leg(side, (tier - 1) / 3), leg(-side, tier / 3), 0.13);
    }
  }
  builder.at({ position: hub, rotation: [0, 0, face] }, () => wheel(builder, IRON, 1.25, 10));
  rope(builder, vec(0.7, 1.05).add(hub), vec(12, 0, face), 0.8, 0.03);
}

/** The winding gear over the mine's shaft, with crows above it. */
export const headframe: PieceMaker = () => ({
  width: 9,
  model(builder) {
    builder.at({ rotation: [0, 0.2], scale: 0.82 }, () => {
      for (const face of SIDES) trestle(builder, face);
      timber(builder, vec(-2.3, HEADFRAME_HEIGHT), vec(2, HEADFRAME_HEIGHT), [0.2, 2]);
      rod(builder, vec(-1.6, HEADFRAME_HEIGHT + 1), vec(-1.6, 4.6), IRON, { radius: 0.03 });
      ironBar(builder, vec(-1.6, 4.6), vec(-1.6, 3.8), 0.6);
    });
  },
  light(mount) {
    for (let i = 0; i < 8; i++) mount.sprite('crow', vec(3.8, 5.9 + i * 0.2, 3), 0.62, 0.5);
  },
});
