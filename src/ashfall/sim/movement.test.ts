import { describe, expect, test } from 'vitest';
import { ashfall, eventsOf, has } from '../../../tests/support/maps.ts';

const { open, spawn, solid, box } = ashfall;
const floor = solid(-50, 100, -2, 0);
const landed = (line) => line.grounded;
const inState = (state) => (line) => line.state === state;
const highest = (lines) => Math.max(...lines.map((line) => line.y));

describe('on foot', () => {
  test('walks at 3.2 and sprints at 6.0, speeding up at 45 and stopping at 60', () => {
    const player = open(spawn(), floor);
    expect(player.play('2,right').at(-1).vx).toBeCloseTo(1.5);
    expect(player.play('20,right').at(-1)).toMatchObject({ vx: 3.2, state: 'walk' });
    expect(player.play('20,right,sprint').at(-1)).toMatchObject({ vx: 6, state: 'sprint' });
    expect(player.play('2').at(-1).vx).toBeCloseTo(4);
  });

  test('has 35% of that control in the air, where a sprint cannot begin', () => {
    const lines = open(spawn(0, 30), floor).play('40,right,sprint');
    expect(lines[3].vx).toBeCloseTo(3 * 0.35);
    expect(lines.at(-1).vx).toBe(3.2);
  });

  test('a jump peaks at 2.2 m', () => {
    expect(highest(open(spawn(), floor).play('60,jump'))).toBeCloseTo(2.2, 3);
  });

  test('falls at 22 x 1.6, up to 40 m/s', () => {
    const lines = open(spawn(0, 200), floor).play('90');
    expect(lines[29].vy).toBeCloseTo(-17.6);
    expect(lines.at(-1).vy).toBe(-40);
  });

  test.each([
    [7, true],
    [8, false],
  ])('coyote time: a jump %i ticks after the edge works: %s', (late, works) => {
    const player = open(spawn(0, 5), solid(-5, 1, 0, 5), floor);
    player.until('right', (line) => !line.grounded);
    expect(player.play(`${late - 1},right / 1,right,jump`).some(has('jump'))).toBe(works);
  });

  test.each([
    [9, true],
    [10, false],
  ])('jump buffer: a press %i ticks early works: %s', (early, works) => {
    const fall = open(spawn(0, 3), floor).until('', landed).length;
    expect(
      open(spawn(0, 3), floor)
        .play(`${fall - early} / 1,jump / 40`)
        .some(has('jump')),
    ).toBe(works);
  });

  test('down and jump drops through a thin floor, and down alone does not', () => {
    const player = open(spawn(0, 2), floor, box('one_way', -2, 2, 1.8, 2));
    expect(player.play('30,down').at(-1).y).toBe(2);
    expect(player.play('1,down,jump / 40').at(-1).y).toBe(0);
  });
});

describe('landing', () => {
  test.each([
    [2, 0, 'land', 6],
    [6, 0, 'land', 6],
    [7, 8, 'hardLand', 17],
    [11, 40, 'hardLand', 17],
  ])('a %i m fall costs %i HP, and "%s" for %i ticks', (height, cost, state, ticks) => {
    const lines = open(spawn(0, height), floor).play('120');
    expect(lines.at(-1).hp).toBe(240 - cost);
    expect(lines.filter(inState(state))).toHaveLength(ticks);
  });

  test('walking off an 11 m ledge costs the same 40', () => {
    expect(
      open(spawn(0, 11), solid(-5, 1, 0, 11), floor)
        .play('150,right')
        .at(-1).hp,
    ).toBe(200);
  });

  test('a pit kills, and the knight wakes whole at the spawn', () => {
    const player = open(spawn(), solid(-5, 1, -2, 0));
    player.until('right', has('death'));
    expect(player.until('', has('respawn')).at(-1)).toMatchObject({ x: 0, y: 0, hp: 240 });
  });
});

describe('gaps', () => {
  /** Tries every tick on which the jump could be made. */
  function crosses(gap, run) {
    return Array.from({ length: 30 }).some((_, delay) => {
      const player = open(spawn(-4), solid(-9, 0, -9, 0), solid(gap, 30, -9, 0));
      player.until(run, (line) => line.x > -0.7);
      return player.play(`${delay},${run} / 120,${run},jump`).some((line) => line.x > gap && line.grounded);
    });
  }

  test.each([
    [2, true, true],
    [3.5, true, true],
    [5.5, false, true],
    [8.5, false, false],
  ])('%f m can be crossed at a walk: %s, and at a sprint: %s', (gap, walking, sprinting) => {
    expect([crosses(gap, 'right'), crosses(gap, 'right,sprint')]).toEqual([walking, sprinting]);
  });
});

describe('ledges', () => {
  const wall = (height, from = 0.35) => solid(from, 20, 0, height);

  test.each([
    [3, true],
    [1.5, false],
  ])('a 5.6 m lip is grabbed from a step of %f m: %s', (step, grabs) => {
    const lines = open(spawn(0, step), solid(-5, 0.35, 0, step), wall(5.6)).play('150,right,jump');
    expect(lines.some(has('grab'))).toBe(grabs);
    expect(lines.at(-1).y).toBeCloseTo(grabs ? 5.6 : step);
  });

  test.each([
    [0.49, true],
    [0.52, false],
  ])('a lip %f m ahead is in reach: %s', (ahead, grabs) => {
    expect(open(spawn(0, 3.4), floor, wall(5, 0.35 + ahead)).play('1,right')[0].state === 'hang').toBe(grabs);
  });

  test.each([
    [0.28, true],
    [0.32, false],
  ])('a lip %f m under the top of the head is in reach: %s', (down, grabs) => {
    expect(open(spawn(0, 3.2 + down + 0.01), floor, wall(5)).play('1,right')[0].state === 'hang').toBe(grabs);
  });

  test.each([
    ['up', 5],
    ['jump', 5],
    ['down', 0],
    ['left', 0],
  ])('the knight hangs until "%s" takes him to %i m', (action, height) => {
    const player = open(spawn(0, 4), floor, wall(5));
    player.until('right', has('grab'));
    expect(player.play('100').at(-1).state).toBe('hang');
    expect(player.play(`1,${action} / 60`).at(-1)).toMatchObject({ y: height, grounded: true, hp: 240 });
  });

  test('a lip with no room to stand on it is not grabbed', () => {
    expect(
      open(spawn(0, 4), floor, wall(5), solid(0.35, 20, 6.5, 9))
        .play('60,right')
        .some(has('grab')),
    ).toBe(false);
  });
});

describe('ladders', () => {
  const ladder = box('ladder', -0.4, 0.4, 0, 9);

  test('lead up to their top rung, and down again without a fall', () => {
    const player = open(spawn(0.3), floor, ladder);
    expect(player.play('60,up').at(-1)).toMatchObject({ state: 'ladder', x: 0 });
    expect(player.play('200,up').at(-1)).toMatchObject({ y: 9, grounded: true, state: 'idle' });
    expect(player.play('260,down').at(-1)).toMatchObject({ y: 0, grounded: true, hp: 240 });
  });

  test('pass through a thin floor both ways', () => {
    const player = open(spawn(), floor, ladder, box('one_way', -3, 3, 3.8, 4));
    expect(player.play('260,up').at(-1).y).toBe(9);
    expect(player.play('260,down').at(-1).y).toBe(0);
  });

  test('can be jumped from', () => {
    const lines = open(spawn(), floor, ladder).play('60,up / 20,right,jump');
    expect(eventsOf(lines, 'jump')).toHaveLength(1);
    expect(highest(lines)).toBeGreaterThan(4);
  });
});
