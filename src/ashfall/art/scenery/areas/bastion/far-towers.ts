// The keep in outline, as it is seen behind a level that has land.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { loft, polygon, type Ring } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { HEARTH } from '../../materials.ts';
import { pinnacle } from '../../parts/gothic.ts';
import { lengthsOf, rectangle, SIDES, spread } from '../../parts/joinery.ts';
import { crenellate } from './fortification.ts';
import { DARK_ASHLAR } from './materials.ts';
import { spire } from './towers.ts';

const mass = lengthsOf(DARK_ASHLAR);

/** The outline of a tower, with a light here and there. */
function farTower(builder: MeshBuilder, radius: number, height: number): void {
  const { random } = builder;
  const shaft: Ring[] = [
    [-8, radius * 1.5, radius * 1.5],
    [height * 0.3, radius, radius],
    [height - radius, radius, radius],
  ];
  loft(builder, shaft, DARK_ASHLAR, { columns: 8 });
  rod(builder, vec(0, height - radius * 1.6), vec(0, height), DARK_ASHLAR, {
    radius: [radius, radius * 1.3, radius * 1.3],
    segments: 2,
    sides: 8,
  });
  spire(builder, height - 0.1, radius * 1.1);
  for (const side of SIDES) pinnacle(builder, vec(side * radius * 1.15, height - 0.3), DARK_ASHLAR, radius * 1.7);
  for (let y = height - radius * 2.4; y > 2; y -= 2.4)
    if (random.chance(0.4))
      polygon(builder, rectangle(vec(random.jitter(radius * 0.4), y, radius * 1.1), 0.28, 0.75), HEARTH);
}

/** A length of wall, `half` to either side, that joins the next. */
export const farWall = (half: number, lowest: number, tallest: number) => (builder: MeshBuilder) => {
  const { random } = builder;
  const height = random.range(lowest, tallest);
  mass(builder, vec(0, -4), vec(0, height), [half * 2, 1]);
  crenellate(builder, vec(-half, height), vec(half, height));
  if (random.chance(0.55)) farTower(builder, random.range(0.8, 1.3), height + random.range(2, 5));
};

/** The Pale King's own house: towers that climb to one great spire, tied by bridges. */
export function citadel(builder: MeshBuilder): void {
  const { random } = builder;
  for (const x of spread(-9, 9, 9)) {
    const height = 13 - Math.abs(x) * 0.85 + random.jitter(1.2);
    builder.at({ position: vec(x + 7, 0, -4 - random.range(0, 2)) }, () => {
      farTower(builder, Math.abs(x) < 1 ? 1.5 : random.range(0.55, 0.95), height);
      mass(builder, vec(0, -8), vec(0, height * 0.5), [3, 1]);
      mass(builder, vec(0, height * 0.66), vec(-Math.sign(x) * 2.3 + 0.01, height * 0.8), 0.3);
    });
  }
}
