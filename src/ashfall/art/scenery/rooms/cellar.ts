// Vaulted stores, with a grating to the street.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { polygon } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { FLAGSTONE, IRON, OLD_STONE, STONE } from '../materials.ts';
import { ashenFigure } from '../parts/figures.ts';
import { lengthsOf, neighbours, onDial, rag, rectangle, SIDES, spread, timber } from '../parts/joinery.ts';
import { levelAt, masonry, stoneBox } from '../parts/masonry.ts';
import type { Glow } from '../shading/glows.ts';
import { HAZE } from '../underground/materials.ts';
import { pitLamp, stores } from '../underground/mine/gear.ts';
import { cask, shelves } from './furniture.ts';
import type { Bay, Room } from './room.ts';

const GRATING = { width: 1.1, height: 0.55 };
const SPRING = 1.7;

const stone = lengthsOf(STONE);

const crownOf = ({ height }: Bay): number => Math.min(height - 0.3, 3.3);
const lampOf = (bay: Bay) => vec(0.7, crownOf(bay) - 0.9, 0.95);
const hasLamp = ({ index }: Bay): boolean => index % 2 === 0;

/** A flattened arch on square piers, a little out from the wall. */
function vault(builder: MeshBuilder, bay: Bay): void {
  const { width, index, count } = bay;
  const half = width / 2;
  const size = vec(half - 0.15, Math.max(0.3, crownOf(bay) - SPRING));
  const ring = spread(-Math.PI / 2, Math.PI / 2, 12).map((angle) =>
    onDial(angle, 1)
      .multiply(size)
      .add(vec(0, SPRING, 0.4)),
  );
  for (const [from, to] of neighbours(ring)) stone(builder, from.clone().lerp(to, 0.03), to, [0.32, 0.8]);
  for (const x of index === count - 1 ? [-half, half] : [-half]) {
    builder.at({ position: vec(x, 0, 0.4) }, () =>
      stoneBox(builder, { width: 0.55, depth: 0.75, height: SPRING, course: 0.32 }),
    );
    stone(builder, vec(x - 0.4, SPRING, 0.42), vec(x + 0.4, SPRING, 0.42), [0.14, 0.95]);
  }
}

function grating(builder: MeshBuilder, y: number): void {
  const { width, height } = GRATING;
  polygon(builder, rectangle(vec(0, y, 0.11), width, height), HAZE);
  for (const x of spread(-width / 2, width / 2, 7))
    rod(builder, vec(x, y - height / 2, 0.15), vec(x, y + height / 2, 0.15), IRON, { radius: 0.024 });
  for (const side of SIDES) {
    const edge = y + side * (height / 2 + 0.05);
    stone(builder, vec(-width * 0.65, edge, 0.1), vec(width * 0.65, edge, 0.1), [0.13, 0.3]);
  }
}

function casks(builder: MeshBuilder): void {
  for (const x of [-0.85, 0, 0.85]) cask(builder, vec(x, 0.55, 0.6), 0.42);
  for (const x of [-0.43, 0.43]) if (builder.random.chance(0.8)) cask(builder, vec(x, 1.27, 0.6), 0.42);
  timber(builder, vec(-1.3, 0.08, 0.9), vec(1.3, 0.08, 0.9), 0.16);
}

function larder(builder: MeshBuilder): void {
  shelves(builder, 2, [0.6, 1.15, 1.7]);
  rag(builder, vec(0.9, 1.7, 0.4), 0.4, 0.7);
}

/** Someone hid here. */
function refuge(builder: MeshBuilder): void {
  stores(builder, -1.1, 0.2, (x) => vec(x, 0, 0.6));
  builder.at({ position: vec(0.85, 0, 0.7), rotation: [0, -0.4] }, () => ashenFigure(builder, 'kneeling'));
}

const CONTENTS = [casks, refuge, larder, casks, larder];

export const CELLAR: Room = {
  bayWidth: 3.4,
  depth: 3,
  floor: FLAGSTONE,
  lining: OLD_STONE,
  model(builder, bay) {
    const { width, height, index } = bay;
    const wall = { left: -width / 2, right: width / 2, bottom: levelAt(0), top: levelAt(height) };
    masonry(builder, { ...wall, course: 0.3, material: OLD_STONE });
    builder.detail(() => {
      vault(builder, bay);
      CONTENTS[index % CONTENTS.length](builder);
      if (hasLamp(bay)) pitLamp(builder, lampOf(bay), 0.9);
      else grating(builder, crownOf(bay) - 0.75);
    });
  },
  light(mount, bay) {
    if (!hasLamp(bay)) return;
    mount.lamp(vec(0, 0, 0.3).add(lampOf(bay)), 2.2, 0.003, 'tallow');
    mount.sprite('glow', vec(0, 0, 0.15).add(lampOf(bay)), 0.2, 0.26, 'tallow');
  },
  glows: (bay): Glow[] => [
    hasLamp(bay) ? { kind: 'flame', place: lampOf(bay), power: 1.2 } : { kind: 'day', place: vec(0, 2, 1.1), power: 2 },
  ],
};
