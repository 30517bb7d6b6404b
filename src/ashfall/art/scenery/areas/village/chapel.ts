import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { DARKNESS, SLATE, STONE } from '../../materials.ts';
import { bellShape } from '../../parts/bell.ts';
import { rectangle, SIDES } from '../../parts/joinery.ts';
import { block, stoneBox } from '../../parts/masonry.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

function belfry(builder: MeshBuilder, floor: number): void {
  const top = floor + 1.7;
  for (const x of SIDES)
    for (const z of SIDES) block(builder, vec(x * 0.85, floor, z * 0.85), vec(x * 0.85, top, z * 0.85), 0.45);
  for (const y of [floor, top]) block(builder, vec(0, y - 0.12), vec(0, y + 0.12), 2.5);
  builder.at({ position: vec(0, floor + 0.5) }, () => bellShape(builder, 1));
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
