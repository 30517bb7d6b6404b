import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, vec } from '../../kit/curves.ts';
import { loft, polygon } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { lengthsOf, rectangle, rope, SIDES, timber, wheel } from '../joinery.ts';
import { block } from '../masonry.ts';
import { DARKNESS, IRON, SLATE } from '../materials.ts';
import type { PieceMaker } from './piece.ts';
import { roof } from './roof.ts';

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

function belfry(builder: MeshBuilder, floor: number): void {
  const top = floor + 1.7;
  for (const x of SIDES)
    for (const z of SIDES) block(builder, vec(x * 0.85, floor, z * 0.85), vec(x * 0.85, top, z * 0.85), 0.45);
  for (const y of [floor, top]) block(builder, vec(0, y - 0.12), vec(0, y + 0.12), 2.5);
  const bell = [
    [floor + 0.5, 0.45, 0.45],
    [floor + 0.8, 0.3, 0.3],
    [floor + 1.2, 0.22, 0.22],
    [top, 0.02, 0.02],
  ] as const;
  loft(builder, bell, IRON, { columns: 8 });
  rod(builder, vec(0, top), vec(0.1, top + 1), SLATE, { radius: [1.6, 0.8], sides: 8 });
  rod(builder, vec(0.1, top + 1), vec(0.35, top + 3.6), SLATE, { radius: [0.8, 0.02], sides: 8 });
}

/** A nave and a leaning bell tower, for the far lanes. */
export const chapel: PieceMaker = () => ({
  width: 9,
  covers: [-4, 0],
  model(builder, { near }) {
    const tower = 5;
    builder.at({ position: vec(-3, 0, -1.1), rotation: [0, 0.25, -0.02] }, () => {
      block(builder, vec(0, -2), vec(0, tower), 2.2);
      for (const side of SIDES) block(builder, vec(side * 1.45, -1, 0.9), vec(side * 0.95, tower - 1, 0.9), 0.5);
      polygon(builder, rectangle(vec(0, 3.4, 1.3), 0.3, 1.2), DARKNESS);
      belfry(builder, tower);
    });
    builder.at({ position: vec(1, 0, -2) }, () => {
      block(builder, vec(-3, 0.5), vec(3, 0.5), [5, 3.4]);
      for (const x of [-1.4, 0.3, 2]) {
        block(builder, vec(x + 0.85, -1, 2.2), vec(x + 0.85, 2.6, 1.7), 0.4);
        polygon(builder, rectangle(vec(x, 1.8, 2.05), 0.45, 1.3), DARKNESS);
      }
      const shape = { span: 3.6, length: 6, eave: 3, rise: 2.3, decay: 0.4 };
      builder.at({ rotation: [0, Math.PI / 2] }, () => roof(builder, shape, near));
    });
  },
});
