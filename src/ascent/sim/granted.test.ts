import { describe, expect, test } from 'vitest';
import { ascent, eventsOf, has, range } from '../../../tests/support/maps.ts';
import { anchorInReach } from './grapple.ts';

const { open, granting, spawn, solid, box, point } = ascent;
const floor = solid(-2000, 4000, -100, 0);
const highest = (lines) => -Math.min(...lines.map((line) => line.y));
const inState = (state) => (line) => line.state === state;

test('a level grants no move that it does not list', () => {
  const lines = open(spawn(), floor, point('anchor', 100, 200), box('run_wall', 200, 300, 0, 900)).play(
    '9,spin,grapple / 9,right,down / 5,jump / 1 / 5,down,jump / 90,right',
  );
  expect(new Set(lines.flatMap((line) => line.events.map(({ type }) => type)))).toEqual(new Set(['jump', 'land']));
});

describe('the spin', () => {
  const spinner = (...pieces) => granting('spin', floor, ...pieces);

  test('lifts at 380 px/s, lasts 0.25 s, and comes once for each landing', () => {
    const lines = spinner(spawn(0, 3000)).play('20 / 1,spin / 70 / 1,spin / 9');
    expect(lines[20].vy).toBeCloseTo(-380 + 32, 0);
    expect([lines.filter(inState('spin')).length, eventsOf(lines, 'spin').length]).toEqual([15, 1]);
  });

  test('has a cooldown of 1 s', () => {
    expect(eventsOf(spinner(spawn()).play('1,spin / 1 /'.repeat(40)), 'spin').map(({ tick }) => tick)).toEqual([1, 61]);
  });

  test('ignores hazards for its first third', () => {
    expect(
      spinner(spawn(), box('spikes', -50, 50, 0, 200))
        .play('9,spin')
        .findIndex(has('death')),
    ).toBe(5);
  });

  test('is fired at once by a double tap of jump, but not by two slow presses', () => {
    expect(eventsOf(spinner(spawn()).play('8,jump / 2 / 9,jump'), 'spin')).toMatchObject([{ tick: 11 }]);
    expect(spinner(spawn(0, 900)).play('8,jump / 14 / 9,jump').some(has('spin'))).toBe(false);
  });

  test('is never fired by a press that the buffer turns into a jump', () => {
    for (const wait of range(16)) {
      for (const pieces of [[spawn()], [spawn(), solid(60, 99, 0, 900)], [spawn(), box('one_way', -99, 999, 20, 28)]]) {
        const script = `2,right,jump / ${wait + 1},right / 8,right,jump`;
        const jumps = (player) => player.play(script).filter((line) => has('jump')(line) || has('wallJump')(line));
        expect(jumps(spinner(...pieces)).map(({ tick }) => tick)).toEqual(
          jumps(open(floor, ...pieces)).map(({ tick }) => tick),
        );
      }
    }
  });
});

describe('the slide', () => {
  const slider = (...pieces) => granting('slide', spawn(), floor, ...pieces);

  test('goes at 470 px/s for 0.34 s, once for each press of down', () => {
    const sliding = slider().play('10,right / 60,right,down').filter(inState('slide'));
    expect(sliding.map((line) => line.vx)).toEqual(range(20).map(() => 470));
  });

  test('passes under a low roof that stops a run, and never stands up into it', () => {
    const tunnel = solid(100, 600, 30, 200);
    expect(slider(tunnel).play('60,right').at(-1).x).toBe(86);
    const player = slider(tunnel);
    expect(player.play('10,right / 1,right,down / 30,right / 20,jump').some(has('jump'))).toBe(false);
    expect(player.campaign.sim.runner).toMatchObject({ y: 0, height: 26 });
    player.play('90,right');
    expect(player.campaign.sim.runner.height).toBe(52);
  });

  test('gives its speed to a jump', () => {
    expect(slider().play('10,right / 5,right,down / 1,right,jump').at(-1).vx).toBeGreaterThan(440);
  });
});

describe('the ground pound', () => {
  test('falls straight at 1150 px/s, through cracked floors that a plain fall lands on, until a retry mends them', () => {
    const player = granting(
      'pound',
      spawn(0, 500),
      floor,
      box('cracked', -99, 99, 280, 300),
      box('cracked', -99, 99, 100, 120),
    );
    const lines = player.play('2,right / 1,down,jump / 40,right');
    expect(lines[5]).toMatchObject({ vx: 0, vy: 1150, state: 'pound' });
    expect([eventsOf(lines, 'shatter').length, lines.at(-1).y]).toEqual([2, 0]);
    expect(player.play('1,restart / 60').at(-1).y).toBe(-300);
  });

  test('is thrown higher by a pad', () => {
    const thrown = (script) =>
      highest(granting('pound', spawn(0, 100), floor, box('pad', -30, 30, 0, 14)).play(`${script} / 70`));
    expect(thrown('1')).toBeGreaterThanOrEqual(240);
    expect(thrown('1,down,jump') - thrown('1')).toBeGreaterThan(130);
  });
});

describe('the wall run', () => {
  const runner = (kind, x = 0) => granting('wall_run', spawn(x), floor, box(kind, 200, 300, 0, 3000));

  test('carries the speed at which a marked wall is met upward for 0.32 s', () => {
    expect(
      runner('run_wall')
        .play('90,right')
        .filter(inState('wallRun'))
        .slice(0, 20)
        .map((line) => line.vy),
    ).toContain(-320);
    const [ran, dashed] = [runner('run_wall').play('70,right'), runner('run_wall', 120).play('45,right,dash')];
    expect([ran, dashed].map((lines) => lines.filter(inState('wallRun')).length)).toEqual([19, 19]);
    expect(highest(dashed)).toBeGreaterThan(2.4 * highest(ran));
  });

  test('needs a marked wall, and speed', () => {
    expect(
      [runner('solid'), runner('run_wall', 185)].map((player) => player.play('90,right').some(has('wallRun'))),
    ).toEqual([false, false]);
  });

  test('cannot climb a lone wall', () => {
    for (const beat of range(40))
      expect(highest(runner('run_wall').play(`${beat + 1},right,jump / 1,right,dash /`.repeat(30)))).toBeLessThan(620);
  });
});

describe('the grapple', () => {
  const grappler = (...pieces) => granting('grapple', spawn(), floor, ...pieces);

  test.each([
    [339, true],
    [341, false],
  ])('catches an anchor %i away: %s', (distance, catches) => {
    expect(
      grappler(point('anchor', distance * 0.6, 26 + distance * 0.8))
        .play('1,grapple')
        .some(has('grapple')),
    ).toBe(catches);
  });

  test('reels at 780 px/s, and letting go keeps the momentum', () => {
    const lines = grappler(point('anchor', 180, 266)).play('8,grapple / 2,right');
    expect(lines[5]).toMatchObject({ vx: expect.closeTo(468), vy: expect.closeTo(-624), state: 'grapple' });
    expect([lines[9].state, lines[9].vx > 430, lines[9].vy < -580]).toEqual(['jump', true, true]);
  });

  test('held, it slings past the anchor and does not catch again', () => {
    const lines = grappler(point('anchor', 180, 266)).play('120,right,grapple');
    expect([eventsOf(lines, 'grapple').length, highest(lines) > 300, lines.at(-1).y]).toEqual([1, true, 0]);
  });

  test('pressed early with a direction held, it waits for the anchor ahead', () => {
    const lines = grappler(point('anchor', -100, 100), point('anchor', 400, 200)).play('40,right,grapple');
    expect(eventsOf(lines, 'grapple')).toHaveLength(1);
    expect(Math.min(...lines.map((line) => line.vx))).toBeGreaterThan(0);
  });

  test.each([
    ['', -100, true],
    ['left,', -100, true],
    ['right,', -100, false],
    ['right,', -5, true],
  ])('holding "%s", it marks and catches an anchor at %i: %s', (steer, x, catches) => {
    const player = grappler(point('anchor', x, 200));
    player.play(`1,${steer}jump`);
    expect(anchorInReach(player.campaign.sim, player.campaign.course) === 0).toBe(catches);
    expect(player.play(`1,${steer}grapple`).some(has('grapple'))).toBe(catches);
  });

  test('prefers an anchor ahead, and none through a wall', () => {
    expect(grappler(point('anchor', -100, 100), point('anchor', 250, 200)).play('2,grapple')[1].vx).toBeGreaterThan(0);
    expect(
      grappler(point('anchor', 250, 200), solid(100, 110, 0, 400))
        .play('2,grapple')
        .some(has('grapple')),
    ).toBe(false);
  });
});

describe('pickups', () => {
  const holding = (item, y) => open(spawn(0, y), floor, point('pickup', 0, Math.max(20, y - 40), { item }));

  test('a super jump is one charge, about twice a jump high, and cannot be cut', () => {
    const lines = holding('super_jump', 0).play('20,right / 1,item / 80 / 1,item / 5');
    expect([eventsOf(lines, 'superJump').length, Math.round(highest(lines))]).toEqual([1, 193]);
  });

  test('one used where it lies is not given again until the runner comes back to it', () => {
    const player = holding('super_jump', 0);
    expect(eventsOf(player.play('5 / 1,item / 20 / 1,item / 5'), 'superJump')).toHaveLength(1);
    expect(eventsOf(player.play('80 / 1,item'), 'superJump')).toHaveLength(1);
  });

  test('a glide caps the fall at 90 px/s for 1.6 s', () => {
    const gliding = holding('glide', 2000).play('20 / 1,item / 120').filter(inState('glide'));
    expect(gliding.map((line) => line.vy)).toEqual(range(96).map(() => 90));
  });
});
