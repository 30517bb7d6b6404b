import { describe, expect, test } from 'vitest';
import { BARE, dealt, enemy, inState, order, pacify, yard } from '../../../../tests/support/fights.ts';
import { ashfall, eventsOf, has } from '../../../../tests/support/maps.ts';

/** Light 1 on a Husk at Might 20. */
const LIGHT = 43.1855;

const dummy = (knight, kind = 'husk') =>
  pacify(yard({ might: 20, ...knight }, enemy(kind, 1.3)), { hp: 5000, maxHp: 5000 });
const states = (lines) => [...new Set(lines.map((line) => line.state))];

describe('the longsword', () => {
  test.each([
    ['1,light', 'light1', 12, 12, [18, 6, 21]],
    ['1,light / 24 / 1,light', 'light2', 12, 12, [18, 6, 21]],
    ['1,light / 24 / 1,light / 49 / 1,light', 'light3', 22, 14, [18, 6, 21]],
    ['1,heavy', 'heavy', 38, 25, [33, 8, 39]],
  ])(
    '%s is %s: %i poise for %i stamina, in phases of %j ticks',
    (script, move, poise, stamina, [windUp, active, recovery]) => {
      const player = dummy({}, 'bell_bearer');
      const target = player.campaign.sim.enemies[0];
      const lines = [player.now, ...player.play(script)];
      while (player.now.state !== move) lines.push(...player.play('1'));
      const start = lines.findIndex(inState(move));
      expect(lines[start - 1].stamina - lines[start].stamina).toBeCloseTo(stamina, 0);
      const before = target.poise;
      expect(player.until('', has('hit')).at(-1).tick - lines[start].tick).toBe(windUp);
      expect(before - target.poise).toBe(poise);
      const { hitStop } = target;
      expect(player.until('', inState('idle'))).toHaveLength(hitStop + active + recovery);
    },
  );

  test.each([
    [2.4, 1],
    [2.5, 0],
  ])('reaches 1.7 m and steps 0.4, so a Husk at %f takes %i hits', (x, hits) => {
    expect(dealt(pacify(yard({}, enemy('husk', x))).play('1,light / 40'))).toHaveLength(hits);
  });
});

describe('a charged heavy', () => {
  test('held for 1.20 s deals 1.55 x 1.8 for 25 stamina, and breaks any poise', () => {
    const lines = dummy({ level: 7 }).play('73,heavy / 20');
    expect(dealt(lines)).toMatchObject([{ move: 'charged', damage: expect.closeTo(LIGHT * 1.55 * 1.8, 3) }]);
    expect(Math.min(...lines.map((line) => line.stamina))).toBe(135);
    expect(dummy({ level: 7 }, 'bell_bearer').play('90,heavy').some(has('poiseBreak'))).toBe(true);
  });

  test('let go sooner, it is a plain heavy', () => {
    expect(dealt(dummy({ level: 7 }).play('71,heavy / 20'))).toMatchObject([{ move: 'heavy' }]);
  });

  test('takes 60 poise from a boss', () => {
    const player = dummy({ level: 7 }, 'cadwyn');
    player.until('heavy', has('hit'));
    expect(player.campaign.sim.enemies[0].poise).toBe(120);
  });

  test("breaks a Warden's guard", () => {
    expect(dummy({ level: 7 }, 'warden').play('90,heavy').some(has('guardBreak'))).toBe(true);
  });
});

describe('in the air', () => {
  test.each([
    ['', 'air'],
    [',down', 'plunge'],
  ])('light%s deals 1.15 and 18 poise for 14 stamina', (down, move) => {
    const player = pacify(yard({ level: 3, might: 20 }, enemy('husk', 0.8)));
    const lines = player.play(`1,jump / 32 / 1,light${down} / 40`);
    expect(dealt(lines)).toMatchObject([{ move, damage: expect.closeTo(LIGHT * 1.15, 3) }]);
    expect([lines.at(-1).stamina, player.campaign.sim.enemies[0].poise]).toEqual([146, 22]);
  });

  test('an attack keeps the arc of the jump', () => {
    const arc = (press) =>
      yard({ level: 3 })
        .play(`20,right / 1,right,jump / 9,right / 1,right${press} / 25,right`)
        .map(({ x, y }) => [x, y]);
    expect(arc(',light')).toEqual(arc(''));
  });

  test('a plunge is active all the way down, and does not spare him the fall', () => {
    const player = pacify(
      ashfall.open(ashfall.spawn(0, 12, { level: 3 }), ashfall.solid(-9, 9, -1, 0), enemy('gravewretch', 0.9)),
    );
    const lines = player.play('2 / 1,down,light / 120');
    expect(dealt(lines)).toHaveLength(1);
    expect(lines.at(-1)).toMatchObject({ state: 'idle', hp: expect.closeTo(240 - 48, 0) });
  });
});

test.each([
  ['the air attack', 3, '1,jump / 5 / 1,light / 5', 'air'],
  ['the charged heavy', 7, '80,heavy', 'charged'],
  ['the backstep cancel', 12, '1,roll / 10 / 1,light / 2', 'light1'],
  ['the chained roll', 25, '1,right,roll / 20 / 1,left,roll / 3,left', 'roll'],
])('%s is learnt at level %i', (_, level, script, move) => {
  const begun = (at) => {
    const player = yard({ level: at });
    player.play(script);
    const { action, actionTick } = player.campaign.sim.knight;
    return action === move && actionTick < 10;
  };
  expect([begun(level - 1), begun(level)]).toEqual([false, true]);
});

test('from level 18, light follows a parry at once with the finisher', () => {
  const after = (level) => {
    const player = order(dummy({ level }), 'overhead');
    player.play('33');
    player.until('block', has('parry'));
    return player.play('1,light / 9').at(-1).state;
  };
  expect([after(17), after(18)]).toEqual(['parry', 'light3']);
});

describe('the flask', () => {
  const hurt = (knight = {}, ...pieces) => {
    const player = yard(knight, ...pieces);
    player.campaign.sim.knight.hp = 50;
    return player;
  };

  test('goes at once, heals 90 x (1 + 0.015 x Ember-Bound) at 0.55 s, and takes 1.10 s', () => {
    const lines = hurt({ ember_bound: 20 }).play('1,flask / 80');
    expect(lines[0].flasks).toBe(2);
    expect([lines[32].hp, lines[33].hp]).toEqual([50, 50 + 90 * 1.3]);
    expect(lines.filter(inState('drink'))).toHaveLength(66);
  });

  test('cannot be cancelled', () => {
    const lines = hurt({ level: 30 }).play(`1,flask / ${'1,right,roll,jump / 1,light,block /'.repeat(32)}`);
    expect(states(lines)).toEqual(['drink']);
  });

  test('is wasted by a blow before the healing', () => {
    const player = order(pacify(hurt(BARE, enemy('husk', 1))), 'overhead');
    expect(player.play('20 / 1,flask / 90').at(-1)).toMatchObject({ hp: 15, flasks: 2 });
  });

  test('has three charges, never heals past full, and is refilled by a rest', () => {
    const player = hurt({}, ashfall.point('wayshrine', 0, 0));
    const lines = player.play('1,flask / 70 /'.repeat(4));
    expect(eventsOf(lines, 'heal').map(({ amount }) => amount)).toEqual([
      expect.closeTo(103.5),
      expect.closeTo(86.5),
      0,
    ]);
    expect(eventsOf(lines, 'refused')).toMatchObject([{ lacking: 'flask' }]);
    expect(player.play('1,interact').at(-1).flasks).toBe(3);
  });
});

describe('gear', () => {
  test.each([
    [{ weapon: 'twinblades', shield: 'buckler', armour: 'leathers' }, 3.8, 27],
    [{}, 3.4, 30],
    [{ armour: 'bulwark' }, 2.9, 35],
  ])('with %j the roll goes %f m in %i ticks', (gear, metres, ticks) => {
    const lines = yard(gear).play('1,right,roll / 40').filter(inState('roll'));
    expect([lines.at(-1).x, lines.length]).toEqual([expect.closeTo(metres), ticks]);
  });

  test.each(Object.entries({ E: 0.1, D: 0.25, C: 0.4, B: 0.55, A: 0.75, S: 1 }))(
    'grade %s scales by %f',
    (grade, worth) => {
      const player = dummy({});
      player.campaign.course.rules.weapons.spear.scaling = { might: grade };
      const [{ damage }] = dealt(player.play('> equip spear / 1,light / 30'));
      expect(damage).toBeCloseTo((38 * (1 + (worth * 20) / 40)) / 1.24);
    },
  );

  test('each weapon has its own chain', () => {
    const chainOf = (weapon) => {
      const lines = yard({ weapon, endurance: 30 }).play('1,light / 3 /'.repeat(55));
      return states(lines).map((state) => [state, lines.findIndex(inState(state))]);
    };
    const chains = ['longsword', 'greatsword', 'spear', 'twinblades'].map(chainOf);
    expect(chains.map((chain) => chain.filter(([state]) => state.startsWith('light')).length)).toEqual([3, 3, 3, 4]);
    expect(new Set(chains.map(String)).size).toBe(4);
  });

  test('a greatsword swings on through a blow, and a longsword does not', () => {
    const lands = (weapon) => dealt(order(dummy({ weapon }), 'overhead').play('25 / 1,light / 60')).length;
    expect([lands('greatsword'), lands('longsword')]).toEqual([1, 0]);
  });

  test('stability is capped at 0.70', () => {
    const player = order(dummy({ shield: 'tower', might: 99 }), 'overhead');
    expect(player.until('block', has('block')).at(-1).stamina).toBeCloseTo(160 - (15 + 35 / 2) * 0.3);
  });

  test('changing it in the middle of any move leaves him free', () => {
    const player = yard({ level: 30, weapon: 'twinblades' });
    player.until('', () => player.play('1,light').some(inState('light4')));
    expect(player.play('> equip greatsword / 5').at(-1).state).toBe('idle');
  });
});

test('the assist scales the damage of blows and of falls, but a pit still kills', () => {
  const struck = order(dummy(BARE), 'overhead').play('> damage 50 / 60');
  const dropped = ashfall.open(ashfall.spawn(0, 11), ashfall.solid(-1, 1, -1, 0));
  expect([struck.at(-1).hp, dropped.play('> damage 25 / 90').at(-1).hp]).toEqual([222.5, expect.closeTo(230)]);
  expect(eventsOf(dropped.play('120,right'), 'death')).toMatchObject([{ cause: { hazard: 'pit' } }]);
});
