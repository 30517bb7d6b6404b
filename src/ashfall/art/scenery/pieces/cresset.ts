import type { MeshBuilder } from '../../kit/builder.ts';
import { spline, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { hash } from '../../kit/noise.ts';
import { loft } from '../../kit/surfaces.ts';
import { tube } from '../../kit/tubes.ts';
import { CHARRED, IRON } from '../materials.ts';
import { around, hoop } from '../parts/joinery.ts';
import { CRESSET } from '../props.ts';
import { boneHeap, skull } from '../underground/crypt/bones.ts';
import { BONE } from '../underground/materials.ts';
import type { PieceMaker } from './piece.ts';

/** Metres: the height of the basket's floor, and that at which the legs cross. */
const BASKET = CRESSET.y - 0.22;
const WAIST = 0.82;
/** The radii of a long bone, from knuckle to knuckle. */
const SHANK = [0.07, 0.04, 0.028, 0.026, 0.028, 0.036, 0.062];

/** Three long bones, crossed and bound with iron, and a collar of skulls. */
function stand(builder: MeshBuilder): void {
  for (const angle of around(3)) {
    builder.at({ rotation: [0, angle + 0.5] }, () => {
      const leg = spline([vec(0.4, -0.03), vec(0.2, 0.42, 0.03), vec(0.01, WAIST, 0.05), vec(-0.17, BASKET, 0.02)]);
      tube(builder, leg, BONE, { radius: SHANK, segments: 12, sides: 6 });
    });
  }
  builder.detail(() => {
    for (const y of [-0.04, 0, 0.04])
      tube(builder, hoop(WAIST + y, 0.085), IRON, { radius: 0.017, segments: 8, sides: 4 });
    for (const angle of [-1.25, 0, 1.25])
      builder.at({ rotation: [0, angle] }, () => skull(builder, vec(0, BASKET - 0.2, 0.17), 0.1));
    boneHeap(builder, vec(0, 0, -0.1), 0.36);
  });
}

/** Its bars curl outward, like a crown's. */
function basket(builder: MeshBuilder): void {
  loft(
    builder,
    [
      [-0.05, 0.04, 0.04],
      [0, 0.2, 0.2],
      [0.05, 0.23, 0.23],
    ],
    IRON,
  );
  around(10).forEach((angle, i) => {
    const bar = spline([vec(0.2, 0), vec(0.29, 0.14), vec(0.26, 0.33), vec(0.37, 0.48 + (i % 2) * 0.1)]);
    builder.at({ rotation: [0, angle] }, () => {
      tube(builder, bar, IRON, { radius: [0.018, 0.018, 0.015, 0.003], segments: 5, sides: 3 });
      rock(builder, vec(0.06 + (i % 3) * 0.05, 0.2 - (i % 3) * 0.05), CHARRED, {
        size: vec(0.08, 0.06, 0.08),
        columns: 4,
        rows: 3,
      });
    });
  });
  tube(builder, hoop(0.3, 0.268), IRON, { radius: 0.016, segments: 12, sides: 3 });
}

/** An iron fire-basket on a stand of bones. */
export const cresset: PieceMaker = () => ({
  width: 0.9,
  model(builder) {
    stand(builder);
    builder.at({ position: vec(0, BASKET) }, () => basket(builder));
  },
  light(mount) {
    const fire = mount.from(vec(0, CRESSET.y));
    const scatter = (i: number, axis: number) => (hash(i, axis) * 2 - 1) * 0.1;
    fire.lamp(vec(0, 0.35, 0.7), 7.5, 0.0022);
    for (let i = 0; i < 4; i++) {
      const height = 1 + i * 0.1;
      fire.sprite('flame', vec(scatter(i, 0), height / 2 - 0.18, scatter(i, 1)), 0.66, height);
    }
    for (let i = 0; i < 24; i++) fire.sprite('ember', vec(scatter(i, 2) * 2, 0, scatter(i, 3) * 2), 0.03, 0.08);
  },
});
