import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { DARKNESS, IRON, SLATE, STATUE } from '../../materials.ts';
import { lengthsOf, rectangle, SIDES, spread } from '../../parts/joinery.ts';
import { block, levelAt, masonry, stoneBox } from '../../parts/masonry.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

const VAULT = { width: 3, depth: 3, height: 2.7, course: 0.4 };
const PORCH = { depth: 0.9, floor: 0.36, rise: 1.1, eave: 1.85 };
const DOOR = { width: 1.1, height: 1.9 };

const carved = lengthsOf(STATUE);
const slab = lengthsOf(SLATE);

function roof(builder: MeshBuilder): void {
  const { height, depth } = VAULT;
  const { eave, rise } = PORCH;
  const length = depth + PORCH.depth;
  const middle = -length / 2;
  const peak = height + 0.15 + rise;
  block(builder, vec(0, height - 0.12, middle), vec(0, height + 0.15, middle), [eave * 2 - 0.2, length]);
  builder.at({ position: vec(0, 0, -0.15) }, () => {
    for (const [left, right] of [
      [-eave, 0],
      [0, eave],
    ]) {
      const top = (x: number) => peak - (Math.abs(x) / eave) * rise;
      masonry(builder, { left, right, top, bottom: levelAt(height + 0.15), course: 0.3 });
    }
  });
  for (const side of SIDES)
    slab(builder, vec(0, peak, middle), vec(side * (eave + 0.15), height + 0.1, middle), [0.18, length + 0.3]);
  carved(builder, vec(0, peak, -0.1), vec(0, peak + 1.1, -0.1), 0.14);
  carved(builder, vec(-0.32, peak + 0.75, -0.1), vec(0.32, peak + 0.75, -0.1), 0.13);
}

/** Something has pushed it open from inside. */
function grille(builder: MeshBuilder): void {
  const bar = { radius: 0.02, sides: 3 };
  for (const x of spread(0, DOOR.width * 0.8, 6)) rod(builder, vec(x, 0), vec(x, DOOR.height - 0.1), IRON, bar);
  for (const y of [0.25, 1.5]) rod(builder, vec(0, y), vec(DOOR.width * 0.8, y), IRON, bar);
}

function vault(builder: MeshBuilder): void {
  const { floor } = PORCH;
  const door = -PORCH.depth + 0.12;
  builder.at({ position: vec(0, 0, -PORCH.depth - VAULT.depth / 2) }, () => stoneBox(builder, VAULT));
  for (const step of [0, 1])
    block(builder, vec(0, -0.5, -0.5), vec(0, floor / (1 + step), -0.5), [3.4 + step * 0.5, 1.1 + step * 0.6]);
  polygon(builder, rectangle(vec(0, floor + DOOR.height / 2, door), DOOR.width, DOOR.height), DARKNESS);
  for (const side of SIDES) {
    const x = side * 1.25;
    rod(builder, vec(x, floor, -0.3), vec(x, VAULT.height, -0.3), STATUE, { radius: [0.2, 0.16], sides: 8 });
    for (const y of [floor, VAULT.height - 0.3]) carved(builder, vec(x, y, -0.3), vec(x, y + 0.18, -0.3), 0.48);
    carved(builder, vec(side * 0.65, floor, door), vec(side * 0.65, floor + DOOR.height, door), 0.2);
  }
  builder.at({ position: vec(-DOOR.width / 2, floor, door + 0.1), rotation: [0, -0.9, -0.08] }, () => grille(builder));
  roof(builder);
}

/** A family's vault, with a porch. Its foot is at the front of the porch. */
export const tomb: PieceMaker = (random) => {
  const scale = vec(random.pick(SIDES) * random.range(0.75, 1.05), random.range(0.85, 1.25), 1);
  return {
    width: 4 * Math.abs(scale.x),
    covers: [-VAULT.depth - PORCH.depth, 0],
    model: (builder) => builder.at({ scale }, () => vault(builder)),
  };
};
