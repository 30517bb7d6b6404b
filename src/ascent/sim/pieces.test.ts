import { describe, expect, test } from 'vitest';
import { ascent, eventsOf, has, range } from '../../../tests/support/maps.ts';
import { cosineOfTurns, sineOfTurns } from '../../core/maths.ts';

const { open, spawn, solid, box, point } = ascent;
const floor = solid(-2000, 4000, -100, 0);
const highest = (lines) => -Math.min(...lines.map((line) => line.y));
const on = (kind, properties) => open(spawn(), box(kind, -2000, 4000, -100, 0, properties));

describe('surfaces', () => {
  test('a conveyor carries, and its speed goes into a jump', () => {
    const player = on('conveyor', { speed: -120 });
    expect(player.play('60').at(-1).x).toBeCloseTo(-120);
    expect(player.play('10,left / 1,left,jump').at(-1).vx).toBeLessThan(-400);
  });

  test('ice is slow to start and slower to stop', () => {
    const lines = on('ice').play('30,right / 90');
    expect(lines[4].vx).toBeLessThan(110);
    expect(lines.at(-1).x - lines[29].x).toBeGreaterThan(120);
    expect(lines.at(-1).vx).toBe(0);
  });

  test('a sticky floor halves the run and lowers the jump', () => {
    expect(on('sticky').play('20,right').at(-1).vx).toBe(160);
    expect(highest(on('sticky').play('30,jump'))).toBeCloseTo(92 * 0.55, 0);
  });

  test.each([
    ['ice', 900, false],
    ['sticky', 15, true],
  ])('a wall of %s lets the runner fall at %i, and can be kicked off: %s', (kind, speed, kicks) => {
    const lines = open(spawn(0, 2000), floor, box(kind, 14, 99, 0, 3000)).play('40,right / 1,right,jump');
    expect([lines[39].vy, lines.some(has('wallJump'))]).toEqual([speed, kicks]);
  });
});

test('a pad throws to its height whatever jump does, and gives the dash back', () => {
  for (const script of ['70', '9,jump / 61', '20 / 9,jump / 41']) {
    const player = open(spawn(0, 50), floor, box('pad', -30, 200, 0, 14, { height: 300 }));
    const lines = player.play(`1,dash / ${script}`);
    expect(highest(lines)).toBeGreaterThan(299);
    expect(highest(lines)).toBeLessThan(315);
    expect(player.campaign.sim.runner.dashReady).toBe(true);
  }
});

describe('fields', () => {
  const wind = (properties) => box('wind', -900, 900, 0, 600, properties);

  test('wind carries a runner in the air, but not one who stands braced', () => {
    expect(
      open(spawn(), floor, wind({ dx: 120 }))
        .play('60')
        .at(-1).x,
    ).toBe(0);
    expect(
      open(spawn(), floor, wind({ dx: 120 }))
        .play('30,jump')
        .at(-1).x,
    ).toBeCloseTo(60);
  });

  test('an updraft lifts, and a gust only for the first half of its period', () => {
    const lines = open(spawn(), floor, wind({ dy: -300, period: 2 })).play('119');
    expect([lines[50].vy, lines.at(-1).y]).toEqual([-300, 0]);
  });

  test('zero gravity keeps a speed, and jump and down steer it', () => {
    const player = open(spawn(0, 1000), floor, box('zero_gravity', -900, 900, 100, 3000));
    expect(player.play('60').at(-1).y).toBe(-1000);
    expect(player.play('40,down / 40').at(-1).vy).toBe(260);
    expect(player.play('60,jump').at(-1).vy).toBe(-260);
  });
});

test('a refill gives a spent dash back, is left alone otherwise, and returns after 2 s', () => {
  const player = open(spawn(0, 5000), floor, point('refill', 100, 5020));
  expect(eventsOf(player.play('1,dash / 8 / 1,dash / 8 / 1,dash / 8'), 'dash')).toHaveLength(2);
  const walker = open(spawn(), floor, point('refill', 100, 20));
  expect(walker.play('60,right').some(has('refill'))).toBe(false);
  const ticks = eventsOf(
    walker.play('30,left / 1 /'.concat('1,left,dash / 23 / 1,right,dash / 23 /'.repeat(6))),
    'refill',
  ).map(({ tick }) => tick);
  expect(ticks[1] - ticks[0]).toBeGreaterThanOrEqual(120);
});

describe('hazards', () => {
  const dies = (piece, script = '200') => open(spawn(), floor, piece).play(script).findIndex(has('death'));

  test('lava kills', () => expect(dies(box('lava', 50, 99, 0, 30), '30,right')).toBeGreaterThan(0));

  test('a blade hurts inside what is drawn, and comes on its cycle', () => {
    expect([
      dies(point('blade', 14 + 25, 20, { radius: 30 })),
      dies(point('blade', 14 + 23, 20, { radius: 30 })),
    ]).toEqual([-1, 0]);
    const travelling = (phase) => dies(point('blade', 400, 20, { dx: -400, period: 4, phase }));
    expect(travelling(0) - travelling(0.25)).toBe(60);
  });

  test('a pendulum passes the bottom of its swing after a quarter of its period', () => {
    expect(dies(point('pendulum', 0, 300, { length: 280, swing: 60, period: 4 }))).toBeGreaterThan(50);
    expect(dies(point('pendulum', 0, 300, { length: 280, swing: 60, period: 4 }))).toBeLessThan(60);
    expect(dies(point('pendulum', 0, 300, { length: 220, swing: 60, period: 4 }))).toBe(-1);
  });

  test('its sine agrees with the real one', () => {
    for (const turns of range(200).map((i) => i / 37 - 2)) {
      expect(sineOfTurns(turns)).toBeCloseTo(Math.sin(turns * 2 * Math.PI), 6);
      expect(cosineOfTurns(turns)).toBeCloseTo(Math.cos(turns * 2 * Math.PI), 6);
    }
  });
});

test('the collectible is kept through a death only if it was taken before the checkpoint', () => {
  const kept = (collectible, checkpoint) => {
    const player = open(spawn(), floor, point('collectible', collectible, 20), point('checkpoint', checkpoint, 0));
    expect(eventsOf(player.play('120,right / 1,restart'), 'collect')).toHaveLength(1);
    const afterRetry = player.campaign.sim.collected;
    player.play('60,restart');
    return [afterRetry, player.campaign.sim.collected];
  };
  expect([kept(200, 500), kept(500, 200)]).toEqual([
    [true, false],
    [false, false],
  ]);
});
