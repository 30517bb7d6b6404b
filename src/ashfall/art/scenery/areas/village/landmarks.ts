import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, vec } from '../../../kit/curves.ts';
import { loft, polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { DARKNESS, IRON, SLATE, STONE } from '../../materials.ts';
import { lengthsOf, rectangle, rope, SIDES, timber, wheel } from '../../parts/joinery.ts';
import { block, stoneBox } from '../../parts/masonry.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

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

/** A roofless wall of pointed windows, which the sky shines through. It crumbles toward its far end. */
function arcade(builder: MeshBuilder): void {
  const bay = 1.45;
  block(builder, vec(0, -0.4), vec(bay * 3, -0.4), [3, 0.5]);
  for (let i = 0; i <= 3; i++) {
    const x = i * bay;
    const height = i < 3 ? 4.4 - i * 0.35 : 2.7;
    block(builder, vec(x, 0), vec(x, height), [0.5, 0.6]);
    block(builder, vec(x, -1, 0.8), vec(x, height - 1.2, 0.3), 0.32);
    rod(builder, vec(x, height), vec(x, height + (i < 3 ? 0.8 : 0.25)), STONE, { radius: [0.24, 0.02] });
    if (i === 3) continue;
    const apex = vec(x + bay / 2, 3.6);
    for (const side of i < 2 ? SIDES : [-1]) block(builder, vec(apex.x + side * 0.62, 2.6), apex, [0.3, 0.5]);
    if (i < 2) block(builder, vec(x, 3.65), vec(x + bay, 3.6), [0.45, 0.5]);
    if (i < 2) block(builder, vec(apex.x, 1), apex, 0.09);
  }
}

/** A leaning bell tower and what is left of the nave, for the far lanes. */
export const chapel: PieceMaker = () => ({
  width: 7,
  covers: [-2.2, 0],
  model(builder) {
    const height = 4.6;
    builder.at({ position: vec(-2.3, 0, -1.1), rotation: [0, 0.2, -0.02] }, () => {
      stoneBox(builder, { width: 2.1, depth: 2.1, height, course: 0.45 });
      block(builder, vec(0, -2), vec(0, 0), 2.3);
      for (const side of SIDES) block(builder, vec(side * 1.45, -1, 0.9), vec(side * 0.95, height - 1, 0.9), 0.5);
      polygon(builder, rectangle(vec(0, 3.1, 1.2), 0.3, 1.2), DARKNESS);
      belfry(builder, height);
    });
    builder.at({ position: vec(-1.1, 0, -0.8) }, () => arcade(builder));
  },
});
