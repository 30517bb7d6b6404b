import { describe, expect, test } from 'vitest';
import { ascent, eventsOf, has, range } from '../../../tests/support/maps.ts';

// Traces have y down, so heights above the floor are negative.
const { open, spawn, solid, box } = ascent;
const floor = solid(-2000, 4000, -100, 0);
const highest = (lines) => -Math.min(...lines.map((line) => line.y));
const landed = (line) => line.grounded;

describe('the envelope', () => {
  test('a held running jump rises 92 and carries 181', () => {
    const player = open(spawn(), floor);
    const from = player.play('30,right').at(-1);
    const flight = player.until('right,jump', landed);
    expect(highest(flight)).toBeCloseTo(92, 0);
    expect(player.now.x - from.x).toBeCloseTo(181, 0);
  });

  test('a dash at the apex makes it carry 309', () => {
    const player = open(spawn(), floor);
    const from = player.play('30,right').at(-1);
    player.until('right,jump', (line) => line.vy >= 0);
    player.until('right,jump,dash', landed);
    expect(player.now.x - from.x).toBeCloseTo(309, 0);
  });

  test('a run reaches 90% of 320 px/s within 5 ticks, and stops within 4', () => {
    const player = open(spawn(), floor);
    expect(player.play('5,right').at(-1).vx).toBeGreaterThanOrEqual(288);
    expect(player.play('20,right').at(-1).vx).toBe(320);
    expect(player.play('4').at(-1).vx).toBe(0);
  });

  test('letting go early cuts the rise', () => {
    expect(highest(open(spawn(), floor).play('3,jump / 40'))).toBeLessThan(50);
  });

  test('falling is faster than rising, up to 900 px/s', () => {
    const flight = open(spawn(), floor).until('jump', landed);
    expect(flight.filter((line) => line.vy < 0).length).toBeGreaterThan(flight.filter((line) => line.vy > 0).length);
    expect(open(spawn(0, 2000), floor).play('60').at(-1).vy).toBe(900);
  });
});

describe('the dash', () => {
  test('is 90 long and level', () => {
    const dash = open(spawn(0, 500), floor)
      .play('20,dash')
      .filter((line) => line.state === 'dash');
    expect(dash.at(-1)).toMatchObject({ x: 90, y: -500 });
  });

  test('comes once for each landing', () => {
    const player = open(spawn(0, 900), floor);
    expect(eventsOf(player.play('1,dash / 15 / 1,dash / 15'), 'dash')).toHaveLength(1);
    player.until('', landed);
    expect(eventsOf(player.play('5,jump / 1,dash'), 'dash')).toHaveLength(1);
  });

  test('comes no oftener than every 0.4 s on the ground', () => {
    const ticks = eventsOf(open(spawn(), floor).play('1,dash / 1 /'.repeat(40)), 'dash').map((event) => event.tick);
    expect(ticks).toEqual([1, 25, 49, 73]);
  });

  test('ends at a wall', () => {
    const lines = open(spawn(), floor, solid(50, 100, 0, 300)).play('5,dash');
    expect(lines.at(-1)).toMatchObject({ x: 36, vx: 0, state: 'idle' });
  });

  test('gives its speed to a jump made out of it on the ground', () => {
    const player = open(spawn(), floor);
    const lines = player.play('3,right,dash / 1,right,jump');
    expect(lines.at(-1).vx).toBeGreaterThan(640);
    expect(player.until('right,jump', landed).at(-1).x - lines[2].x).toBeGreaterThan(215);
  });
});

describe('walls', () => {
  const wall = solid(14, 200, 0, 3000);

  test('pressing into one caps the fall at 130, and only then', () => {
    expect(open(spawn(0, 2000), floor, wall).play('40,right').at(-1)).toMatchObject({ vy: 130, state: 'wallSlide' });
    expect(open(spawn(0, 2000), floor, wall).play('40').at(-1).vy).toBe(900);
  });

  test('a wall jump goes up and away, with steering locked for 11 ticks', () => {
    const player = open(spawn(0, 2000), floor, wall);
    player.play('10,right');
    const lines = player.play('12,right,jump');
    expect(lines[0].vy).toBeLessThan(-500);
    expect(lines.map((line) => line.vx === -340)).toEqual([...range(11).map(() => true), false]);
  });

  test('a lone wall cannot be climbed at any rhythm, even with the dash', () => {
    for (const beat of range(60)) {
      const script = `${beat + 1},right,jump / 1,right,dash /`.repeat(30);
      expect(highest(open(spawn(), floor, wall).play(script))).toBeLessThan(290);
    }
  });

  test('two facing walls can be', () => {
    const player = open(spawn(), floor, wall, solid(-300, -116, 0, 3000));
    expect(
      highest(
        player.play(`15,right,jump / 1,right / ${'18,left,jump / 2,left / 18,right,jump / 2,right /'.repeat(5)}`),
      ),
    ).toBeGreaterThan(800);
  });

  test('never refill the dash', () => {
    const lines = open(spawn(0, 2000), floor, wall).play('1,right,dash / 20,right / 5,jump / 1,dash / 10');
    expect(eventsOf(lines, 'wallJump')).toHaveLength(1);
    expect(eventsOf(lines, 'dash')).toHaveLength(1);
  });

  test('a ground or coyote jump wins over a wall jump', () => {
    expect(open(spawn(), floor, wall).play('1,right,jump')[0].events).toEqual([{ type: 'jump' }]);
    const player = open(spawn(-60), solid(-200, -20, -100, 0), solid(14, 200, -900, 3000));
    player.until('right', (line) => line.x === 0);
    expect(player.now.grounded).toBe(false);
    expect(player.play('1,right,jump')[0].events).toEqual([{ type: 'jump' }]);
  });
});

describe('one-way platforms', () => {
  const platform = box('one_way', -100, 100, 62, 70);

  test('are jumped through and landed on', () => {
    expect(open(spawn(), floor, platform).play('60,jump').at(-1)).toMatchObject({ y: -70, grounded: true });
  });

  test.each(['1,down', '1,right,down,jump'])('are dropped through with "%s"', (press) => {
    expect(open(spawn(0, 70), floor, platform).play(`${press} / 30`).at(-1).y).toBe(0);
  });

  test('are not dropped through where a solid holds the feet too', () => {
    const lines = open(spawn(95, 70), floor, platform, solid(100, 200, 0, 70)).play('10,down');
    expect(lines.at(-1).y).toBe(-70);
    expect(lines.some(has('land'))).toBe(false);
  });
});
