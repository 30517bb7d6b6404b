import { describe, expect, test } from 'vitest';
import { ascent, eventsOf, has } from '../../../tests/support/maps.ts';
import { copyRun } from '../sim/copy.ts';

const { open, spawn, solid, box, point } = ascent;
const ledge = solid(-100, 600, -100, 0);

describe('retrying', () => {
  test.each([
    ['falling', []],
    ['spikes', [box('spikes', 100, 200, 0, 22)]],
  ])('%s gives control back within 0.25 s', (_, hazards) => {
    const player = open(spawn(), ledge, hazards);
    player.until('right', has('death'));
    expect(player.until('right', (line) => line.x > 0 && line.x < 5).length).toBeLessThanOrEqual(15);
    expect(player.campaign.sim).toMatchObject({ attempts: 2, deaths: 1 });
  });

  test('the restart key clears all movement, and gives control back on the next tick', () => {
    const player = open(spawn(), ledge);
    const fresh = copyRun(player.campaign.sim).runner;
    player.play('10,right / 5,right,jump / 2,right,dash / 1,right,restart');
    expect(player.campaign.sim.runner).toEqual(fresh);
    expect(player.play('1,right')[0].x).toBeGreaterThan(0);
    expect(player.campaign.sim).toMatchObject({ attempts: 2, deaths: 0 });
  });

  test('a tap goes back to the checkpoint with the clock running; holding restarts both', () => {
    const player = open(spawn(), ledge, point('checkpoint', 300, 0));
    expect(eventsOf(player.play('90,right / 1,restart / 9'), 'checkpoint')).toHaveLength(1);
    expect([player.now.x, player.campaign.sim.clock]).toEqual([300, 100]);
    player.play('60,restart / 10');
    expect([player.now.x, player.campaign.sim.clock]).toEqual([0, 0]);
  });

  test('every retry finds the platforms where the first did', () => {
    const player = open(spawn(), box('mover', -50, 50, -20, 0, { dx: 300, period: 3 }));
    const path = () => player.play('100').map((line) => line.x);
    const first = path();
    player.play('1,restart');
    expect(path()).toEqual(first);
    expect(first[89]).toBeCloseTo(300);
  });
});

test('the clock starts at the first input and counts ticks', () => {
  const player = open(spawn(), ledge);
  player.play('100');
  expect(player.campaign.sim.clock).toBe(0);
  player.play('1,left / 29');
  expect(player.campaign.sim.clock).toBe(30);
});

describe('the goal', () => {
  function finish() {
    const player = open(spawn(), ledge, box('goal', 100, 160, 0, 80), box('mover', 300, 400, 0, 80, { dx: -400 }));
    player.until('right', has('goal'));
    const after = (ticks, input = 0) =>
      Array.from({ length: ticks }, () => {
        player.campaign.step(input);
        return player.now;
      });
    return { player, after, state: player.campaign.state };
  }

  test('fires once, then stops the clock, the input and all harm', () => {
    const { player, after, state } = finish();
    const { x, tick } = player.now;
    const lines = after(300, 0xffff);
    expect(lines.flatMap((line) => line.events)).toEqual([]);
    expect([player.now.x, state.run.clock, player.campaign.best]).toEqual([x, tick, tick]);
  });

  test('shows a banner for 2.4 s', () => {
    const { after, state } = finish();
    after(143);
    expect(state.banner).toBeGreaterThan(0);
    after(1);
    expect(state.banner).toBe(0);
  });

  test('a key skips the banner, but not one pressed in the rush of finishing', () => {
    const { after, state, player } = finish();
    const { jump } = player.campaign.vocabulary.actions;
    after(1, jump);
    after(30);
    expect(state.banner).toBeGreaterThan(0);
    after(1, jump);
    expect(state.banner).toBe(0);
  });

  test('a slower second run leaves the best time alone', () => {
    const { player, state } = finish();
    const { best } = player.campaign;
    const lines = player.play('> restart / 1 / 3,left / 200,right');
    expect(lines[0].events).toEqual([{ type: 'respawn' }]);
    expect(lines.at(-1).state).toBe('finished');
    expect(state.run.clock).toBeGreaterThan(best);
    expect(player.campaign.best).toBe(best);
  });
});
