import { describe, expect, test } from 'vitest';
import { ascent, eventsOf, has } from '../../../tests/support/maps.ts';

const { open, spawn, solid, box, point } = ascent;
const ground = [solid(-2000, 4000, -100, 0), box('goal', 3000, 3060, 0, 90)];
const [first, second] = [point('checkpoint', 300, 0), point('checkpoint', 600, 0)];
const retryPlace = (player) => player.play('1,restart').at(-1).x;

describe.each([
  ['in order', [first, second]],
  ['backwards', [second, first]],
])('with checkpoints listed %s', (_, checkpoints) => {
  test('going back past one does not take it again, even after a retry', () => {
    const player = open(spawn(), ground, checkpoints);
    expect(eventsOf(player.play('120,right / 1,restart / 120,left'), 'checkpoint')).toHaveLength(2);
    expect(retryPlace(player)).toBe(600);
  });

  test('an old one banks the star, and the newer one is kept', () => {
    const player = open(spawn(), ground, checkpoints, point('collectible', -200, 20));
    player.play('120,right');
    player.until('left', has('collect'));
    player.until('right', has('checkpoint'));
    expect(player.campaign.sim.runner.x).toBeLessThan(300);
    expect([retryPlace(player), player.campaign.sim.collected]).toEqual([600, true]);
  });

  test('restarting the level lets each be taken again', () => {
    const player = open(spawn(), ground, checkpoints);
    expect(eventsOf(player.play('120,right / 60,restart / 120,right'), 'checkpoint')).toHaveLength(4);
  });
});

test('an old checkpoint is not taken for being nearer the goal, where the route leads away from it', () => {
  const player = open(spawn(900), ground, second, first);
  player.play('120,left / 120,right');
  expect(retryPlace(player)).toBe(300);
});

test('a checkpoint that was lost to a skipped one is won back', () => {
  const player = open(spawn(450), ground, first, second);
  expect(eventsOf(player.play('30,right / 60,left / 60,right'), 'checkpoint')).toHaveLength(3);
  expect(retryPlace(player)).toBe(600);
});
