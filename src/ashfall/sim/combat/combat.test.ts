import { describe, expect, test } from 'vitest';
import { BARE, dealt, floor, inState, order, pacify } from '../../../../tests/support/fights.ts';
import { ashfall, eventsOf, has } from '../../../../tests/support/maps.ts';

const { open, spawn, solid, point } = ashfall;
const husk = (x) => point('enemy', x, 0, { kind: 'husk' });

/** A Husk that is too near to swipe, so that its first attack is the overhead. */
const duel = (stats = {}) => open(spawn(0, 0, stats), floor, husk(1));

/** A Husk that takes blows and never ends its pause to return them. */
function dummy(stats = {}) {
  const player = duel(stats);
  Object.assign(player.campaign.sim.enemies[0], { pause: 1e6, hp: 1000 });
  player.campaign.course.rules.enemies.husk.retreat = 0;
  return player;
}

const BLOW_LANDS = duel().until('', has('hit')).length;

/** Presses something so many ticks before the Husk's first blow lands. */
const answer = (early, script, player = duel()) => player.play(`${BLOW_LANDS - 1 - early} / ${script}`);

describe('attacks', () => {
  test('light 1 at Might 20 deals 43.1855 to a Husk, 0.30 s after the press', () => {
    const lines = duel({ might: 20 }).play('1,light / 30');
    expect(dealt(lines)).toMatchObject([{ tick: 19, move: 'light1', damage: expect.closeTo(43.1855, 4) }]);
    expect(lines.at(-1).enemies[0].hp).toBeCloseTo(120 - 43.1855, 4);
  });

  test.each([
    ['light', 'light1', 45, 12],
    ['heavy', 'heavy', 80, 25],
  ])('%s lasts its three phases, steps forward and costs its stamina', (button, state, ticks, cost) => {
    const lines = open(spawn(), floor).play(`1,${button} / 100`);
    expect(lines.filter(inState(state))).toHaveLength(ticks);
    expect(lines[0].stamina).toBe(160 - cost);
    expect(lines.at(-1).x).toBeGreaterThan(0.3);
  });

  test('three lights deal 1.00, 1.05 and 1.25, and their 46 poise staggers a Husk', () => {
    const lines = dummy({ might: 20 }).play('1,light / 24 / 1,light / 49 / 1,light / 60');
    expect(dealt(lines).map((hit) => hit.damage / 43.1855)).toEqual([1, 1.05, 1.25].map((x) => expect.closeTo(x, 4)));
    expect(eventsOf(lines, 'poiseBreak')).toMatchObject([{ tick: dealt(lines)[2].tick }]);
  });

  test('a heavy deals 1.55, and its 38 poise does not', () => {
    const lines = dummy({ might: 20 }).play('1,heavy / 60');
    expect(dealt(lines)[0].damage).toBeCloseTo(43.1855 * 1.55, 3);
    expect(lines.some(has('poiseBreak'))).toBe(false);
  });

  test.each([
    [27, 'light2'],
    [28, 'light1'],
  ])('a press %i ticks after the active phase starts %s', (late, next) => {
    expect(
      open(spawn(), floor)
        .play(`1,light / ${23 + late} / 1,light`)
        .at(-1).state,
    ).toBe(next);
  });

  test('a press late in a move is kept, and an early one is not', () => {
    const follows = (wait) => open(spawn(), floor).play(`1,heavy / ${wait} / 1,light / 90`).some(inState('light1'));
    expect([follows(70), follows(20)]).toEqual([true, false]);
  });

  test('an attack turns to the nearest enemy, unless the stick points', () => {
    expect(dealt(open(spawn(), floor, husk(-1.2), husk(3.5)).play('1,light / 25'))).toMatchObject([{ target: 1 }]);
    expect(dealt(open(spawn(), floor, husk(-1.2)).play('1,right,light / 25'))).toEqual([]);
  });

  test('a shield turns to the enemy that strikes, and not to a nearer one that waits', () => {
    const player = pacify(open(spawn(), floor, husk(-0.8), husk(1.5)));
    const lines = order(player, 'overhead', 1).play('34 / 20,block');
    expect(eventsOf(lines, 'parry')).toMatchObject([{ attacker: 2 }]);
  });

  test('a move needs its whole cost; stamina returns at 22 a second after 0.8 s', () => {
    const player = open(spawn(), floor);
    Object.assign(player.campaign.sim.knight, { stamina: 36, staminaDelay: 1 });
    const lines = player.play('1,light / 44 / 1,heavy / 63');
    expect(eventsOf(lines, 'refused')).toHaveLength(1);
    expect(lines.some(inState('heavy'))).toBe(false);
    expect([lines[48].stamina, lines[108].stamina]).toEqual([24, expect.closeTo(46)]);
  });

  test.each([
    ['light', 4],
    ['heavy', 7],
  ])('a %s freezes the two involved for %i ticks, and nobody else', (button, ticks) => {
    const player = open(spawn(), floor, husk(1), husk(-6));
    player.until(button, has('hit'));
    const { knight, enemies } = player.campaign.sim;
    const clocks = () => [knight, ...enemies].map((fighter) => fighter.actionTick);
    const [a, b, bystander] = clocks();
    player.play(`${ticks}`);
    expect(clocks()).toEqual([a, b, bystander + ticks]);
    player.play('1');
    expect(clocks().slice(0, 2)).toEqual([a + 1, b + 1]);
  });

  test('nobody hits through a wall', () => {
    const lines = open(spawn(), floor, solid(0.4, 0.5, 0, 3), husk(1)).play('1,heavy / 300');
    expect(lines.some(has('hit'))).toBe(false);
  });
});

describe('the roll', () => {
  test('starts on the press, and covers 3.4 m in 0.5 s, through an enemy', () => {
    const lines = duel().play('1,right,roll / 30');
    expect(lines[0]).toMatchObject({ state: 'roll', stamina: 140 });
    expect(lines.filter(inState('roll'))).toHaveLength(30);
    expect(lines[29].x).toBeCloseTo(3.4);
  });

  test('walking does not pass an enemy', () => {
    expect(dummy().play('90,right').at(-1).x).toBeCloseTo(0.3);
  });

  test.each([
    [4, true],
    [5, false],
    [18, false],
    [19, true],
  ])('begun %i ticks before a blow, is hit on that tick: %s', (early, hit) => {
    // A wall behind keeps the rolling knight within the blow's reach.
    const player = open(spawn(), floor, solid(-2, -0.35, 0, 3), husk(1));
    expect(has('hit')(answer(early, `1,left,roll / ${early}`, player).at(-1))).toBe(hit);
  });

  test('cuts short the second half of a recovery, and nothing before it', () => {
    const lines = open(spawn(), floor).play(`1,light / ${'1,right,roll / 1 /'.repeat(25)}`);
    expect(lines.findIndex(inState('roll'))).toBe(35);
  });

  test('is a backstep with no direction, and a sprint if held on', () => {
    expect(open(spawn(), floor).play('1,roll / 30').at(-1).x).toBeCloseTo(-1.5);
    expect(open(spawn(), floor).play('50,right,roll').at(-1).vx).toBe(6);
  });
});

describe('the shield', () => {
  test("unguarded, a Husk's overhead deals 35 after a wind-up of 0.65 s", () => {
    const lines = duel(BARE).until('', has('hit'));
    expect(lines.at(-1).hp).toBe(205);
    expect(lines.at(-1).tick - eventsOf(lines, 'windUp')[0].tick).toBe(39);
  });

  test('a block absorbs 65%, for (15 + raw / 2) x (1 - stability) stamina', () => {
    const { hp, stamina } = duel(BARE).until('block', has('block')).at(-1);
    expect(hp).toBeCloseTo(240 - 35 * 0.35);
    expect(stamina).toBeCloseTo(160 - (15 + 35 / 2) * (1 - (0.3 + 10 * 0.006)));
  });

  test('it does not cover the back', () => {
    const player = open(spawn(), floor, husk(-6));
    expect(player.until('block', has('hit')).some(has('block'))).toBe(false);
  });

  test('a block that empties the stamina is a guard break of 1.2 s', () => {
    const player = duel();
    Object.assign(player.campaign.sim.knight, { stamina: 10, staminaDelay: 1000 });
    player.until('block', has('guardBreak'));
    // The heavy blow's hit-stop comes first.
    expect(player.until('block', (line) => line.state !== 'stagger')).toHaveLength(7 + 72);
  });

  test.each([
    [0, 'parry'],
    [11, 'parry'],
    [12, 'block'],
  ])('pressed %i ticks before the blow, it is a %s', (early, outcome) => {
    expect(answer(early, `${early + 1},block`).at(-1).events[0].type).toBe(outcome);
  });

  test.each([
    [14, 'parry'],
    [15, 'block'],
  ])('on a touch screen, pressed %i ticks before, it is a %s', (early, outcome) => {
    expect(answer(early, `${early + 1},block,touch`).at(-1).events[0].type).toBe(outcome);
  });

  test.each([
    ['the buckler adds 0.05 s', { shield: 'buckler' }, '', 14],
    ['the assist doubles it', {}, '> parry 200', 22],
  ])('%s', (_, gear, command, longest) => {
    const outcome = (early) => {
      const player = duel(gear);
      player.play(command);
      return answer(early, `${early + 1},block`, player).at(-1).events[0].type;
    };
    expect([outcome(longest), outcome(longest + 1)]).toEqual(['parry', 'block']);
  });

  test('mashing shrinks the window', () => {
    expect(answer(20, '1,block / 9 / 11,block').at(-1).events[0].type).toBe('block');
  });

  test('a parry costs no health, returns 15 stamina and leaves the attacker open for 1.5 s', () => {
    const player = duel();
    Object.assign(player.campaign.sim.knight, { stamina: 50, staminaDelay: 1000 });
    expect(answer(5, '1,block / 5', player).at(-1)).toMatchObject({ hp: 240, stamina: 65 });
    expect(player.until('', (line) => line.enemies[0].state !== 'stagger')).toHaveLength(7 + 90);
  });

  test('the riposte deals 95.0081 at Might 20, freezes for 180 ms, and ends the opening with full poise', () => {
    const player = duel({ might: 20 });
    answer(5, '1,block / 35', player);
    const lines = player.until('light', has('hit'));
    expect(dealt(lines)).toMatchObject([{ riposte: true, damage: expect.closeTo(95.0081, 4) }]);
    expect(player.campaign.sim.enemies[0]).toMatchObject({ open: false, poise: 40, hitStop: 11 });
  });
});

test("the knight's poise returns at 25 a second after 1 s", () => {
  const player = duel();
  const { knight } = player.campaign.sim;
  player.until('', has('hit'));
  pacify(player);
  const { poise } = knight;
  player.play(`${knight.hitStop + 60}`);
  expect(knight.poise).toBe(poise);
  player.play('12');
  expect(knight.poise).toBeCloseTo(poise + 5);
});

test.each([
  [10, 240],
  [30, 520],
  [50, 600],
  [60, 610],
])('Vigor %i gives %i HP', (vigor, maxHp) => {
  expect(open(spawn(0, 0, { vigor }), floor).now.maxHp).toBe(maxHp);
});
