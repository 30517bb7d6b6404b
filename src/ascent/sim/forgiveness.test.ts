// Each rule is tried on both sides of its window.

import { expect, test } from 'vitest';
import { ascent, eventsOf, has } from '../../../tests/support/maps.ts';

const { open, spawn, solid, box } = ascent;
const floor = solid(-2000, 4000, -100, 0);
const landed = (line) => line.grounded;

test.each([
  [6, true],
  [7, false],
])('coyote time: a jump %i ticks after leaving the edge works: %s', (late, works) => {
  const player = open(spawn(0, 500), solid(-100, 50, 0, 500), floor);
  player.until('right', (line) => !line.grounded);
  expect(player.play(`${late - 1},right / 1,right,jump`).some(has('jump'))).toBe(works);
});

/** Plays a script with a press added some ticks before the first tick that starts on the ground. */
function pressBeforeLanding(opening, action, early) {
  const start = () => {
    const player = open(spawn(0, 300), floor);
    player.play(opening);
    return player;
  };
  const fall = start().until('', landed).length;
  return start().play(`${fall - early} / 1,${action} / 90`);
}

test.each([
  [6, 1],
  [7, 0],
])('jump buffer: a press %i ticks early gives %i jumps', (early, jumps) => {
  expect(eventsOf(pressBeforeLanding('1', 'jump', early), 'jump')).toHaveLength(jumps);
});

test.each([
  [5, 1],
  [6, 0],
])('dash buffer: a press %i ticks early gives %i dashes, then or later', (early, dashes) => {
  expect(eventsOf(pressBeforeLanding('1,dash', 'dash', early), 'dash')).toHaveLength(dashes);
});

test.each([
  [6, 92, -6],
  [7, 28, 0],
])('corners: a head that clips one by %i px rises %i and moves %i', (clip, rise, shift) => {
  for (const side of [1, -1]) {
    const [left, right] = [side * (14 - clip), side * 200].sort((a, b) => a - b);
    const lines = open(spawn(), floor, solid(left, right, 80, 300)).play('19,jump');
    expect(-Math.min(...lines.map((line) => line.y))).toBeCloseTo(rise, 0);
    expect(lines.at(-1).x).toBeCloseTo(side * shift);
  }
});

test.each([
  ['solid', 6, true],
  ['solid', 7, false],
  ['one_way', 6, true],
  ['one_way', 7, false],
])('lips: a dash at a %s, %i px under its top, pops onto it: %s', (kind, under, pops) => {
  const lines = open(spawn(0, 300 - under), floor, box(kind, 60, 400, 260, 300)).play('8,dash / 1');
  expect(lines.at(-1).y === -300).toBe(pops);
});

test.each([
  ['solid', 97, true],
  ['solid', 99, false],
  ['one_way', 97, true],
  ['one_way', 99, false],
])('lips: a 92 px jump at a %s %i px high ends on it: %s', (kind, top, pops) => {
  const lines = open(spawn(), floor, box(kind, 14, 900, top - 40, top)).play('50,right,jump');
  expect(lines.at(-1).y === -top).toBe(pops);
});

test('lips: merely running does not climb a kerb', () => {
  expect(
    open(spawn(), floor, solid(50, 200, 0, 4))
      .play('30,right')
      .at(-1),
  ).toMatchObject({ x: 36, y: 0 });
});

test.each([
  [3.9, true],
  [4.1, false],
])('wall reach: a jump %f px off a wall kicks off it: %s', (gap, works) => {
  const lines = open(spawn(0, 500), floor, solid(14 + gap, 200, 0, 900)).play('3 / 1,jump');
  expect(lines.some(has('wallJump'))).toBe(works);
});

test.each([
  [8, true],
  [9, false],
])('lift: a jump %i ticks after a platform stops has its speed: %s', (late, carried) => {
  // 240 px/s up and along for one second, then a rest.
  const lift = box('mover', -50, 50, -20, 0, { dx: 240, dy: -240, period: 4, rest: 1 });
  const [first] = open(spawn(), lift)
    .play(`${60 + late - 1} / 1,jump`)
    .slice(-1);
  expect(first.vy < -750).toBe(carried);
  expect(first.vx > 150).toBe(carried);
});

test.each([
  [4, false],
  [6, true],
])('spikes: a body %i px inside what is drawn dies: %s', (depth, dies) => {
  expect(
    open(spawn(), floor, box('spikes', 14 - depth, 100, 0, 22))
      .play('2')
      .some(has('death')),
  ).toBe(dies);
});
