import { describe, expect, test } from 'vitest';
import { gapOf, goal, mover, plank, rotten, slab, solid, spawn, spikes } from '../../../tests/support/ascent-pieces.ts';
import { range } from '../../../tests/support/maps.ts';
import { replayed, solved } from '../../../tests/support/solving.ts';

const start = [spawn(60, 0), slab(0, 0, 200)];
const finish = (x, y) => [slab(x, y, 200), goal(x + 100, y)];
const needsOf = ({ hops }) => [...new Set(hops.flatMap(({ needs }) => needs))];

const SHAFT = [...start, solid(40, 80, 110, 700), solid(200, 400, -32, 600), goal(300, 600)];
const HATCH = [
  spawn(0, 0),
  plank(-100, 0, 200),
  slab(-100, 150, 200),
  solid(-140, -100, -300, 150),
  solid(100, 140, -300, 150),
  finish(-100, -300),
].flat();

describe('finds a forgiving route that replays to the goal', () => {
  test.each([
    ['over spikes', [spawn(60, 0), slab(0, 0, 600), spikes(300, 0, 50), goal(500, 0)], []],
    ['up a shaft', SHAFT, ['wall_jump']],
    ['down through a one-way', HATCH, ['drop']],
    [
      'on a ferry, over a hurdle',
      [start, mover(210, 0, 140, { dx: 900, period: 8 }), spikes(700, 4, 20), finish(1290, 0)],
      [],
    ],
    [
      'on a lift into the goal',
      [start, mover(200, 0, 120, { dy: 500, period: 5, rest: 0.5, one_way: true }), goal(230, 500)],
      [],
    ],
    ['over crumbling blocks', [start, range(4).map((i) => rotten(300 + i * 190, 0, 90)), finish(1060, 0)], []],
    ['from a spawn in the air', [spawn(0, 300), finish(100, 0)], []],
  ])('%s', (_, level, needs) => {
    const solution = solved(level);
    expect(solution).toMatchObject({ route: expect.anything(), cutShort: false });
    expect(solution.narrowestWindow).toBeGreaterThanOrEqual(12);
    expect(needsOf(solution)).toEqual(needs);
  });
});

describe('windows', () => {
  test('shrink steadily as one gap widens', () => {
    const windows = [310, 335, 350, 365, 380].map((gap) => solved(gapOf(gap)).narrowestWindow);
    expect(windows[0]).toBe(16);
    // At a run of 5.3 px a tick, 15 px more of gap costs the jump nearly three ticks.
    for (let i = 1; i < windows.length; i++) expect([2, 3, 4]).toContain(windows[i - 1] - windows[i]);
  });

  test('are how far a press can really move', () => {
    const level = gapOf(210);
    const { route, narrowestWindow } = solved(level, { without: ['dash'] });
    const [, before, runUp, rest] = /^(.*?)(\d+)(,right\n +\d+,right,jump.*)$/s.exec(route.script);
    const shifts = range(25).filter((i) => {
      const { outcome, deaths } = replayed(level, `${before}${Math.max(0, Number(runUp) + i - 12)}${rest}120,right`);
      return outcome === 'goal' && deaths === 0;
    });
    expect(shifts).toHaveLength(narrowestWindow);
  });

  test('are those of the fairest way, not the shortest', () => {
    const steps = [plank(-120, 70, 100), plank(60, 140, 100), plank(240, 140, 100)];
    expect([solved(gapOf(375)).narrowestWindow < 8, solved([...gapOf(375), ...steps]).narrowestWindow]).toEqual([
      true,
      16,
    ]);
  });

  test('count the moment of setting off under a press', () => {
    const under = (period) => [
      spawn(60, 0),
      slab(0, 0, 800),
      solid(200, 600, 200, 900),
      mover(300, 200, 200, { height: 130, dy: -70, period }),
      goal(700, 0),
    ];
    expect(solved(under(4)).narrowestWindow).toBe(16);
    expect(solved(under(1.8)).narrowestWindow).toBeLessThan(12);
  });
});

describe('without a move', () => {
  test('a gap that needs the dash is marked so, and is not crossed without it', () => {
    expect(solved(gapOf(300)).hops[0]).toMatchObject({ kind: 'move', needs: ['dash'] });
    const { route, hops, furthest } = solved(gapOf(300), { without: ['dash'] });
    expect([route, hops.map(({ kind }) => kind)]).toEqual([undefined, ['uncrossed', 'plain']]);
    expect([furthest.x > -60, furthest.y, Math.abs(hops[0].path[1].x - 300) < 30]).toEqual([true, 0, true]);
  });

  test('a gap that the dash only makes easier is plain', () => {
    expect(solved(gapOf(215)).hops[0]).toMatchObject({ kind: 'plain', needs: [], uses: ['dash'], window: 16 });
  });

  test.each([
    ['wall_jump', SHAFT],
    ['drop', HATCH],
  ])('%s can be forbidden too', (move, level) => expect(solved(level, { without: [move] }).route).toBeUndefined());
});

test('a seed gives the same plain reports every time: a route first, and progress that never goes back', () => {
  const { reports } = solved('ascent/01', { seed: 7 });
  expect(JSON.stringify(solved('ascent/01', { seed: 7 }).reports)).toBe(JSON.stringify(reports));
  expect(structuredClone(reports)).toStrictEqual(reports);
  const later = reports.slice(reports.findIndex(({ type }) => type === 'route') + 1, -1);
  expect(later.map(({ stage }) => stage)).toEqual(later.map(() => 'windows'));
  const shares = later.map(({ share }) => share);
  expect([shares.toSorted(), shares.at(-1) > 0.8]).toEqual([shares, true]);
});

test.each([
  ['no goal', start],
  ['a spawn on spikes', [start, spikes(0, 0, 200), finish(300, 0)]],
  ['a goal a million pixels away', [start, goal(999_000, 999_000)]],
])('a map with %s has no route', (_, level) => expect(solved(level).route).toBeUndefined());

test('level 1 has no window under 12 ticks, and needs the dash', () => {
  const solution = solved('ascent/01');
  expect(solution.narrowestWindow).toBeGreaterThanOrEqual(12);
  expect(needsOf(solution)).toEqual(['dash', 'wall_jump']);
  expect(solved('ascent/01', { without: ['dash'] }).route).toBeUndefined();
});
