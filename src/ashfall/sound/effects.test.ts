import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import ambience from '../../../content/ashfall/sound/ambience.json';
import banks from '../../../content/ashfall/sound/effects.json';
import { overhear } from '../../../tests/support/effects.ts';
import { enemy, order, pacify, yard } from '../../../tests/support/fights.ts';
import { ashfall, has, library } from '../../../tests/support/maps.ts';
import { Campaign } from '../campaign/campaign.ts';
import { Memory, relive } from '../coach/memory.ts';
import { harmOf } from '../level/rules/moves.ts';
import { moodCurve } from '../view/stage/mood-blend.ts';
import { Ambience } from './ambience.ts';
import { Effects } from './effects.ts';

const { box, solid, spawn, open } = ashfall;
const rules = library.ashfallRules();
const listen = (knight, ...pieces) => overhear(yard(knight, ...pieces), Effects);
const steps = (names) => names.filter((name) => name.startsWith('step.'));

test('a blow at one who was summoned is not heard on the tick that a restart sends him away', () => {
  const sparring = () => {
    const heard = listen({});
    heard.hear('> summon husk / 1');
    heard.sim.enemies[0].x = 1.2;
    return heard;
  };
  const { length } = sparring().player.until('light', has('hit'));
  const { hear } = sparring();
  hear(`${length - 1},light`);
  expect(hear('> restart / 1,light')).toEqual(['respawn']);
});

test('the replay of a death sounds as the death did', () => {
  const { hear, sim, player, soundtrack } = listen({}, enemy('warden', 4), enemy('cultist', -7));
  const memory = new Memory();
  const heard = [];
  while (!memory.death) {
    heard.push(hear(heard.length % 50 < 3 ? '1,light' : '1'));
    memory.note(sim);
  }
  const worlds = relive(memory.death, player.campaign.course);
  const again = Array.from(worlds, (world) => hear(() => soundtrack.recall(world)));
  // It begins in mid-stride, so footfalls may be a little early or late.
  const blows = (ticks) => ticks.map((names) => names.filter((name) => !/^(step|gear|gait)\./.test(name)));
  expect(again.flat()).toContain('knight.death');
  expect(blows(again.slice(1))).toEqual(blows(heard.slice(1 - again.length)));
});

describe('footsteps', () => {
  test('follow the distance walked, so there are none against a wall', () => {
    const { hear, sim } = listen({}, solid(23.4, 25, 0, 9));
    expect(steps(hear('600,right'))).toHaveLength(Math.round(sim.knight.x / 1.15));
    expect(hear('120,right')).toEqual([]);
  });

  test('are not made by riding a hoist', () => {
    const player = open(spawn(), box('mover', -2, 2, -0.3, 0, { dx: 640 }));
    expect(new Set(overhear(player, Effects).hear('120'))).toEqual(new Set(['hoist']));
  });

  const around = (type, properties) => box(type, -9, 9, -1, 5, properties);
  const floor = (build) => box('solid', -9, 9, -4, 0, { build });
  const smelter = around('district', { style: 'smelter' });

  test.each([
    ['ash', [floor('ground')]],
    ['gravel', [floor('ground'), smelter]],
    ['stone', [floor('stairs'), smelter]],
    ['tile', [floor('building')]],
    ['wood', [floor('timber'), around('interior', { room: 'nave' })]],
    ['wood', [floor('building'), around('interior', { room: 'tavern' })]],
    ['wood', [box('one_way', -9, 9, -0.2, 0)]],
    ['iron', [box('one_way', -9, 9, -0.2, 0), smelter]],
    ['bark', [floor('bough'), smelter]],
    ['mud', [floor('ground'), around('district', { style: 'mire' })]],
    ['sludge', [floor('ground'), box('water', -9, 9, 0, 0.3, { rot: true })]],
    ['water', [floor('timber'), box('water', -9, 9, 0, 0.3)]],
  ])('are on %s where the map makes it so (%#)', (material, pieces) => {
    // A gate and a solid of several slices come first, so that the floor's index is not its place in the map.
    const others = [box('shortcut', 20, 21, 0, 3), ashfall.polygon([30, 0], [34, 0], [33, 2], [31, 2])];
    const { hear } = overhear(open(spawn(), ...others, ...pieces), Effects);
    expect(new Set(steps(hear('90,right')))).toEqual(new Set([`step.${material}`]));
  });
});

test.each([
  ['husk', 'hit.bone'],
  ['cultist', 'hit.flesh'],
  ['cadwyn', 'hit.plate'],
  ['stalker', 'hit.wood'],
  ['warden', 'block.iron'],
])('a blow on a %s is %s, once, after one swing', (kind, sound) => {
  const { player, hear } = listen({}, enemy(kind, 1.4));
  pacify(player);
  const blows = hear('1,light / 60').filter((name) => /^(swing|hit|block)/.test(name));
  expect(blows).toEqual(['swing.sword', sound]);
});

test('a charge that is let go swings once, and does not begin again', () => {
  const { hear } = listen({ level: 10 });
  expect(hear('40,heavy / 60').filter((name) => name !== 'gear.cloth')).toEqual(['strain', 'charge', 'swing.sword']);
});

test('the rattle sounds from the Gravewretch half a second before it leaps', () => {
  const { player, sim, hear, sounds, mixer } = listen({}, enemy('gravewretch', -3, { facing: 'right' }));
  order(pacify(player), 'pounce');
  expect(hear('1')).toEqual(['gravewretch.rattle']);
  expect(sounds[0].at.x - mixer.listener.x).toBe(sim.enemies[0].x - sim.knight.x);
  expect(hear('28')).toEqual([]);
  expect(hear('1')).toEqual(['gravewretch.leap']);
});

test('a wall muffles an enemy, but the bell is a signal and comes through', () => {
  const { hear, sounds } = listen({}, solid(2, 3, 0, 9), enemy('bell_bearer', 9), enemy('husk', -12));
  hear('480');
  const first = (name) => sounds.find((sound) => sound.name === name);
  expect([first('bell_bearer.hurt').walled, first('husk.hurt').walled]).toEqual([true, false]);
  expect(first('toll')).toBeDefined();
  expect(banks.toll.priority).toBe('signal');
});

test('a Stalker is silent until it wakes', () => {
  const { player, hear } = listen({}, enemy('stalker', 5));
  expect(hear('480')).toEqual([]);
  expect(hear(() => player.play('70,right'))).toContain('stalker.alert');
});

describe('in the gloom', () => {
  const gloom = box('gloom', -40, 40, -2, 9);
  const UNSEEN = ['sentinel', 'snuffer', 'anchorite', 'husk', 'gravewretch', 'cultist', 'warden'];

  test.each(UNSEEN)('a %s is heard by its own captioned breath beyond the lantern, and not in the light', (kind) => {
    const breaths = (...pieces) =>
      listen({}, enemy(kind, 14), ...pieces)
        .hear('140')
        .filter((name) => name === `${kind}.breath`);
    expect([breaths(gloom).length, breaths().length]).toEqual([1, 0]);
    const strings = readFileSync('content/strings.csv', 'utf8');
    for (const noise of ['step', 'breath']) expect(strings).toContain(`\nashfall.caption.${kind}.${noise},`);
  });

  test('the lantern gutters, goes out once, and rises in pitch as a cresset fills it', () => {
    const { sim, hear, sounds } = listen({}, gloom, ashfall.point('cresset', 0, 0));
    sim.knight.fuel = 700;
    expect(hear('300')).toEqual(['gloom', 'lantern.gutter', 'lantern.out']);
    expect(hear('1,interact / 240')).toContain('kindle');
    const pitches = sounds.filter(({ name }) => name === 'lantern.fill').map(({ pitch }) => pitch);
    expect(pitches.length).toBeGreaterThan(5);
    expect(pitches).toEqual(pitches.toSorted((low, high) => low - high));
    expect(hear('120')).not.toContain('lantern.fill');
  });
});

test('a gust is announced once, from upwind, a second before it is heard to blow', () => {
  const { hear, sounds } = listen({}, box('wind', -9, 9, 0, 5, { force: -3, period: 4 }));
  const onset = Math.round(240 * rules.wind.lull);
  expect(hear(`${onset - 62}`)).toEqual([]);
  expect(hear('4')).toEqual(['gust.warn']);
  expect(sounds[0].at.x).toBeGreaterThan(0);
  expect(hear('58')).toEqual([]);
  expect(new Set(hear('90'))).toEqual(new Set(['gust']));
});

test('lightning is announced by a signal as the ground is marked, and strikes when its warning is over', () => {
  const { player, hear } = listen({}, box('storm', -9, 9, 0, 9));
  expect(hear(() => player.until('', has('mark')))).toEqual(['mark.lightning']);
  expect(banks['mark.lightning'].priority).toBe('signal');
  expect(hear(`${rules.storm.bolt.warning - 1}`)).toEqual([]);
  expect(hear('1')).toContain('erupt.lightning');
});

test('a lift is heard to start, to run and to arrive, and is then silent', () => {
  const { hear } = overhear(open(spawn(), box('lift', -1.5, 1.5, -0.25, 0)), Effects);
  expect([...new Set(hear('240'))]).toEqual(['lift.start', 'lift.run', 'lift.arrive']);
  expect(hear('60')).toEqual([]);
});

test('each salvo of a thicket is marked once and bursts once, under the knight', () => {
  const { player, hear, sounds } = listen({}, enemy('thistle', 8));
  order(pacify(player), 'thicket');
  const heard = hear('280').filter((name) => name.endsWith('.roots'));
  expect(heard).toEqual(['mark.roots', 'erupt.roots', 'mark.roots', 'erupt.roots']);
  expect(sounds.find(({ name }) => name === 'mark.roots').at.x).toBe(0);
});

const attacksOf = (kind) => Object.entries(rules.enemies[kind].moves).filter(([, move]) => harmOf(move));

function tellOf(kind, move) {
  const { player, hear, sounds } = listen({}, enemy(kind, 12));
  order(pacify(player), move);
  hear('1');
  return sounds[0];
}

test.each(Object.keys(rules.enemies))(
  'each attack of a %s has its own tell, which is captioned and ends in time',
  (kind) => {
    const strings = readFileSync('content/strings.csv', 'utf8');
    const tells = attacksOf(kind).map(([move, { phases }]) => ({ ...tellOf(kind, move), windUp: phases[0] / 60 }));
    expect(new Set(tells.map(({ name, pitch }) => `${name} ${pitch}`)).size).toBe(tells.length);
    for (const { name, windUp } of tells) {
      expect(strings).toContain(`\nashfall.caption.${name},`);
      for (const [, length] of banks[name].takes) expect(length).toBeLessThanOrEqual(windUp);
      if (rules.enemies[kind].boss) expect(banks[name].priority).toBe('signal');
    }
  },
);

test('a variant sounds like its original', () => {
  const player = yard({}, enemy('gravewretch', 12));
  const { level } = player.campaign.course;
  const { pounce, claw } = rules.enemies.gravewretch.moves;
  const ghoul = { ...rules.enemies.gravewretch, like: 'gravewretch', moves: { pounce, claw, maul: claw } };
  const posts = level.enemies.map((post) => ({ ...post, kind: 'ghoul' }));
  player.campaign = new Campaign({ ...level, enemies: posts }, structuredClone({ ...rules, enemies: { ghoul } }));
  const { hear } = overhear(pacify(player), Effects);
  expect(hear(() => order(player, 'pounce').play('1'))).toEqual(['gravewretch.rattle']);
  expect(hear(() => order(player, 'maul').play('1'))).toEqual(['gravewretch.claw']);
});

test('the fog is heard to lift when its boss dies, and not when the knight does', () => {
  const arena = () => {
    const heard = listen({}, box('arena', 1, 30, 0, 8), enemy('cadwyn', 25));
    expect(heard.hear('90,right')).toContain('fog.seal');
    return heard;
  };
  const [lost, won] = [arena(), arena()];
  lost.sim.knight.hp = 1;
  expect(lost.hear(() => lost.player.until('', has('respawn')))).not.toContain('fog.lift');
  won.sim.enemies[0].hp = 0;
  expect(won.hear('2')).toContain('fog.lift');
});

describe('ambience', () => {
  test("turns to a new mood on the picture's curve, and no gust interrupts it", () => {
    const { player, mixes } = overhear(yard({}, box('mood', 2, 4, 0, 3, { mood: 'ossuary', seconds: 8 })), Ambience);
    player.until('right', has('mood'));
    player.play('470');
    expect(mixes.at(-1).change).toMatchObject({ seconds: expect.closeTo(8), curve: moodCurve });
    expect(mixes.at(-1).mix.wind).toBeUndefined();
  });

  test('differs from mood to mood, and uses every bed', () => {
    const mixes = Object.keys(rules.moods).map((mood) => overhear(yard({ mood }), Ambience).mixes[0].mix);
    expect(new Set(mixes.map((mix) => JSON.stringify(mix))).size).toBe(mixes.length);
    expect(new Set(mixes.flatMap(Object.keys))).toEqual(new Set(Object.keys(ambience.ambience.stems)));
  });
});
