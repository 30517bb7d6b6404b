// What a death or a quit in a boss's fight must not cost or give, with each area's own boss in its own arena.

import { describe, expect, test } from 'vitest';
import { Campaign } from '../../src/ashfall/campaign/campaign.ts';
import { SAVE_FORMAT } from '../../src/ashfall/campaign/save.ts';
import { isInArena } from '../../src/ashfall/level/arena.ts';
import { ACTION } from '../../src/ashfall/sim/actions.ts';
import { destroy } from '../../src/ashfall/sim/combat/health.ts';
import { entrantIn, isFogged } from '../../src/ashfall/sim/enemy/arena.ts';
import { sceneOf } from '../../src/ashfall/sim/step.ts';
import { decodeSave, encodeSave } from '../../src/shell/saves/format.ts';
import { areas } from '../support/areas.ts';

describe.each(areas)('in $id', ({ id, level: whole, rules }) => {
  const [arena] = whole.arenas;
  const posts = whole.enemies.filter((post) => rules.enemies[post.kind].boss && isInArena(post, arena));
  const level = { ...whole, enemies: posts, embers: 0, spawn: { ...whole.spawn, x: arena.left - 1, y: arena.bottom } };

  const reloaded = ({ save }) =>
    new Campaign(level, rules, { id, save: decodeSave(SAVE_FORMAT, encodeSave(SAVE_FORMAT, save, 0)).data });

  function until(campaign, input, done) {
    for (let tick = 0; tick < 2000 && !done(); tick++) campaign.step(input);
    expect(done()).toBe(true);
  }

  function inTheFight() {
    const campaign = new Campaign(level, rules, { id });
    const { sim, course } = campaign;
    until(campaign, ACTION.right, () => entrantIn(sim, course) !== undefined);
    until(campaign, 0, () => !entrantIn(sim, course));
    return campaign;
  }

  function won() {
    const campaign = inTheFight();
    const { sim, course } = campaign;
    for (const boss of sim.enemies) destroy(boss, 'fall', sceneOf(sim, course));
    return campaign;
  }

  const worthOf = ({ sim }) => sim.embers + (sim.bloodstain?.embers ?? 0);

  test.each([0, 1, 179])(
    'dying %i ticks after the boss leaves him dead, his gate open and his pay made once',
    (late) => {
      const campaign = won();
      const { sim, course } = campaign;
      const pay = sim.embersEarned;
      expect(pay).toBeGreaterThan(0);
      for (let tick = 0; tick < late; tick++) campaign.step(0);
      destroy(sim.knight, 'fall', sceneOf(sim, course));
      const quitters = [reloaded(campaign)];
      until(campaign, 0, () => sim.events.some(({ type }) => type === 'respawn'));
      for (const after of [...quitters, reloaded(campaign), campaign]) {
        for (let tick = 0; tick < 30; tick++) after.step(0);
        expect([isFogged(0, after.sim, after.course), worthOf(after)]).toEqual([false, pay]);
      }
    },
  );

  test('quitting in the fight resumes outside the gate, with the boss whole', () => {
    const campaign = inTheFight();
    for (const boss of campaign.sim.enemies) boss.hp -= 50;
    const after = reloaded(campaign);
    after.step(0);
    const { knight, enemies, arena: sealed } = after.sim;
    expect([knight.x < arena.left, sealed, enemies.every(({ hp, maxHp }) => hp === maxHp)]).toEqual([true, -1, true]);
  });
});
