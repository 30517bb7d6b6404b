import { describe, expect, test } from 'vitest';
import { chase, floor, isDead, minionsOf } from '../../../tests/support/chases.ts';
import { ascent, eventsOf, has, range } from '../../../tests/support/maps.ts';
import { BOSSES } from '../level/level.ts';
import { countdownOf, threatOf, threatProgress } from './chase.ts';

const { point, solid, box } = ascent;
const WAKE = 60;
/** A player sees a warning and acts on it 0.3 s later. */
const REACTION = 18;

const gapTo = ({ run }, { x, y }) => Math.hypot(x - run.runner.x, y - run.runner.y - 26);
const nearestMinion = (level) => Math.min(...minionsOf(level).map((minion) => gapTo(level, minion)));

/** The boss's speed in each tick. */
function speedsIn({ player, run }, script, ticks) {
  return range(ticks).map(() => {
    const { x, y } = run.pursuit;
    player.play(`1,${script}`);
    return Math.hypot(run.pursuit.x - x, run.pursuit.y - y) * 60;
  });
}

describe('catching', () => {
  test('a core catches at 48 from the middle of the runner, and no further', () => {
    const level = chase('owl');
    let spared = 0;
    level.player.until('', (line) => {
      if (!isDead(line)) spared = gapTo(level, level.run.pursuit);
      return isDead(line);
    });
    expect(spared).toBeGreaterThan(48);
    expect(gapTo(level, level.run.pursuit)).toBeLessThanOrEqual(48);
    expect(nearestMinion(level)).toBeGreaterThan(36);
  });

  test('a minion catches at 36, and no further', () => {
    const level = chase('roc');
    let spared = 0;
    level.player.until('', (line) => {
      if (!isDead(line)) spared = nearestMinion(level);
      return isDead(line);
    });
    expect(spared).toBeGreaterThan(36);
    expect(nearestMinion(level)).toBeLessThanOrEqual(36);
    expect(gapTo(level, level.run.pursuit)).toBeGreaterThan(48);
  });

  test.each(BOSSES)('standing still loses against the %s, which has 4 to 6 minions', (boss) => {
    const level = chase(boss);
    expect(level.player.until('', isDead, 300).length).toBeGreaterThan(WAKE);
    expect([4, 5, 6]).toContain(minionsOf(level).length);
  });

  test('a wall does not delay it by a tick', () => {
    const lasts = (...walls) => chase('maw', { objects: walls }).player.until('', isDead).length;
    expect(lasts(solid(-300, -40, 0, 2000))).toBe(lasts());
  });

  test('a waking boss keeps pace, and cannot catch', () => {
    const fleeing = chase('maw');
    fleeing.player.play(`${WAKE - 1},right`);
    expect(gapTo(fleeing, fleeing.run.pursuit)).toBeLessThan(480);
    const charging = chase('roc');
    charging.player.play('8,left,dash / 18,left / 8,left,dash');
    charging.player.until('left', () => nearestMinion(charging) < 36, 25);
    expect(charging.run.deaths).toBe(0);
  });
});

describe('the leash', () => {
  test.each(BOSSES.filter((boss) => boss !== 'maw'))('the %s mostly stays in sight of a dashing runner', (boss) => {
    const level = chase(boss);
    level.run.invincible = true;
    const gaps = range(40).map(() => {
      level.player.play('1,right,dash / 24,right');
      return gapTo(level, level.run.pursuit);
    });
    expect(gaps.filter((gap) => gap < 520).length).toBeGreaterThan(gaps.length / 2);
  });

  test('a boss on it follows a steady runner at an even speed', () => {
    const level = chase('owl');
    level.player.play(`${WAKE + 40},right`);
    for (const speed of speedsIn(level, 'right', 30)) expect(speed).toBeCloseTo(320, 0);
  });
});

describe('the countdown', () => {
  test('the Maw speeds up from 170 to 320 as it runs, and is faster still once it has run out', () => {
    const level = chase('maw', { countdown: 2 });
    level.player.play(`${WAKE}`);
    level.run.invincible = true;
    const speeds = [...speedsIn(level, '', 30), ...speedsIn(level, 'right', 89)];
    expect(speeds[0]).toBeCloseTo(170, -0.5);
    expect(speeds[59]).toBeCloseTo(245, 0);
    expect(speeds.at(-1)).toBeCloseTo(320, -0.5);
    expect(countdownOf(level.run.pursuit, level.course)).toBe(1);
    expect(Math.min(...speedsIn(level, 'right', 10))).toBeGreaterThan(350);
  });

  test('even left far behind, the Maw stays under 320 until the end', () => {
    const level = chase('maw', { countdown: 10 });
    level.player.play(`${WAKE},right`);
    expect(Math.max(...speedsIn(level, 'right', 599))).toBeLessThan(320);
    expect(gapTo(level, level.run.pursuit)).toBeLessThan(560);
  });

  test('the goal stops the chase', () => {
    const { player, run } = chase('maw', { objects: [box('goal', 600, 660, 0, 90)] });
    player.until('right', has('goal'));
    const stopped = { ...run.pursuit };
    // A script ends at the goal, but the game plays on behind the banner.
    for (const _ of range(140)) player.campaign.step(0);
    expect(run.deaths).toBe(0);
    expect(run.pursuit).toEqual(stopped);
  });
});

describe('phases', () => {
  const checkpoints = [point('checkpoint', 300, 0, { phase: 2 }), point('checkpoint', 600, 0, { phase: 3 })];

  function threatsOf(boss, phase) {
    const level = chase(boss, { phase });
    level.run.invincible = true;
    const seen = new Set();
    level.player.until('right', ({ tick }) => seen.add(threatOf(level.run.pursuit, level.course)) && tick > 700);
    return [...seen].sort().join();
  }

  test('the Roc has two and the Wyrm three, each with a new threat', () => {
    expect([1, 2].map((phase) => threatsOf('roc', phase))).toEqual(['gust', 'bolt,gust']);
    expect([1, 2, 3].map((phase) => threatsOf('wyrm', phase))).toEqual(['beam', 'beam,lunge', 'beam,bolt,lunge']);
  });

  test('a checkpoint begins its phase once, and going back does not undo it', () => {
    const { player, run } = chase('wyrm', { objects: checkpoints });
    run.invincible = true;
    expect(eventsOf(player.play('130,right / 130,left'), 'chase')).toHaveLength(2);
    expect(run.pursuit.phase).toBe(3);
  });

  test('a respawn at one starts that phase afresh, with the boss waking behind', () => {
    const level = chase('wyrm', { objects: checkpoints, countdown: 30 });
    const { player, run, course } = level;
    player.play('70,right');
    player.until('', has('respawn'));
    expect(run.pursuit.phase).toBe(2);
    expect(run.runner.x - run.pursuit.x).toBeGreaterThan(300);
    expect(countdownOf(run.pursuit, course)).toBe(30 * 60);
    expect(player.play(`${WAKE}`).some(isDead)).toBe(false);
  });

  test('a respawn before the trigger puts the boss away', () => {
    const player = ascent.open(ascent.spawn(), floor, box('chase', 100, 140, 0, 300));
    player.until('right', has('chase'));
    player.until('', has('respawn'));
    expect(player.play('400').some(isDead)).toBe(false);
    expect(player.campaign.sim.pursuit.phase).toBe(0);
  });
});

// The runner flees, stops `wait` ticks before the warning, and plays `start` until it can react. Then the two ways part.
describe.each([
  { threat: 'flare', boss: 'maw', wait: 25, start: '', careless: '78', careful: '78,right' },
  { threat: 'lunge', boss: 'ram', wait: 25, start: '', careless: '60', careful: '60,right' },
  { threat: 'dive', boss: 'owl', start: 'right', careless: '72,right', careful: '20,right / 20 / 32,right' },
  { threat: 'gust', boss: 'roc', start: '', careless: '90', careful: '90,right' },
  { threat: 'bolt', boss: 'roc', phase: 2, start: 'right', careless: '54,right', careful: '24,right / 30' },
  { threat: 'beam', boss: 'wyrm', start: 'right', careless: '54,right', careful: '30,right / 24,right,jump' },
])('a $threat', ({ threat, boss, phase, wait = 0, start, careless, careful }) => {
  function face(script) {
    const { player, run, course } = chase(boss, { phase });
    player.until('right', () => run.pursuit.threatTick === -wait);
    if (wait > 0) player.play(`${wait}`);
    expect(threatOf(run.pursuit, course)).toBe(threat);
    const lines = player.play(`${REACTION},${start} / ${script}`);
    const warning = course.rules.threats[threat].warn;
    return { ticksIntoStrike: lines.findIndex(isDead) + 1 - warning, died: lines.some(isDead), run };
  }

  test('kills, but only once it strikes', () => expect(face(careless).ticksIntoStrike).toBeGreaterThanOrEqual(0));

  test('is escaped by a player who reacts 0.3 s late', () => {
    const { died, run } = face(careful);
    expect(died).toBe(false);
    expect(run.pursuit.threats).toBe(1);
  });
});

test('a gust pulls at 120 px/s toward the boss, and only in its strike', () => {
  const { player, run, course } = chase('roc');
  player.until('right', () => run.pursuit.threatTick === 0);
  const warned = player.until('right', () => threatProgress(run.pursuit, course) >= 1);
  expect((warned.at(-2).x - warned.at(-3).x) * 60).toBeCloseTo(320);
  const [first, second] = player.play('2,right');
  expect((second.x - first.x) * 60).toBeCloseTo(200);
});
