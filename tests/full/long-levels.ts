// Ascent levels of about a minute, each hard on the solver in its own way. Pixels, with y up.

import { cycled, goal, mover, plank, rotten, slab, solid, spawn, spikes } from '../support/ascent-pieces.ts';
import { range } from '../support/maps.ts';

/** Straight up the inside of a tower: planks, ledges, a chimney and a lift on every storey. */
function tower() {
  const [width, storey, storeys] = [900, 1180, 6];
  const floors = range(storeys).map((i) => {
    const y = i * storey;
    const from = (x, size) => (i % 2 ? width - x - size : x);
    const wall = (x, size, bottom, top) => solid(from(x, size), from(x, size) + size, y + bottom, y + top);
    return [
      [plank(from(180, 110), y + 75, 110), slab(from(390, 90), y + 140, 90), slab(from(640, 260), y + 190, 260)],
      [wall(730, 30, 290, 700), slab(from(560, 170), y + 700, 170), spikes(from(600, 50), y + 700, 50)],
      [
        plank(from(330, 90), y + 750, 90),
        mover(from(140, 100), y + 770, 100, { dy: 340, period: 3.6, rest: 0.3, one_way: true }),
      ],
      plank(from(0, width), y + storey, width),
    ].flat();
  });
  const top = storeys * storey;
  const walls = [solid(-60, 0, 0, top + 200), solid(width, width + 60, 0, top + 200), slab(0, 0, width)];
  return [spawn(60, 0), walls, ...floors, goal(420, top)];
}

/** Down through closed galleries, each run the other way, past spikes and presses to a hatch. */
function mine() {
  const [length, depth, galleries] = [3300, 300, 7];
  const levels = range(galleries).map((i) => {
    const y = -i * depth;
    const hatch = i % 2 ? 0 : length - 140;
    const floor =
      i + 1 < galleries ? [slab(i % 2 ? 140 : 0, y, length - 140), plank(hatch, y, 140)] : [slab(0, y, length)];
    const press = (x) =>
      mover(x, y + depth - 32, 130, { height: 150, dy: -118, period: cycled([1.9, 2.4, 2.8], i), rest: 0.25 });
    const hazards = [
      spikes(420, y, 70),
      press(800 + 40 * i),
      solid(1400, 1520, y, y + 70),
      spikes(1520, y, 190),
      press(2150),
      spikes(2700, y, 100),
    ];
    return [...floor, ...hazards];
  });
  const bottom = (1 - galleries) * depth;
  const shell = [solid(-60, 0, bottom, depth), solid(length, length + 60, bottom, depth), slab(0, depth, length)];
  return [spawn(80, 0), shell, ...levels, goal(length - 200, bottom)];
}

/** The goal hangs just over the spawn. The way is far out to the right, up, back past it, and in again. */
function horseshoe() {
  const row = (start, y, count, side) =>
    range(count).map((i) =>
      slab(start + side * i * 400, y + cycled([0, 30, -20, 20, 45], i), cycled([190, 150, 230, 130], i)),
    );
  const stairs = (x, y) => range(9).map((i) => plank(x + (i % 2) * 150, y + 72 * (i + 1), 120));
  const pieces = [spawn(80, 0), row(0, 0, 19, 1), slab(7560, 0, 420), stairs(7680, 0), row(7400, 700, 26, -1)];
  const back = [slab(-3200, 700, 420), stairs(-3160, 700), row(-2880, 1400, 8, 1), slab(260, 1400, 300)];
  return [...pieces, ...back, goal(420, 1400)];
}

/** Nearly all of it moves, level, slanting and upright, and neighbours keep different times. */
function harbour() {
  const docks = range(5).map((i) => {
    const [x, y] = [i * 3000, i * 120];
    return [
      [slab(x, y, 220), mover(x + 300, y, 120, { dx: 620, period: 5 + (i % 2), rest: 0.5 })],
      [mover(x + 1160, y + 10, 100, { dx: 330, dy: 260, period: 4 }), slab(x + 1720, y + 290, 130)],
      range(3).map((k) =>
        mover(x + 1990 + k * 230, y + 180, 90, { dy: 130, period: cycled([2, 2.5, 3], i + k), one_way: true }),
      ),
      mover(x + 2660, y + 160, 110, { dx: 120, dy: -40, period: 2.2 }),
    ].flat();
  });
  return [spawn(60, 0), ...docks, slab(15_000, 600, 300), goal(15_150, 600)];
}

/** Long chains of crumbling blocks, up and down, with a gap near the limit of the dash after each. */
function ruin() {
  const spans = range(7).map((i) => {
    const x = i * 2900;
    const heights = i % 2 ? [-40, -110, -170, -200, -150, -100, -50, 0, 0] : [40, 90, 140, 190, 150, 90, 40, 0, 0];
    const chain = heights.map((y, k) => rotten(x + 390 + k * 205, y, cycled([80, 64, 96], i + k)));
    return [slab(x, 0, 280), ...chain, slab(x + 2240, 0, 660 - cycled([330, 350, 370], i))];
  });
  return [spawn(60, 0), ...spans, slab(20_300, 0, 300), goal(20_450, 0)];
}

/** Rough ground as a tile layer gives it: hundreds of steps, with pits and a roof. */
function cavern() {
  const [column, columns] = [64, 330];
  let y = 0;
  const ground = range(columns).flatMap((i) => {
    if (i > 3 && i < columns - 4) y += 32 * cycled([0, 1, 0, 1, 2, 0, -1, 0, 0, -2, -1, 1, 0, -1, 0, 1, -1], i);
    const [left, right] = [i * column, (i + 1) * column];
    const roof = solid(left, right, y + cycled([256, 288, 224, 320], i), 700);
    return i % 23 > 19
      ? [roof]
      : [roof, solid(left, right, -500, y), ...(i % 31 === 15 ? [spikes(left, y, column)] : [])];
  });
  return [spawn(60, 0), ground, goal(columns * column - 130, y)];
}

export const LONG_LEVELS = { tower, mine, horseshoe, harbour, ruin, cavern };
