// Levels of about a minute. They were written after the solver, which has not been tuned on them: keep it so.
// Each gives its pieces, and the place on the ground where it ends. Pixels, with y up.

import { cycled, goal, mover, plank, rotten, slab, solid, spawn, spikes } from '../../tests/support/ascent-pieces.ts';
import { range } from '../../tests/support/maps.ts';

/** Down a well past spiked shelves, along its bottom and up a chimney, again and again. */
function wells() {
  const [pitch, count] = [1100, 8];
  const shafts = range(count).map((i) => {
    const [x, floor] = [i * pitch, -cycled([700, 900, 600], i)];
    const shelves = [0.3, 0.65].flatMap((share, k) => {
      const [left, y] = [x + 200 + k * 130, floor * share];
      return [slab(left, y, 130), spikes(left + k * 70, y, 60)];
    });
    const chimney = cycled([110, 150, 130], i);
    const rock = [solid(x, x + 200, -1000, 0), solid(x + 460, x + pitch - chimney, floor + 150, 400)];
    return [...rock, ...shelves, slab(x + 200, floor, pitch - 200), spikes(x + 620, floor, 60)];
  });
  return {
    pieces: [spawn(60, 0), ...shafts, solid(count * pitch, count * pitch + 400, -1000, 0)],
    end: { x: count * pitch + 250, y: 0 },
  };
}

/** A closed corridor that winds inward, so that the goal is always just behind a wall. */
function spiral() {
  const lane = 340;
  const turns = range(3).map((i) => {
    const [left, right, bottom, top] = [i * lane, 4500 - i * lane, i * lane, 2300 - i * lane];
    const start = Math.max(0, left - lane);
    const walls = [
      slab(start, bottom, right - start),
      solid(right, right + 32, bottom, top),
      slab(left, top, right - left),
      solid(left - 32, left, bottom + lane, top),
    ];
    const traps = range(3 - i).flatMap((k) => [
      spikes(left + 500 + k * 900, bottom, 520),
      rotten(left + 600 + k * 900, bottom + 60, 90),
      rotten(left + 830 + k * 900, bottom + 60, 90),
    ]);
    const rungs = range(Math.floor((top - bottom - lane) / 76)).map((k) =>
      plank(right - 120 - (k % 2) * 160, bottom + 76 * (k + 1), 120),
    );
    return [...walls, ...traps, ...rungs, spikes(left + 1100, top - lane, 80)];
  });
  return {
    pieces: [spawn(60, 0), ...turns, slab(3 * lane, 2300 - 3 * lane, 4500 - 6 * lane)],
    end: { x: 1100, y: 2 * lane },
  };
}

/** An open face of small holds, some rotten and some sliding, that zigzags upward. */
function crag() {
  const [flight, flights, rise] = [9, 15, 55];
  const holds = range(flight * flights).map((i) => {
    const [side, step] = [Math.floor(i / flight) % 2, i % flight];
    const [x, y] = [175 * (side ? flight - step : step), i * rise];
    if (step === 4) return mover(x - 20, y, 70, { dx: 40, period: 1.5 });
    return step % 3 === 2 ? rotten(x, y, 70) : slab(x, y, cycled([80, 56, 70], i));
  });
  const [x, y] = [175 * flight, flight * flights * rise];
  return { pieces: [spawn(30, 0), holds, slab(x, y, 360)], end: { x: x + 200, y } };
}

/** Terraces that step down and double back under each other, over beds of spikes that stop any short cut. */
function cascade() {
  const [steps, rows, depth] = [11, 5, 760];
  const walls = [-240, 4410].map((x) => solid(x, x + 40, -rows * depth, 320));
  const terraces = range(rows).map((row) => {
    const from = (x, width) => (row % 2 ? 4200 - x - width : x);
    const top = -row * depth;
    const treads = range(steps).map((i) => {
      const width = i === 0 ? 420 : cycled([110, 170, 80], i + row);
      return (i % 4 === 2 ? plank : slab)(from(i === 0 ? -200 : 60 + i * 380, width), top - i * 30, width);
    });
    return [...treads, slab(from(-210, 4110), top - 440, 4110), spikes(from(-200, 4100), top - 440, 4100)];
  });
  return {
    pieces: [spawn(60, 0), ...terraces, walls, slab(3950, -rows * depth, 460)],
    end: { x: 4260, y: -rows * depth },
  };
}

/** Ferries that pass hurdles, pistons in a tunnel, and lifts that hand over to each other. */
function works() {
  const sheds = range(5).map((i) => {
    const [x, y] = [i * 2900, i * 500];
    const ferry = [
      mover(x + 260, y, 140, { dx: 900, period: cycled([7, 6, 8], i), rest: 0.4 }),
      spikes(x + 760, y + 4, 24),
    ];
    const pistons = range(3).map((k) =>
      mover(x + 1560 + k * 230, y + 230, 110, { height: 110, dy: -120, period: 1.6 + 0.4 * k, rest: 0.2 }),
    );
    const lifts = [
      mover(x + 2420, y, 110, { dy: 260, period: 3 }),
      mover(x + 2640, y + 520, 110, { dy: -260, period: 3, one_way: true }),
    ];
    return [slab(x, y, 220), ...ferry, slab(x + 1360, y, 1000), slab(x + 1480, y + 262, 740), ...pistons, ...lifts];
  });
  return { pieces: [spawn(60, 0), ...sheds, slab(14_500, 2500, 300)], end: { x: 14_640, y: 2500 } };
}

/** Three roads lead toward the goal. Two end just short of it; the one that does not sets off the other way. */
function fork() {
  const road = (start, y, gaps, end) => {
    const pieces = [];
    for (let x = start, i = 0; x < end; x += 200 + cycled(gaps, i++))
      pieces.push(slab(x, y + cycled([0, 25, 10], i), 200));
    return pieces;
  };
  const ladder = (x, y, count) => range(count).map((i) => plank(x, y + 75 * (i + 1), 140));
  const roof = [slab(-2600, 1000, 15_600), spikes(-2600, 1000, 15_600)];
  const decoys = [...road(0, 0, [110, 140], 11_500), ...ladder(0, 25, 6), ...road(260, 450, [130, 100], 11_500)];
  const way = [
    ...road(-3000, 0, [100], -200),
    ...ladder(-3000, 25, 16),
    ...road(-2700, 1220, [150, 300, 120, 345], 12_900),
  ];
  return { pieces: [spawn(100, 25), roof, decoys, way, slab(13_050, 400, 700)], end: { x: 13_400, y: 400 } };
}

export const LEVELS = { wells, spiral, crag, cascade, works, fork };

/** A level with its goal. If `sealed`, the goal is walled in, so that the solver tries all the rest and gives up. */
export function piecesOf(name, sealed) {
  const { pieces, end } = LEVELS[name]();
  const { x, y } = end;
  const cage = [
    solid(x - 30, x - 10, y, y + 110),
    solid(x + 70, x + 90, y, y + 110),
    solid(x - 30, x + 90, y + 90, y + 110),
  ];
  return [...pieces, goal(x, y), ...(sealed ? cage : [])];
}
