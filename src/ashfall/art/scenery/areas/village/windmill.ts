import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { loft, polygon, turned } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { DARKNESS, HEARTH, MORTAR, SLATE, TIMBER } from '../../materials.ts';
import { around, hoop, neighbours, plank, rag, rectangle, spaced, spread, timber } from '../../parts/joinery.ts';
import { block } from '../../parts/masonry.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

const TOWER = { height: 5.2, foot: 1.75, head: 1.15, course: 0.44 };
const SAIL = { length: 3.9, bare: 0.8, breadth: 0.95 };

const radiusAt = (y: number): number => TOWER.foot + ((TOWER.head - TOWER.foot) * y) / TOWER.height;

function tower(builder: MeshBuilder): void {
  const { height, course } = TOWER;
  const core = turned([-2, radiusAt(-2)], [height, radiusAt(height)]);
  loft(builder, core, MORTAR, { columns: 10 });
  builder.detail(() => {
    spaced(-course, height - course / 2, course).forEach((y, row) => {
      const front = spread(-0.3, 0.3, 9).map((t) => hoop(y, radiusAt(y))(t + (row % 2) * 0.035));
      for (const [from, to] of neighbours(front)) block(builder, from, to, [course - 0.04, 0.2]);
    });
  });
  polygon(builder, rectangle(vec(0.2, 0.7, radiusAt(0) + 0.12), 0.8, 1.7), DARKNESS);
  polygon(builder, rectangle(vec(-0.3, 3, radiusAt(2.7) + 0.12), 0.3, 0.55), HEARTH);
  rod(builder, vec(0, height), vec(0.1, height + 1.6), SLATE, { radius: [TOWER.head + 0.35, 0.05], sides: 9 });
}

/** A lattice along +y, which has lost some of its bars. */
function sail(builder: MeshBuilder, length: number): void {
  const { bare, breadth } = SAIL;
  timber(builder, vec(), vec(0, length), 0.16);
  for (const x of [breadth / 2, breadth]) plank(builder, vec(x, bare), vec(x, length - x * 0.3), 0.06);
  for (const y of spaced(bare, length - 0.2, 0.36)) {
    if (builder.random.chance(0.8)) plank(builder, vec(-0.15, y), vec(breadth + 0.1, y), 0.06);
  }
}

/** A stone tower mill with one sail snapped, for the far lanes. */
export const windmill: PieceMaker = (random) => {
  const stopped = random.range(0.5, 1);
  return {
    width: 8,
    model(builder) {
      const hub = vec(0, TOWER.height + 0.2, TOWER.foot + 0.1);
      builder.at({ rotation: [0, -0.25] }, () => {
        tower(builder);
        rod(builder, vec(0, hub.y), vec(0, 0, 0.3).add(hub), TIMBER, { radius: 0.22, sides: 6 });
        around(4).forEach((angle, i) => {
          const length = SAIL.length * (i === 2 ? 0.55 : 1);
          builder.at({ position: hub, rotation: [0, 0, stopped + angle] }, () => sail(builder, length));
        });
        for (const out of [2, 3.1])
          rag(builder, vec(-Math.sin(stopped) * out, Math.cos(stopped) * out).add(hub), 0.6, 1.5);
      });
    },
  };
};
