import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { enemy, floor, pacify } from '../../../tests/support/fights.ts';
import { ashfall, eventsOf, has } from '../../../tests/support/maps.ts';
import { begin, perish, reload, reloaded, use } from '../../../tests/support/pilgrim.ts';

const { spawn, solid, point, box } = ashfall;
const shrine = (x, properties = {}) => point('wayshrine', x, 0, properties);
const RICH = { embers: 500 };
const wake = (player) => player.until('', has('respawn')).at(-1);
const living = (player) => player.now.enemies.map(({ hp }) => hp > 0);

/** Kills an enemy with one blow, wherever it is. */
function slay(player, index) {
  const { knight, enemies } = player.campaign.sim;
  enemies[index].hp = 1;
  knight.x = enemies[index].x - 1.2;
  player.until('right,light', has('death'));
  player.play('45');
}

describe('the bloodstain', () => {
  const fallen = () => {
    const player = begin([spawn(0, 0, RICH), floor]);
    player.play('120,right / 10');
    const { x } = perish(player).at(-1);
    return { player, x };
  };

  test('takes every Ember, and gives them back at a touch, but not to the dying', () => {
    const { player, x } = fallen();
    expect(wake(player)).toMatchObject({ x: 0, embers: 0, bloodstain: { x, y: 0, embers: 500 } });
    expect(player.until('right', has('recover')).at(-1)).toMatchObject({ embers: 500, bloodstain: null });
  });

  test('is lost by dying again, even with nothing', () => {
    const { player } = fallen();
    wake(player);
    perish(player);
    expect(reloaded(player).now).toMatchObject({ embers: 0, bloodstain: null });
  });

  test('stays in the area where it fell, until he dies anywhere', () => {
    const { player } = fallen();
    const bloodstain = { ...player.campaign.save.bloodstain, area: 'ashfall/elsewhere' };
    reload(player, { ...player.campaign.save, bloodstain });
    expect(player.play('200,right').at(-1)).toMatchObject({ embers: 0, bloodstain: null });
    expect(player.campaign.save.bloodstain).toEqual(bloodstain);
    perish(player);
    expect(player.campaign.save.bloodstain).toBeUndefined();
  });

  test.each([
    [0, 70],
    [500, undefined],
  ])('in another area, after a restart with %i Embers, holds %s with or without a reload', (embers, held) => {
    for (const between of [() => {}, reloaded]) {
      const player = begin([spawn(), floor]);
      const bloodstain = { area: 'ashfall/thornwood', place: { x: 0, y: 0 }, embers: 70 };
      reload(player, { ...player.campaign.save, embers, bloodstain }).play('120,right / > restart / 1');
      between(player);
      expect(player.play('200,right').at(-1).embers).toBe(embers);
      expect(player.campaign.save.bloodstain?.embers).toBe(held);
    }
  });

  test('is moved to his Wayshrine if a later map has taken its ground', () => {
    const { save } = fallen().player.campaign;
    expect(begin([spawn(), solid(-9, 3, -2, 0)], save).play('1')[0].embers).toBe(500);
  });

  const bank = solid(-9, 6, -2, 0);
  const die = (player) => player.until('right', ({ state }) => state === 'dead', 9000);
  test.each([
    ['in a pit', [bank], die],
    ['on stakes', [floor, box('spikes', 6, 9, 0, 0.5)], die],
    ['on stakes in a pit', [bank, solid(6, 9, -5, -3), box('spikes', 6, 9, -3, -2.5)], die],
    ['by a long fall', [bank, solid(6, 60, -52, -50)], die],
    ['in the air', [bank], (player) => player.play('105,right / 1,right,jump / 20,right') && perish(player)],
    [
      'on a moving platform',
      [bank, box('mover', 6, 12, -1, 0, { dx: 640, period: 60 })],
      (player) => player.play('160,right') && perish(player),
    ],
    [
      'hanging from a ledge',
      [floor, solid(6, 9, 0, 3.4)],
      (player) =>
        player.play('110,right / 1,right,jump') &&
        player.until('right', ({ state }) => state === 'hang') &&
        perish(player),
    ],
    ['in an arena', [floor, box('arena', 6, 26, 0, 8), enemy('cadwyn', 12)], die],
  ])('of a death %s can be walked to unhurt', (_, pieces, end) => {
    const player = begin([spawn(0, 0, RICH), pieces]);
    end(player);
    expect(wake(player).bloodstain).toMatchObject({ y: 0, x: expect.closeTo(5.5, -0.3) });
    expect(player.until('right', has('recover')).at(-1)).toMatchObject({ embers: 500, hp: 240, y: 0 });
  });
});

test('reloading at every tick from a fatal fall to the respawn: alive, on safe ground, one stain, no Embers doubled', () => {
  const player = begin([spawn(0, 0, RICH), solid(-9, 20, -2, 0), shrine(1)]);
  use(player, 0);
  player.until('right', (line) => !line.grounded);
  while (!has('respawn')(player.now)) {
    player.play('1');
    const dead = player.campaign.deaths > 0;
    const resumed = reloaded(Object.create(player)).play('30').at(-1);
    expect(resumed).toMatchObject({
      y: 0,
      state: 'idle',
      embers: dead ? 0 : 500,
      bloodstain: dead ? { embers: 500 } : null,
    });
    expect(resumed.x === 1).toBe(dead);
  }
});

test.each([0, 1, 60, 179])(
  "a boss who dies %i ticks after the knight's last stand stays dead, and pays once",
  (later) => {
    const player = begin([spawn(0, 0, RICH), floor, box('arena', 6, 26, 0, 8), enemy('cadwyn', 12)]);
    player.play('170,right');
    const [boss] = player.campaign.sim.enemies;
    Object.assign(boss, {
      hp: 1,
      phase: 1,
      afflictions: [{ status: 'rot', meter: 1, drainDelay: 0, lastsFor: later + 1 }],
    });
    player.campaign.course.rules.statuses.rot.every = 1000;
    perish(player);
    wake(player);
    expect(living(reloaded(player))).toEqual([false]);
    expect(player.until('right', ({ x }) => x > 28).at(-1)).toMatchObject({ embers: 5000, bloodstain: null });
  },
);

describe('a Wayshrine', () => {
  const camp = () =>
    begin([
      spawn(),
      floor,
      shrine(0),
      shrine(-30, { mood: 'workings' }),
      shrine(-50),
      enemy('husk', 20),
      enemy('husk', 40, { encounter: 'ambush', once: true }),
      enemy('husk', 60, { encounter: 'ambush', once: true }),
      enemy('cadwyn', 95),
    ]);

  test('brings back patrols, and never a boss or a cleared ambush', () => {
    const player = pacify(camp());
    for (const index of [0, 1, 3]) slay(player, index);
    expect(living(reloaded(player))).toEqual([false, false, true, false]);
    use(player, 0);
    expect(living(player)).toEqual([true, true, true, false]);
    for (const index of [1, 2]) slay(pacify(player), index);
    use(player, 0);
    expect(living(reloaded(player))).toEqual([true, false, false, false]);
  });

  test('leaves no attack token held', () => {
    const player = begin([
      spawn(0, 0, { vigor: 30 }),
      floor,
      shrine(0),
      enemy('husk', -9.5),
      enemy('husk', 9.5),
      enemy('husk', 11),
    ]);
    const attackers = (line) => line.enemies.filter(({ state }) => state === 'attack' || state === 'recover').length;
    const provoke = () => {
      for (const husk of player.campaign.sim.enemies) husk.state = 'approach';
      player.until('', (line) => attackers(line) === 2 && line.state === 'idle');
    };
    provoke();
    expect(attackers(player.play('1,interact')[0])).toBe(0);
    provoke();
  });

  test('fills everything', () => {
    const player = camp();
    const { knight } = player.campaign.sim;
    Object.assign(knight, {
      hp: 9,
      stamina: 9,
      flasks: 0,
      fuel: 0,
      afflictions: [{ status: 'rot', meter: 50, drainDelay: 99, lastsFor: 0 }],
    });
    player.play('1,interact');
    expect(knight).toMatchObject({ hp: 240, stamina: 160, flasks: 3, fuel: 240 * 60, afflictions: [] });
  });

  test('travels to one that is lit, with the Embers, and into its mood', () => {
    const player = camp();
    player.campaign.sim.embers = 77;
    use(player, -30);
    use(player, 0);
    use(reloaded(player), 0);
    expect(player.play('> travel 3 / 1')[0].x).toBe(0);
    expect(player.play('> travel 2 / 1')[0]).toMatchObject({ x: -30, embers: 77 });
    expect(player.campaign.sim.mood).toBe('workings');
    player.play('60,right');
    perish(player);
    expect(wake(player).x).toBe(-30);
  });
});

describe('a shortcut', () => {
  const gated = (x) =>
    begin([spawn(x), floor, box('shortcut', 5, 5.5, 0, 5, { opens_from: 'right' }), point('pickup', 5.7, 0)]);

  test('is a wall from the wrong side, and nothing is taken through it', () => {
    const lines = gated(0).play('120,right / 1,interact / 120,right');
    expect([lines.at(-1).x, lines.at(-1).embers]).toEqual([expect.closeTo(4.65), 0]);
  });

  test('opens from its own, and stays open through a death and a reload', () => {
    const player = gated(0);
    use(player, 6.5);
    expect(eventsOf(use(player, 6.5), 'shortcut')).toHaveLength(1);
    perish(player);
    wake(player);
    expect(reloaded(player).play('200,right').at(-1).x).toBeGreaterThan(9);
  });
});

test('restarting in a fatal fall leaves the Embers behind, and takes him to his Wayshrine', () => {
  const player = begin([spawn(0, 0, RICH), solid(-9, 20, -2, 0), shrine(1)]);
  use(player, 0);
  player.until('right', ({ y }) => y < -3);
  expect(player.play('> restart / 1')[0]).toMatchObject({ x: 1, embers: 0, bloodstain: { y: 0, embers: 500 } });
});

test('a reload neither cures rot nor wastes the drink that it cuts off', () => {
  const player = begin([spawn(), floor]);
  player.campaign.sim.knight.afflictions = [{ status: 'rot', meter: 100, drainDelay: 0, lastsFor: 600 }];
  player.play('1,flask / 10');
  expect(reloaded(player).play('600').at(-1)).toMatchObject({ flasks: 3, hp: 180 });
});

test('a save from an area that this version lacks carries on in the first', () => {
  const player = begin([spawn(0, 0, RICH), floor, point('pickup', 9, 0)]);
  use(reload(player, { ...player.campaign.save, area: 'ashfall/elsewhere', embers: 70 }), 9);
  expect(player.campaign.save).toMatchObject({ area: 'ashfall/village', embers: 71 });
});

test('the top of a shortcut is not safe ground', () => {
  const player = begin([spawn(0, 4, RICH), floor, solid(-3, 1, 0, 4), box('shortcut', 1, 4, 0, 4)]);
  player.play('55,right / 10');
  expect(perish(player).at(-1).bloodstain.x).toBeLessThan(1.4);
});

test('a pickup is taken once, whatever follows', () => {
  const player = begin([spawn(), floor, shrine(-9), point('pickup', 9, 0, { amount: 40 })]);
  use(player, 9);
  use(player, -9);
  use(player, 9);
  expect(use(reloaded(player), 9).at(-1).embers).toBe(40);
});

test('the lantern burns only in a dark mood, which a trigger starts and a save keeps', () => {
  const player = begin([spawn(), floor, box('mood', 3, 4, 0, 3, { mood: 'workings', seconds: 1.5 })]);
  const burnt = () => 240 * 60 - player.campaign.sim.knight.fuel;
  expect(eventsOf(player.until('right', has('mood')), 'mood')).toMatchObject([{ mood: 'workings', ticks: 90 }]);
  expect(player.play('59,right').some(has('mood'))).toBe(false);
  reloaded(player).play('60');
  expect(burnt()).toBe(120);
});

test('an encounter wakes as one when the knight comes near any of it', () => {
  const clocks = (encounter) => {
    const player = begin([spawn(), floor, enemy('husk', 29, { encounter }), enemy('husk', 50, { encounter })]);
    player.play('5');
    return player.campaign.sim.enemies.map(({ actionTick }) => actionTick);
  };
  expect([clocks('pair'), clocks('')]).toEqual([
    [5, 5],
    [5, 0],
  ]);
});

test('the game asks to be stored at a rest, a level, a pickup, a death and the fall of a boss', () => {
  const player = pacify(begin([spawn(0, 0, RICH), floor, shrine(0), point('pickup', 9, 0), enemy('cadwyn', 90)]));
  const stored = [];
  const { campaign } = player;
  const step = campaign.step.bind(campaign);
  campaign.step = (input) => {
    step(input);
    if (campaign.milestone) stored.push(campaign.sim.events.at(-1).type);
  };
  use(player, 0);
  player.play('> level / 1 / 30,right');
  use(player, 9);
  slay(player, 0);
  perish(player);
  expect(stored).toEqual(['rest', 'deal', 'pickup', 'death', 'death']);
});

test('where a later map has filled the saved place or taken its floor, the knight wakes at his Wayshrine', () => {
  const player = begin([spawn(0, 0, RICH), shrine(1), floor]);
  use(player, 0);
  player.play('200,right');
  for (const ground of [[floor, solid(5, 20, 0, 9)], [solid(-9, 4, -2, 0)]])
    expect(begin([spawn(), shrine(1), ground], player.campaign.save).now).toMatchObject({ x: 1, y: 0, embers: 500 });
});

test('no run of deaths, rests, purchases and reloads makes or loses an Ember outside the rules', () => {
  const PRICES = { 'buy buckler': 300, 'buy strap': 600, 'buy leathers': 500 };
  const KINDLING = [500, 1400, 3500, 8000, 16_000, 28_000];
  const start = () =>
    begin([
      spawn(0, 0, RICH),
      floor,
      shrine(0),
      shrine(-40),
      point('smith', -10, 0),
      point('pickup', -20, 0, { amount: 333 }),
      enemy('husk', 40),
      enemy('bell_bearer', 70),
      enemy('cadwyn', 99),
    ]);

  /** Each does one thing in the game, and the same in a ledger kept by the design's rules. */
  const pay = (ledger, price) => price <= ledger.carried && Object.assign(ledger, { carried: ledger.carried - price });
  const kill = (index, pays) => (player, ledger) => {
    if (ledger.dead.has(index)) return;
    slay(pacify(player), index);
    ledger.dead.add(index);
    ledger.carried += pays;
  };
  const revive = (ledger) => ledger.dead.delete(0) + ledger.dead.delete(1);
  const rest = (player, ledger) => use(player, 0) && revive(ledger);
  /** Every stain is left at one place, so one that is there already is first moved out of reach. */
  const standAtTheStain = (player) => {
    player.campaign.sim.knight.x = 15;
    player.campaign.sim.bloodstain &&= { ...player.campaign.sim.bloodstain, x: 20 };
    player.play('1');
  };
  const die = (quits) => (player, ledger) => {
    standAtTheStain(player);
    perish(player);
    if (quits) reloaded(player);
    else wake(player);
    Object.assign(ledger, { dropped: ledger.carried, carried: 0 });
    revive(ledger);
  };
  const MOVES = [
    kill(0, 120),
    kill(1, 900),
    kill(2, 4500),
    rest,
    die(false),
    die(true),
    reloaded,
    (player) => player.play('1') && reloaded(player),
    (player, ledger) => {
      standAtTheStain(player);
      player.play('> restart / 1');
      if (ledger.carried > 0) Object.assign(ledger, { dropped: ledger.carried, carried: 0 });
      else if (player.campaign.sim.bloodstain) player.campaign.sim.bloodstain.x = 15;
      revive(ledger);
    },
    (player, ledger) =>
      use(player, 15) && Object.assign(ledger, { carried: ledger.carried + ledger.dropped, dropped: 0 }),
    (player, ledger) => use(player, -20) && Object.assign(ledger, { carried: ledger.carried + ledger.lying, lying: 0 }),
    (player, ledger) => {
      use(player, -40);
      player.play('> travel 1 / > level / 1');
      revive(ledger);
      if (player.now.x !== 0 && pay(ledger, Math.floor(90 * ledger.level ** 1.535))) ledger.level++;
    },
    (player, ledger) => {
      rest(player, ledger);
      player.play('> level / > kindle / 1');
      if (pay(ledger, Math.floor(90 * ledger.level ** 1.535))) ledger.level++;
      if (pay(ledger, KINDLING[ledger.kindled])) ledger.kindled++;
    },
    ...Object.entries(PRICES).map(([deal, price]) => (player, ledger) => {
      use(player, -10);
      player.play(`> ${deal} / 1`);
      if (!ledger.bought.has(deal) && pay(ledger, price)) ledger.bought.add(deal);
    }),
  ];
  const property = fc.property(fc.array(fc.nat(MOVES.length - 1), { minLength: 30, maxLength: 40 }), (picks) => {
    const player = start();
    const ledger = { carried: 500, dropped: 0, lying: 333, level: 1, kindled: 0, dead: new Set(), bought: new Set() };
    for (const pick of picks) {
      MOVES[pick](player, ledger);
      const { embers, bloodstain, level } = player.now;
      expect([embers, bloodstain?.embers ?? 0, level]).toEqual([ledger.carried, ledger.dropped, ledger.level]);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
}, 120_000);
