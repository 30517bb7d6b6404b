// Levels and scripts in two sizes: 1 is like what is shipped, and 10 is ten times as long. Nothing is tuned on them.

import { cycled, goal, mover, plank, rotten, solid, spawn, spikes } from '../tests/support/ascent-pieces.ts';
import { ascent, ashfall, mapText, range } from '../tests/support/maps.ts';

export const SIZES = { usual: 1, 'ten times': 10 };

/** Pixels. Each has a checkpoint, spikes, a plank, a ferry and a crumbling block. */
const ISLAND = 1400;
const ISLANDS = 8;

function island(i) {
  const [x, y] = [i * ISLAND, cycled([0, 40, 20, 60, 30], i)];
  return [
    solid(x, x + 600, y - 400, y),
    ascent.point('checkpoint', x + 120, y),
    spikes(x + 260 + ((i * 37) % 90), y, 60),
    plank(x + 700, y + 20, 110),
    mover(x + 890, y, 130, { dx: 90, period: cycled([3, 4], i) }),
    rotten(x + 1200, y + 10, 110),
  ];
}

function ascentPieces(size) {
  const end = ISLANDS * size * ISLAND;
  return [spawn(60, 0), ...range(ISLANDS * size).flatMap(island), solid(end, end + 400, -400, 0), goal(end + 200, 0)];
}

/** Metres. Each has a hill, a roof with a ladder and a pickup, and five enemies; every other, a Wayshrine and a gate. */
const WARD = 50;
const WARDS = 8;
const KINDS = ['husk', 'gravewretch', 'cultist', 'moss_husk', 'warden', 'husk', 'thorn_wretch'];

function ward(i) {
  const { box, point, polygon, built } = ashfall;
  const [x, hill] = [i * WARD, 1 + ((i * 7) % 5) / 4];
  const place = [
    polygon([x, 0], [x + 10, 0], [x + 16, hill], [x + 22, 0], [x + WARD, 0], [x + WARD, -4], [x, -4]),
    box('district', x, x + WARD, -4, 12, { name: `Ward ${i + 1}`, style: cycled(['road', 'market', 'wood'], i) }),
    built('timber', ashfall.solid(x + 28, x + 38, 4.5, 5)),
    box('ladder', x + 27.3, x + 28, 0, 5),
    point('pickup', x + 36, 5),
    ...range(5).map((k) => point('enemy', x + 24 + k * 5.5, 0, { kind: cycled(KINDS, i + k), encounter: `${i}` })),
  ];
  const rest = [
    point('wayshrine', x + 3, 0, { name: `Shrine ${i + 1}` }),
    box('shortcut', x + 32, x + 32.5, 0, 4.5, { opens_from: 'right' }),
  ];
  return i % 2 === 0 ? [...place, ...rest] : place;
}

/** The knight starts at a Wayshrine, and is strong enough that the bot is never sent back. */
function ashfallPieces(size) {
  const end = WARDS * size * WARD;
  return [
    ashfall.spawn(3, 0, { vigor: 99, endurance: 99, might: 99, forged: 5 }),
    ashfall.solid(-2, 0, -4, 12),
    ...range(WARDS * size).flatMap(ward),
    ashfall.solid(end, end + 10, -4, 0),
    ashfall.box('goal', end + 4, end + 6, 0, 3),
  ];
}

const PIECES = { ascent: ascentPieces, ashfall: ashfallPieces };

export const levelOf = (game, size) => mapText(PIECES[game](size), { game, name: `Size ${size}` });

/** Five minutes for each unit of size, of moving to and fro near the start with a change every third of a second. */
export function scriptOf(game, size) {
  const flourish = { ascent: 'dash', ashfall: 'light' }[game];
  const held = ['right', 'left,jump', 'jump', 'right,jump', 'left', `down,${flourish}`];
  return range(900 * size)
    .map((i) => `20,${cycled(held, i)}\n`)
    .join('');
}
