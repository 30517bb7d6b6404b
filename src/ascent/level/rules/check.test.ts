import { describe, expect, test } from 'vitest';
import { goal, mover, plank, rotten, slab, solid, spawn, spikes } from '../../../../tests/support/ascent-pieces.ts';
import { ascent, library, mapText } from '../../../../tests/support/maps.ts';
import { readMap } from '../../../tiled/read.ts';
import { checkLevel } from './check.ts';

const tuning = library.ascentRules();
const broken = (pieces, properties = {}) => checkLevel(readMap(mapText(pieces, properties)), tuning);

const culprit = (piece) => ({ ...piece, name: 'culprit' });
const checkpoint = (x, y) => ascent.point('checkpoint', x, y);
const frame = ascent.box('frame', 0, 2000, -200, 800);
const floor = solid(0, 2000, -200, 0);
const room = [spawn(100, 0), floor, goal(1800, 0), frame];

describe('names the rule and the object', () => {
  test.each([
    [
      'headroom',
      'a ledge under a low roof',
      [room, culprit(slab(500, 200, 200)), solid(600, 900, 251, 300)],
      /51 px .* 600 to 700/,
    ],
    ['headroom', 'a one-way under a block', [room, culprit(plank(500, 200, 100)), rotten(500, 260, 100)], /32 px/],
    [
      'headroom',
      'a ferry in a low tunnel',
      [room, culprit(mover(500, 200, 80, { dx: 200 })), solid(450, 850, 240, 300)],
      /never/,
    ],
    ['safe start', 'a buried spawn', [culprit(spawn(100, -100)), room.slice(1)], /inside object/],
    ['safe start', 'a checkpoint in a wall', [room, culprit(checkpoint(490, 0)), solid(500, 540, 0, 90)], /inside/],
    ['safe start', 'a checkpoint in spikes', [room, culprit(checkpoint(490, 0)), spikes(500, 0, 60)], /touches/],
    ['safe start', 'a checkpoint over spikes', [room, culprit(checkpoint(520, 200)), spikes(500, 0, 60)], /drops/],
    ['safe start', 'a spawn over a pit', [culprit(spawn(0, 0)), slab(100, 0, 200), goal(200, 0)], /no ground/],
    [
      'safe start',
      'a checkpoint on a crumbling block',
      [room, culprit(checkpoint(520, 200)), rotten(500, 200, 60)],
      /crumbles/,
    ],
    [
      'safe start',
      'a checkpoint under a press',
      [room, culprit(checkpoint(520, 0)), mover(500, 200, 80, { dy: -180 })],
      /in the way/,
    ],
    ['ground under the goal', 'a goal over a pit', [spawn(), slab(-50, 0, 200), culprit(goal(200, 0))], /no ground/],
    ['ground under the goal', 'a goal over spikes', [room, culprit(goal(500, 80)), spikes(480, 0, 100)], /no ground/],
    [
      'camera',
      'a floor that stops short',
      [spawn(100, 0), culprit(solid(0, 1900, -200, 0)), goal(1800, 0), frame],
      /100 px .* right/,
    ],
    [
      'camera',
      'a floor too thin',
      [spawn(100, 0), culprit(solid(0, 2000, -150, 0)), goal(1800, 0), frame],
      /50 px .* bottom/,
    ],
    [
      'camera',
      'a wall that hangs over a pit',
      [spawn(100, 0), solid(0, 500, -200, 0), culprit(solid(1700, 2000, 0, 400)), goal(1800, 400), frame],
      /bottom/,
    ],
    ['camera', 'a goal out of the frame', [room, culprit(goal(500, 900))], /outside/],
  ])('%s: %s', (rule, _, pieces, problem) => {
    expect(broken(pieces)).toEqual([
      { rule, object: expect.stringContaining('culprit'), problem: expect.stringMatching(problem) },
    ]);
  });

  test.each([
    ['a ledge', slab(2100, -150, 100)],
    ['a mover that sinks', mover(2100, 0, 100, { dy: -150 })],
  ])('kill plane: %s below it', (_, piece) => {
    expect(broken([room, culprit(piece)], { kill_plane: 100 })).toMatchObject([
      { rule: 'kill plane', object: expect.stringContaining('culprit') },
    ]);
  });

  test('a map with no goal, and a campaign level with no frame', () => {
    expect(broken([spawn(), floor], { number: 3 }).map(({ rule, object }) => [rule, object])).toEqual([
      ['ground under the goal', 'the map'],
      ['camera', 'the map'],
    ]);
  });
});

describe('finds no fault with', () => {
  test.each([
    ['the plainest map, with no frame', [spawn(100, 0), slab(0, 0, 900), goal(800, 0)]],
    ['exactly enough headroom', [room, solid(500, 700, 52, 100)]],
    [
      'stacked blocks, one a little out of true',
      [room, solid(500, 700, 0, 30), solid(500, 700, 31.5, 60), solid(520, 700, 60, 90)],
    ],
    ['a hollow inside the rock', [room, solid(500, 532, 0, 32), solid(564, 596, 0, 32), solid(500, 596, 32, 64)]],
    ['one-ways close together', [room, plank(500, 30, 100), plank(500, 60, 100)]],
    ['spikes under a low roof', [room, spikes(500, 0, 100), solid(500, 600, 40, 80)]],
    [
      'a press that closes against its beam',
      [room, solid(480, 620, 200, 240), mover(500, 200, 100, { height: 120, dy: -40 })],
    ],
    ['a lift that rises into a roof', [room, solid(480, 620, 300, 340), mover(500, 80, 100, { dy: 200 })]],
    ['points placed by hand', [room, checkpoint(500, -3), checkpoint(700, 40)]],
    ['a checkpoint on a ferry', [room, checkpoint(540, 200), mover(500, 200, 80, { dx: 200 })]],
    ['a goal in the air over the floor', [room, goal(500, 60)]],
    [
      'a thick roof over a pit',
      [
        spawn(100, 0),
        solid(0, 900, -200, 0),
        solid(1100, 2000, -200, 0),
        solid(800, 1200, 300, 2000),
        goal(1800, 0),
        frame,
      ],
    ],
    ['an island, and a wall that hangs over the floor', [room, slab(300, 300, 600), solid(1200, 1250, 120, 600)]],
  ])('%s', (_, pieces) => expect(broken(pieces)).toEqual([]));

  test('rock that runs on below the kill plane', () => {
    expect(broken([room, solid(0, 2000, -400, -200)], { kill_plane: 100 })).toEqual([]);
  });

  test.each(library.levels().filter(({ game }) => game === 'ascent'))('$id', ({ id }) => {
    expect(checkLevel(library.map(id).map, tuning)).toEqual([]);
  });
});
