import { expect, test } from 'vitest';
import { ashfall } from '../../../../tests/support/maps.ts';
import { begin, perish } from '../../../../tests/support/pilgrim.ts';
import { NEW_GAME } from '../../campaign/save.ts';
import { Chronicle } from './chronicle.ts';

const { spawn, solid, point } = ashfall;

/** The chronicle hears of each tick twice, as it does while a death is replayed. */
function watch(...pieces) {
  const player = ashfall.open(solid(-50, 50, -2, 0), ...pieces);
  const { campaign } = player;
  const chronicle = new Chronicle(campaign);
  const step = campaign.step.bind(campaign);
  campaign.step = (input) => {
    step(input);
    chronicle.note();
    chronicle.note();
  };
  return { player, chronicle };
}

test('Embers count up to what is carried, and the gain is shown for a while', () => {
  const { player, chronicle } = watch(spawn(0, 0, { embers: 50 }), point('pickup', 1, 0, { amount: 300 }));
  player.play('1 / 1,interact / 14');
  expect([chronicle.counted.value, chronicle.gain.value]).toEqual([200, 300]);
  player.play('200');
  expect([chronicle.counted.value, chronicle.gain.value]).toEqual([350, 0]);
});

test('two finds are told one after the other, each once', () => {
  const { player, chronicle } = watch(
    spawn(),
    point('pickup', 0.5, 0, { item: 'ore' }),
    point('pickup', 1, 0, { item: 'moss' }),
  );
  const told = ['1 / 1,interact / 40 / 1,interact', '100', '360'].map((script) => {
    player.play(script);
    return chronicle.tiding.value?.item;
  });
  expect(told).toEqual(['ore', 'moss', undefined]);
});

test('a first death leaves Embers behind, and a second loses them', () => {
  const { player, chronicle } = watch(spawn(0, 0, { embers: 500 }));
  player.play('90,right');
  perish(player);
  expect(chronicle.toll.value).toEqual({ left: 500, lost: 0 });
  player.play('200');
  perish(player);
  expect(chronicle.toll.value).toEqual({ left: 0, lost: 500 });
});

test('a death tells of the Embers that it loses in another area', () => {
  const bloodstain = { area: 'ashfall/thornwood', place: { x: 0, y: 0 }, embers: 70 };
  const player = begin([spawn(), solid(-50, 50, -2, 0)], { ...NEW_GAME, bloodstain });
  const chronicle = new Chronicle(player.campaign);
  perish(player);
  chronicle.note();
  expect(chronicle.toll.value).toEqual({ left: 0, lost: 70 });
});

test('a death does not tell of Embers that a restart has already lost in another area', () => {
  const bloodstain = { area: 'ashfall/thornwood', place: { x: 0, y: 0 }, embers: 70 };
  const player = begin([spawn(), solid(-50, 50, -2, 0)], { ...NEW_GAME, embers: 500, bloodstain });
  const chronicle = new Chronicle(player.campaign);
  for (const script of ['> restart / 1', '1']) {
    player.play(script);
    chronicle.note();
  }
  perish(player);
  chronicle.note();
  expect(chronicle.toll.value).toEqual({ left: 500, lost: 0 });
});

test('only the first rest at a Wayshrine kindles it', () => {
  const { player, chronicle } = watch(spawn(), point('wayshrine', 1, 0));
  const kindling = ['1 / 1,interact', '120 / > leave / 60 / 1,interact'].map((script) => {
    expect(player.play(script).at(-1).state).toBe('rest');
    return chronicle.kindling.value;
  });
  expect(kindling).toEqual([true, false]);
});

test('a district is named on entry, and not again for stepping to and fro', () => {
  const district = (left, right, name) => ashfall.box('district', left, right, 0, 9, { name });
  const { player, chronicle } = watch(spawn(), district(-9, 1, 'Road'), district(1, 9, 'Market'));
  const named = ['5', '240 / 30,right', '240', '30,left', '3000 / 30,right'].map((script) => {
    player.play(script);
    return chronicle.place.value;
  });
  const market = { district: 'Market', opening: false };
  expect(named).toEqual([{ district: 'Road', opening: true }, market, undefined, undefined, market]);
});

test("a boss's fall is proclaimed as he crumbles, and for a while after", () => {
  const { player, chronicle } = watch(spawn(), point('enemy', 1.5, 0, { kind: 'cadwyn' }));
  Object.assign(player.campaign.sim.enemies[0], { hp: 1, phase: 1 });
  const told = ['1,light / 200', '100', '180', '60'].map((script) => {
    player.play(script);
    return chronicle.vanquished.value;
  });
  expect(told).toEqual([undefined, 'cadwyn', 'cadwyn', undefined]);
});
