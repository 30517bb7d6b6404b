// Faults of collision that players of other games have met, each tried through the real simulations.

import { describe, expect, test } from 'vitest';
import { ascent, ashfall, has, range } from '../../../tests/support/maps.ts';

const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);
const offsets = range(40).map((i) => i * 0.37);

describe('thin things are not skipped at speed', () => {
  const { open, spawn, solid, box } = ascent;
  const floor = solid(-500, 500, -100, 0);

  test('a thin wall stops a dash, and a thin floor the fastest fall', () => {
    for (const offset of offsets) {
      expect(
        open(spawn(offset), floor, solid(70, 70.25, 0, 200))
          .play('12,dash')
          .at(-1).x,
      ).toBe(56);
      expect(
        open(spawn(0, 900 + offset), floor, solid(-50, 50, 99.75, 100))
          .play('90')
          .at(-1).y,
      ).toBe(-100);
    }
  });

  test.each([
    ['spikes', 'death'],
    ['goal', 'goal'],
  ])('thin %s are met, even by a corner of the body between two ticks', (kind, event) => {
    for (const offset of offsets) {
      expect(
        open(spawn(0, 900 + offset), floor, box(kind, -50, 50, 99.75, 100))
          .play('90')
          .some(has(event)),
      ).toBe(true);
    }
    // The body is clear of this speck before and after the tick whose path crosses it.
    const flight = open(spawn(0, 900), floor).play('40,right');
    const [from, to] = flight.slice(-2);
    const [x, y] = [(from.x + to.x) / 2 - 14 + 1, -(from.y + to.y) / 2 + 1];
    expect(
      open(spawn(0, 900), floor, box(kind, x - 0.3, x, y, y + 0.3))
        .play('40,right')
        .some(has(event)),
    ).toBe(true);
  });

  test.each([
    ['spikes', 'goal', 'dead'],
    ['goal', 'spikes', 'finished'],
  ])('of %s and then %s in one tick, the first counts', (first, second, state) => {
    for (const offset of offsets) {
      const player = open(
        spawn(0, 900 + offset),
        floor,
        box(second, -50, 50, 99, 99.3),
        box(first, -50, 50, 99.7, 100),
      );
      expect(player.until('', (line) => line.state !== 'fall').at(-1).state).toBe(state);
    }
  });

  test('in Ashfall, at 40 m/s and in a roll', () => {
    const { open, spawn, solid, box } = ashfall;
    const floor = solid(-9, 9, -1, 0);
    for (const offset of offsets) {
      const fall = (piece) => open(spawn(0, 40 + offset / 20), floor, piece).play('110');
      expect(fall(solid(-1, 1, 4.99, 5)).at(-1).y).toBe(5);
      expect(fall(box('goal', -1, 1, 4.99, 5)).at(-1).events).toEqual([{ type: 'goal' }]);
      expect(fall(box('spikes', -1, 1, 4.99, 5)).find(has('death')).events[0].cause).toBe('spikes');
      expect(
        open(spawn(offset / 20), floor, solid(2, 2.01, 0, 3))
          .play('40,right,roll')
          .at(-1).x,
      ).toBe(1.65);
    }
  });
});

describe('forty touching blocks are one long block', () => {
  const row = ({ solid }, size, depth) => [
    [solid(-5 * size, 35 * size, -depth, 0)],
    range(40).map((i) => solid((i - 5) * size, (i - 4) * size, -depth, 0)),
  ];
  const column = ({ solid }, size, left) => [
    [solid(left, left * 9, 0, 40 * size)],
    range(40).map((i) => solid(left, left * 9, i * size, (i + 1) * size)),
  ];
  const alike = (game, others, [whole, blocks], script) => {
    const lines = game.open(...others, blocks).play(script);
    expect(lines).toEqual(game.open(...others, whole).play(script));
    return lines;
  };

  test('for running, jumping and dashing', () => {
    alike(
      ascent,
      [ascent.spawn()],
      row(ascent, 33.3, 20),
      '40,right / 20,right,jump / 30,right,dash / 1 / 60,right,dash',
    );
  });

  test('for wall sliding, and for dashing at a join', () => {
    const lines = alike(
      ascent,
      [ascent.spawn(0, 600)],
      column(ascent, 17.3, 30),
      '8,right,dash / 100,right / 40,right,jump',
    );
    expect(lines.filter((line) => line.state === 'wallSlide').length).toBeGreaterThan(90);
  });

  test('for a head that meets a ceiling', () => {
    const ceiling = row(ascent, 7, 20).map((blocks) => blocks.map((block) => ({ ...block, y: -100 })));
    alike(ascent, [ascent.spawn(20), ascent.solid(-99, 999, -9, 0)], ceiling, '12,right,jump / 1 /'.repeat(3));
  });

  test('for the knight and his enemies', () => {
    const fighters = [ashfall.spawn(), ashfall.point('enemy', 9, 0), ashfall.point('enemy', 11, 0)];
    const lines = alike(ashfall, fighters, row(ashfall, 0.47, 1), '90,right / 100 / 30,right,roll / 200,light');
    expect(lines.some(has('hit'))).toBe(true);
  });

  test('and no join in a wall is a ledge', () => {
    const lines = alike(ashfall, [ashfall.spawn(0, 14)], column(ashfall, 0.47, 0.5), '70,right');
    expect(lines.some(has('grab'))).toBe(false);
  });
});

describe('a moving platform', () => {
  const { open, spawn, solid, box } = ascent;
  const floor = solid(-900, 900, -100, 0);

  test.each([
    [28, false],
    [27, true],
  ])('that leaves %i px beside a wall kills a body 28 wide: %s', (room, kills) => {
    for (const script of ['', 'left', 'right', 'jump', 'left,dash', 'right,dash,jump']) {
      const ram = box('mover', -300, -100, 0, 900, { dx: 200 - room, period: 2 });
      const lines = open(spawn(), floor, solid(100, 200, 0, 900), ram).play(`5,${script} / 1 /`.repeat(15));
      expect(lines.some(has('death'))).toBe(kills);
    }
  });

  test.each([
    [52, false],
    [51, true],
  ])('that leaves %i px over the floor or under a ceiling kills a body 52 high: %s', (room, kills) => {
    const press = box('mover', -200, 200, 200, 300, { dy: 200 - room, period: 2 });
    expect(open(spawn(), floor, press).play('90').some(has('death'))).toBe(kills);
    const lift = box('mover', -200, 200, -20, 0, { dy: room - 200, period: 2 });
    expect(
      open(spawn(), lift, solid(-200, 200, 200, 300))
        .play('90')
        .some(has('death')),
    ).toBe(kills);
  });

  test('squeezes out a body that it only just catches', () => {
    const lines = open(spawn(), floor, box('mover', 8, 200, 200, 300, { dy: 200, period: 2 })).play('90');
    expect(lines.some(has('death'))).toBe(false);
    expect(lines.at(-1).x).toBe(-6);
  });

  test('scrapes its rider off against a wall, unhurt', () => {
    const ferry = box('mover', -50, 50, 80, 100, { dx: 400, period: 4 });
    const lines = open(spawn(0, 100), floor, ferry, solid(100, 120, 100, 300)).play('110');
    expect(lines.at(-1)).toMatchObject({ x: 86, y: 0, state: 'idle' });
  });

  test.each(['', 'block', 'light', 'heavy', 'left,roll', 'jump'])(
    'crushes the knight in "%s" only with no room',
    (script) => {
      const { open, spawn, solid, box } = ashfall;
      const crushed = (room) => {
        const ram = box('mover', -5, -1, 0, 9, { dx: (2 - room) * 64, period: 2 });
        return open(spawn(), solid(-9, 9, -1, 0), solid(1, 3, 0, 9), ram)
          .play(`5,${script} / 1 /`.repeat(15))
          .some(has('death'));
      };
      expect([crushed(0.71), crushed(0.69)]).toEqual([false, true]);
    },
  );

  test('pushes the knight up a slope that he can stand on', () => {
    const { open, spawn, solid, box, polygon } = ashfall;
    const ram = box('mover', -5, -1, 0, 9, { dx: 4 * 64, period: 4 });
    const lines = open(spawn(), solid(-9, 9, -1, 0), polygon([1, 0], [9, 0], [9, 6]), ram).play('120');
    expect(lines.at(-1)).toMatchObject({ hp: 240, x: expect.closeTo(3.35), grounded: true });
  });
});

describe('nobody is stranded', () => {
  const { open, spawn, solid, box } = ascent;
  const yard = [spawn(-100), solid(-400, 100, -100, 0), solid(100, 400, -100, 300), box('goal', 300, 360, 300, 380)];

  test('by a lift that was ridden and left', () => {
    const player = open(...yard, box('mover', 0, 100, -20, 0, { dy: -300, period: 4, rest: 0.5 }));
    const rideUp = () => {
      player.until('', () => player.campaign.sim.cycle % 240 === 210);
      player.until('right', (line) => line.x > 30);
      player.until('', (line) => line.y === -300);
    };
    rideUp();
    player.until('left', (line) => line.x < -60);
    rideUp();
    expect(player.until('right', has('goal')).some(has('death'))).toBe(false);
  });

  test('by crumbling blocks that were used and left', () => {
    const steps = [75, 150, 225].map((top, i) => box('crumbling', -190 + i * 100, -110 + i * 100, top - 10, top));
    const player = open(...yard, steps);
    const hop = () => {
      player.play('19,right,jump');
      player.until('', (line) => line.grounded);
    };
    const climb = () => {
      player.until('left', (line) => line.x < -245);
      player.play('9');
      for (const _ of steps) hop();
      expect(player.now.y).toBe(-225);
    };
    climb();
    expect(player.until('', (line) => line.y === 0).filter(has('crumble')).length).toBeGreaterThan(0);
    player.play('150');
    climb();
    hop();
    expect(player.until('right', has('goal')).some(has('death'))).toBe(false);
  });

  test('by a block that comes back where they stand', () => {
    const player = open(spawn(0, 30), solid(-400, 400, -100, 0), box('crumbling', -50, 50, 10, 30));
    expect(player.play('400').at(-1).y).toBe(0);
    player.play('30,right');
    expect(player.play('30,left').at(-1).x).toBe(64);
  });
});

describe('slopes', () => {
  const { open, spawn, solid, polygon } = ashfall;
  const floor = solid(-50, 50, -2, 0);
  /** Rises to the right from x = 0 to a plateau 6 m up. */
  const hill = (degrees) => polygon([0, 0], [50, 0], [50, 6], [6 / tan(degrees), 6]);

  test.each([40, 46])('sprinting down and up %i degrees is grounded on every tick', (degrees) => {
    const lines = open(spawn(10, 6), floor, hill(degrees)).play('150,left,sprint / 170,right,sprint');
    expect(lines.every((line) => line.grounded)).toBe(true);
    expect([lines[149].y, lines.at(-1).y]).toEqual([0, 6]);
  });

  test("pushing into a wall at a slope's foot does not shake", () => {
    const lines = open(spawn(3, 3), floor, hill(40), solid(-2, 0.5, 0, 9))
      .play('120,left,sprint')
      .slice(60);
    expect(new Set(lines.map(({ x, y, grounded }) => `${x} ${y} ${grounded}`)).size).toBe(1);
    expect(lines[0]).toMatchObject({ x: 0.85, grounded: true });
  });

  test.each([47, 55, 80])('%i degrees cannot be climbed by pushing, rolling or hopping', (degrees) => {
    const player = open(spawn(-2), floor, hill(degrees));
    expect(Math.max(...player.play('200,right,sprint / 60,right,roll').map((line) => line.y))).toBeLessThan(1e-6);
    const hops = player.play('3,right,jump / 3,right /'.repeat(60));
    expect(Math.max(...hops.map((line) => line.y))).toBeLessThan(2.21);
  });

  test('a steep one is slid down, unhurt', () => {
    const lines = open(spawn(3.5, 6), floor, hill(55)).play('120,right');
    expect(lines.filter((line) => line.state === 'slide').length).toBeGreaterThan(20);
    expect(lines.at(-1)).toMatchObject({ y: 0, hp: 240, grounded: true });
  });

  test('a notch between two steep ones can be jumped out of', () => {
    const player = open(
      spawn(0.2, 3),
      polygon([-5, 1.5], [-5, -3], [5, -3], [5, 1.5], [0.8, 1.5], [0, 0], [-0.8, 1.5]),
    );
    player.play('60');
    expect(player.play('50,right,jump').at(-1).y).toBe(1.5);
  });
});

describe('what was above a one-way platform stays above', () => {
  const { open, spawn, box } = ascent;
  const platform = (left, right, properties) => box(properties ? 'mover' : 'one_way', left, right, -8, 0, properties);

  test('at its very edge', () => {
    for (const x of [-13.99, 113.99]) {
      expect(open(spawn(x, 700), platform(0, 100)).play('90').at(-1)).toMatchObject({ y: 0, grounded: true });
    }
  });

  test('across joins', () => {
    const lines = open(
      spawn(),
      range(40).map((i) => platform(i * 20.1 - 50, i * 20.1 - 29.9)),
    ).play('50,right / 50,right,dash');
    expect(lines.every((line) => line.grounded && line.y === 0)).toBe(true);
  });

  test.each([-900, 900])('on one that moves %i px each half second', (dy) => {
    const lines = open(spawn(), platform(-900, 900, { dx: 200, dy, period: 1, one_way: true })).play(
      '100,right / 100,left',
    );
    expect(lines.every((line) => line.grounded)).toBe(true);
  });

  test('when one rises to meet the fastest fall', () => {
    for (const offset of offsets) {
      const lift = platform(-90, 90, { dy: -900, period: 2, one_way: true });
      expect(
        open(spawn(0, 1100 + offset), lift)
          .play('60')
          .at(-1),
      ).toMatchObject({ y: -900, grounded: true });
    }
  });
});
