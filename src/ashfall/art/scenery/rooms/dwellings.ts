// Rooms that were left in the middle of a meal.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { rod } from '../../kit/tubes.ts';
import type { LightMount } from '../cards.ts';
import { FLOORBOARD, IRON, PLANK, PLASTERS } from '../materials.ts';
import { ashenFigure } from '../parts/figures.ts';
import { plank, SIDES, spaced, spread, timber, wheel } from '../parts/joinery.ts';
import {
  bed,
  candle,
  cask,
  chair,
  chandelier,
  fireplace,
  kindleCandle,
  kindleChandelier,
  kindleFireplace,
  pot,
  shelves,
  table,
} from './furniture.ts';
import type { Bay, Room } from './room.ts';
import { backWall, joists, type Opening } from './wainscot.ts';

/** What one bay is given over to. */
interface Corner {
  opening: Opening;
  model(builder: MeshBuilder, bay: Bay): void;
  light?(mount: LightMount, bay: Bay): void;
}

const TABLE = { size: vec(1.7, 0.78, 0.8), z: 1.1 };
const WICK = vec(0.25, TABLE.size.y + 0.24, TABLE.z);

const HEARTH: Corner = {
  opening: 'none',
  model: (builder, { height }) => fireplace(builder, height),
  light: kindleFireplace,
};

/** One chair is knocked over, and someone still sits in the other. */
const SUPPER: Corner = {
  opening: 'window',
  model(builder) {
    const { random } = builder;
    const side = random.pick(SIDES);
    builder.at({ position: vec(0, 0, TABLE.z) }, () => {
      table(builder, TABLE.size);
      for (const x of [-0.55, -0.2, 0.6])
        pot(builder, vec(x, TABLE.size.y + 0.03, random.jitter(0.2)), random.range(0.1, 0.28));
      builder.at({ position: vec(side * 1.05), rotation: [0, (-side * Math.PI) / 2] }, () => {
        chair(builder);
        if (random.chance(0.6)) ashenFigure(builder, 'slumped');
      });
      builder.at({ position: vec(-side * 0.9, 0.24, 0.75), rotation: [-1.5, side] }, () => chair(builder));
    });
    candle(builder, WICK, 0.22);
  },
  light: (mount) => kindleCandle(mount, WICK),
};

const BEDSIDE: Corner = { opening: 'window', model: bed };

const LARDER: Corner = {
  opening: 'none',
  model(builder, { width }) {
    shelves(builder, width * 0.65, [1.3, 1.85, 2.4]);
    for (const x of [-0.7, -0.2, 0.6]) pot(builder, vec(x, 0, 0.5), builder.random.range(0.5, 0.9));
  },
};

/** Candles hang in pairs by their wicks, over the vat that they were dipped in. */
const CHANDLERY: Corner = {
  opening: 'window',
  model(builder) {
    builder.at({ position: vec(0, 0, 1) }, () => {
      for (const side of SIDES) timber(builder, vec(side * 1.05), vec(side * 1.05, 2.4), 0.09);
      for (const y of [1.5, 2.25]) {
        timber(builder, vec(-1.15, y), vec(1.15, y), 0.05);
        for (const x of spread(-0.9, 0.9, 13)) {
          if (builder.random.chance(0.8))
            candle(builder, vec(x, y - 0.08, builder.random.jitter(0.05)), builder.random.range(0.3, 0.42));
        }
      }
      pot(builder, vec(0.2, 0, 0.1), 0.9);
    });
  },
};

/** A spinning wheel, and beside it a cradle that someone kneels at. */
const NURSERY: Corner = {
  opening: 'window',
  model(builder) {
    builder.at({ position: vec(-0.8, 0, 0.8), rotation: [0, 0.3] }, () => {
      table(builder, vec(0.9, 0.4, 0.3));
      timber(builder, vec(-0.1, 0.4), vec(-0.1, 0.95), 0.06);
      timber(builder, vec(0.4, 0.4), vec(0.45, 1.4), 0.04);
      builder.at({ position: vec(-0.1, 0.95, 0.06) }, () => wheel(builder, PLANK, 0.42, 10));
    });
    builder.at({ position: vec(0.35, 0, 1.2) }, () => {
      plank(builder, vec(-0.4, 0.35), vec(0.4, 0.35), [0.32, 0.42]);
      for (const x of [-0.4, 0.4]) timber(builder, vec(x), vec(x, x < 0 ? 0.85 : 0.62), [0.05, 0.48]);
    });
    builder.at({ position: vec(1.15, 0, 1.1), rotation: [0, -Math.PI / 2] }, () => ashenFigure(builder, 'kneeling'));
  },
};

const WRECK: Corner = {
  opening: 'breach',
  model(builder) {
    const { random } = builder;
    timber(builder, vec(-1.1, 0, 1.2), vec(0.9, 1.3, 0.15), 0.18);
    for (const x of spread(-1, 1, 8)) {
      rock(builder, vec(x, 0.05, random.range(0.2, 1.1)), PLASTERS[0], {
        size: vec(0.3, random.range(0.06, 0.2), 0.25),
        round: 0.5,
        columns: 5,
        rows: 3,
      });
    }
  },
};

/** A candle on each post, so that a fight is never against a black wall. */
const sconceOf = ({ width }: Bay) => vec(-width / 2, 2.15, 0.45);

function sconce(builder: MeshBuilder, wick: Vector3): void {
  const dish = vec(0, -0.2).add(wick);
  candle(builder, wick, 0.2);
  rod(builder, vec(0, -0.05).add(dish), dish, IRON, { radius: [0.02, 0.1], sides: 5 });
  rod(builder, dish, vec(0, -0.3, -0.3).add(dish), IRON, { radius: 0.015, sides: 3 });
}

const crownOver = ({ height }: Bay) => vec(0, Math.min(3.3, height - 0.75), 1.7);

const COUNTER: Corner = {
  opening: 'none',
  model(builder, bay) {
    const half = bay.width / 2 - 0.2;
    for (const x of [-0.85, 0, 0.85]) cask(builder, vec(x, 1.3, 0.45), 0.41);
    shelves(builder, half * 2, [2.1]);
    plank(builder, vec(-half, 1, 1.45), vec(half, 1, 1.45), [0.09, 0.6]);
    for (const x of spaced(-half + 0.15, half - 0.15, 0.28))
      plank(builder, vec(x, 0, 1.65), vec(x, 0.97, 1.65), [0.26, 0.05]);
    for (const x of [-0.9, -0.6, 0.4]) pot(builder, vec(x, 1.04, 1.5), 0.2);
    builder.detail(() => chandelier(builder, crownOver(bay), bay.height));
  },
  light: (mount, bay) => kindleChandelier(mount, crownOver(bay)),
};

function dwelling(lining: Room['lining'], corners: readonly Corner[]): Room {
  const cornerOf = ({ index, seed }: Bay) => corners[(index + seed) % corners.length];
  return {
    bayWidth: 2.9,
    depth: 3.4,
    floor: FLOORBOARD,
    lining,
    model(builder, bay) {
      backWall(builder, bay, bay.buried ? 'none' : cornerOf(bay).opening, PLASTERS[bay.seed % PLASTERS.length]);
      builder.detail(() => {
        joists(builder, bay);
        sconce(builder, sconceOf(bay));
      });
      cornerOf(bay).model(builder, bay);
    },
    light(mount, bay) {
      kindleCandle(mount, sconceOf(bay));
      if (bay.index % 2) mount.lamp(vec(0, 0, 1).add(sconceOf(bay)), 4, 0.001);
      cornerOf(bay).light?.(mount, bay);
    },
    // Cool daylight low on the wall, for fighters who are lit by fire to stand against.
    glows: ({ width }) => SIDES.map((side) => ({ kind: 'day', place: vec(side * width * 0.35, 1.2, 1), power: 1.1 })),
  };
}

export const HOME = dwelling(PLASTERS[0], [SUPPER, HEARTH, WRECK, BEDSIDE, LARDER, WRECK, NURSERY, HEARTH, CHANDLERY]);
export const TAVERN = dwelling(PLASTERS[1], [SUPPER, COUNTER, SUPPER, HEARTH, SUPPER, LARDER]);
