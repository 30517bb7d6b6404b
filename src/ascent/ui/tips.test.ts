import { expect, test } from 'vitest';
import { ascent, range } from '../../../tests/support/maps.ts';
import { Campaign } from '../campaign/campaign.ts';
import { NEW_GAME, NO_RECORD } from '../campaign/save.ts';
import { ACTION } from '../sim/actions.ts';
import { Tips } from './tips.ts';

const { spawn, solid, box, point } = ascent;

const ID = 'ascent/01';

/** Spikes lie to the left of the spawn. To its right are the star, a checkpoint and more spikes. */
const { level, rules } = ascent.open(
  spawn(),
  solid(-500, 900, -50, 0),
  box('spikes', -100, -50, 0, 20),
  point('collectible', 100, 26),
  point('checkpoint', 300, 0),
  box('spikes', 500, 600, 0, 20),
).campaign.course;

function visit({ save = NEW_GAME, id = ID } = {}) {
  const campaign = new Campaign(level, rules, { id, save, catalogue: { [ID]: { number: 1 } } });
  const tips = new Tips(campaign);
  const hold = (action, ticks = 1) => {
    for (const _ of range(ticks)) {
      campaign.step(ACTION[action] ?? 0);
      tips.observe();
    }
    return tips.current;
  };
  /** The tip that stands after each respawn. */
  const die = (way, times) =>
    range(times).map(() => {
      const { attempts } = campaign.sim;
      while (campaign.sim.attempts === attempts) hold(way);
      return tips.current;
    });
  return { hold, die };
}

test('a star is explained for five seconds, and only to a player who has won none', () => {
  const { hold } = visit();
  expect([hold('right', 20), hold('', 280), hold('', 20)]).toEqual(['ascent.tip.star', 'ascent.tip.star', undefined]);
  const save = { ...NEW_GAME, records: { other: { ...NO_RECORD, collected: true } } };
  expect(visit({ save }).hold('right', 20)).toBeUndefined();
});

test('the first retry that stops short of the spawn says how to start over', () => {
  const { hold } = visit();
  expect(hold('restart')).toBeUndefined();
  hold('right', 60);
  expect([hold('restart'), hold('', 300), hold('restart')]).toEqual(['ascent.tip.restart', undefined, undefined]);
});

test('the 8th death at one checkpoint offers Show me, and the 20th the assists', () => {
  const { hold, die } = visit();
  die('left', 7);
  hold('right', 60);
  hold('', 300);
  const tips = die('right', 20);
  expect(['showMe', 'assists'].map((name) => tips.indexOf(`ascent.tip.${name}`) + 1)).toEqual([8, 20]);
});

test('neither is offered in a level that has no guide and cannot be skipped', () => {
  expect(visit({ id: 'imported' }).die('left', 20).filter(Boolean)).toEqual([]);
});
