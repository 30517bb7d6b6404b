import { describe, expect, test } from 'vitest';
import { ascent, range } from '../../../../tests/support/maps.ts';
import { surveyLevel } from './survey.ts';

const { open, spawn, solid, box } = ascent;
const roomy = box('frame', -9000, 90_000, -9000, 9000);
const survey = (...pieces) => surveyLevel(open(spawn(-500, 3000), ...pieces).campaign.course.level, 52);
const spans = (edges) => edges.all.map(({ left, right, top }) => [left, right, top + 0]).sort((a, b) => a[0] - b[0]);

describe('the outline', () => {
  test('of boxes that touch, overlap or repeat is that of their union', () => {
    const { edges } = survey(
      roomy,
      solid(0, 100, -50, 0),
      solid(100, 200, -50, 0),
      solid(50, 150, -30, 0),
      solid(0, 100, -50, 0),
    );
    expect(spans(edges.top)).toEqual([[0, 200, 0]]);
    expect([edges.left, edges.right, edges.bottom].map(({ all }) => all.length)).toEqual([1, 1, 1]);
  });

  test('shows no seam against a surface, but is ready for when a cracked block breaks', () => {
    const wallsBeside = (piece) => survey(roomy, solid(0, 100, -50, 0), box(piece, 100, 200, -50, 0)).edges.right.all;
    expect([wallsBeside('ice').length, wallsBeside('cracked').length]).toEqual([0, 1]);
  });

  test('shows no seam at a hairline gap', () => {
    const { edges } = survey(roomy, solid(0, 100, -50, 0), solid(100.01, 200, -50, 0));
    expect([edges.top.all.length, edges.left.all.length]).toEqual([1, 1]);
  });

  test('of thousands of tiles is four edges', () => {
    const tiles = range(6000).map((i) =>
      solid((i % 1500) * 32, (i % 1500) * 32 + 32, Math.floor(i / 1500) * 32, Math.floor(i / 1500) * 32 + 32),
    );
    expect(Object.values(survey(roomy, tiles).edges).map(({ all }) => all.length)).toEqual([1, 1, 1, 1]);
  });

  test('of a floor that reaches the frame has no end in sight, even of a view larger than the frame', () => {
    const { edges } = survey(box('frame', 0, 400, -50, 300), solid(0, 400, -50, 0));
    const sight = { left: -1500, right: 1900, bottom: -600, top: 900 };
    expect([edges.left, edges.right, edges.bottom].some((side) => side.touches(sight))).toBe(false);
  });
});

describe('the lit strip', () => {
  const floor = solid(0, 300, -50, 0);

  test.each(['ice', 'conveyor', 'cracked', 'pad', 'lava'])('stops under %s, on the floor or sunk into it', (piece) => {
    for (const bottom of [0, -20]) {
      expect(spans(survey(roomy, floor, box(piece, 100, 200, bottom, bottom + 20)).ledges)).toEqual([
        [0, 100, 0],
        [200, 300, 0],
      ]);
    }
  });

  test('stops at a step, and under spikes', () => {
    const { ledges } = survey(roomy, floor, solid(250, 300, 0, 40), box('spikes', 100, 150, 0, 20));
    expect(spans(ledges)).toEqual([
      [0, 100, 0],
      [150, 250, 0],
      [250, 300, 40],
    ]);
  });

  test('runs under a ceiling just high enough to stand under, and no lower one', () => {
    const onFloor = (ceiling) =>
      spans(survey(roomy, floor, solid(100, 200, ceiling, 90)).ledges).filter((span) => span[2] === 0);
    expect(onFloor(52)).toEqual([[0, 300, 0]]);
    expect(onFloor(51)).toEqual([
      [0, 100, 0],
      [200, 300, 0],
    ]);
  });
});

describe('spikes grow from', () => {
  const block = solid(0, 200, 0, 200);
  const rootOf = (...pieces) => survey(roomy, ...pieces).spikes.all[0].root;

  test.each([
    ['bottom', [50, 150, 200, 220]],
    ['top', [50, 150, -20, 0]],
    ['left', [200, 220, 50, 150]],
    ['right', [-20, 0, 50, 150]],
  ])('their %s when that side is held', (side, place) => {
    expect(rootOf(block, box('spikes', ...place))).toBe(side);
  });

  test('their long side in a corner', () => {
    const ground = solid(0, 600, -50, 0);
    expect(rootOf(block, ground, box('spikes', 200, 300, 0, 20))).toBe('bottom');
    expect(rootOf(block, ground, box('spikes', 200, 220, 0, 100))).toBe('left');
  });

  test('their bottom when nothing holds them', () => {
    expect(rootOf(box('spikes', 0, 100, 0, 20))).toBe('bottom');
  });
});
