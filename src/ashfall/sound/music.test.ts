import { expect, test } from 'vitest';
import pieces from '../../../content/ashfall/sound/music.json';
import { enemy, pacify, yard } from '../../../tests/support/fights.ts';
import { ashfall, has } from '../../../tests/support/maps.ts';
import { accompany, cueSheet, stemsBaked, stemsHeard } from '../../../tests/support/music.ts';
import { isAlive } from '../sim/fighter.ts';
import { moodCurve } from '../view/stage/mood-blend.ts';
import { Music } from './music.ts';

const { box, point } = ashfall;
const crypt = box('mood', 2, 4, 0, 3, { mood: 'ossuary', seconds: 3 });

const wood = (mood) => box('mood', 0, 1, 0, 3, { mood });

function listen(...objects) {
  const { mixer, cues, reverbs } = cueSheet();
  const music = new Music(mixer);
  const player = accompany(yard({}, ...objects), music);
  return { player, music, cues, reverbs, sim: player.campaign.sim, now: () => cues.at(-1) };
}

/** From meeting a boss to his death. */
function duel({ player }) {
  const [boss] = pacify(player).campaign.sim.enemies;
  player.play('1');
  boss.hp = boss.maxHp / 2;
  player.play('1');
  boss.hp = 1;
  player.until('right,light', has('death'));
}

function rest({ player, sim }, ticks = 60) {
  player.until('interact', () => sim.visiting);
  player.play(`${ticks}`);
}

test('a fight raises the drums at once, and they outlast it by six seconds', () => {
  const { player, sim, now } = listen(enemy('husk', 12));
  expect(now().stems).not.toContain('battle');
  pacify(player).play('1');
  expect(now()).toMatchObject({ piece: 'village', mix: { battle: 1 } });
  sim.enemies[0].x = 40;
  player.play('350');
  expect(now().stems).toContain('battle');
  player.play('20');
  expect(now().stems).not.toContain('battle');
});

test("the Ossuary leaves only the drone, even in a fight, and its reverb comes on the picture's curve", () => {
  const { player, now, reverbs } = listen(crypt, enemy('husk', 10));
  pacify(player).until('right', has('mood'));
  expect(now()).toMatchObject({ stems: ['drone'], change: { seconds: expect.closeTo(3), curve: moodCurve } });
  expect(reverbs.at(-1)).toEqual([0.6, expect.closeTo(3), moodCurve]);
});

test.each([
  ['keep', 0],
  ['court', 1],
])("in a district of the %s, the Court's mood has its harp at %i", (style, harp) => {
  const { player, now } = listen(wood('court'), box('district', -9, 9, -2, 9, { style }));
  player.play('1');
  expect(now().mix.harp ?? 0).toBe(harp);
});

test('death leaves the drone, and a respawn snaps to the mood of its place', () => {
  const { player, now, reverbs } = listen(box('mood', 2, 4, 0, 3, { mood: 'smelter' }), box('spikes', 6, 40, 0, 0.5));
  player.campaign.sim.knight.hp = 1;
  player.until('right', has('death'));
  expect(now().stems).toEqual(['drone']);
  player.until('', has('respawn'));
  expect(now().stems).toEqual(['strings', 'harp', 'melody', 'choir']);
  expect(reverbs.at(-1).slice(0, 2)).toEqual([0.12, 0.4]);
});

test("Ser Cadwyn's theme gains a stem with his rage, and gives way to the requiem and then the area", () => {
  const heard = listen(enemy('cadwyn', 1.5));
  duel(heard);
  heard.player.play('1200');
  expect(heard.cues.slice(1).map(({ piece, stems }) => `${piece}: ${stems}`)).toEqual([
    'cadwyn: ground,oath',
    'cadwyn: ground,oath,rust',
    'requiem: strings,voices',
    'village: strings,harp,melody,choir',
  ]);
});

test("Mother Thistle's cradle song gives way to thorns when she blooms, and her own wood follows the requiem", () => {
  const heard = listen(wood('heartwood'), enemy('thistle', 1.9));
  heard.player.play('1');
  duel(heard);
  heard.player.play('1200');
  expect(heard.cues.slice(-4).map(({ piece, stems }) => `${piece}: ${stems}`)).toEqual([
    'thistle: roots,cradle',
    'thistle: roots,thorns',
    'requiem: strings,voices',
    'thornwood: harp,choir,drone',
  ]);
});

const choir = () => ['bass', 'alto', 'treble'].map((part, i) => enemy(part, 5 + 2 * i));

/** Silences singers in turn, by their places. */
function silence({ player, sim }, places) {
  pacify(player).play('1');
  for (const place of places) {
    const singer = sim.enemies[place];
    const third = 0.34 * singer.maxHp;
    singer.taken += third;
    for (const part of sim.enemies.filter(isAlive)) part.hp -= third;
    player.until('', has('silenced'));
  }
}

test('each singer who is silenced leaves the round, and the rest sing faster and louder', () => {
  const heard = listen(...choir());
  silence(heard, [1, 0]);
  expect(heard.cues.slice(1).map(({ piece, mix }) => [piece, mix])).toEqual([
    ['choir', { bass: 1, alto: 1, treble: 1 }],
    ['choir-rage', { bass: Math.sqrt(3 / 2), treble: Math.sqrt(3 / 2) }],
    ['choir-rage', { treble: Math.sqrt(3) }],
  ]);
});

test('one who begins in the Ossuary hears its own drone, and more of its chant in each district toward the Choir', () => {
  const cues = ['ossuary', 'reliquary', 'abyss', 'quire'].map((mood) => {
    const { mixer, cues } = cueSheet();
    accompany(yard({ mood }), new Music(mixer));
    return cues[0];
  });
  expect(cues.map(({ piece }) => piece)).toEqual(Array(4).fill('ossuary'));
  expect(cues.map(({ mix }) => mix.melody ?? 0)).toEqual([0, 0.3, 0.55, 1]);
});

test('a mood brings its own piece, but the Ossuary keeps whichever drone it finds', () => {
  const { player, now } = listen(wood('thornwood'), crypt);
  player.play('1');
  expect(now()).toMatchObject({ piece: 'thornwood', stems: ['strings', 'harp', 'melody'] });
  player.until('right', has('mood'));
  expect(now()).toMatchObject({ piece: 'thornwood', stems: ['drone'], change: { curve: moodCurve } });
});

test('leaving for another area fades to the drone, and only the last goal brings the title', () => {
  const heard = [{ area: 'ashfall/thornwood', by: 'road' }, undefined].map((departure) => {
    const { sim, music, player, now } = listen();
    Object.assign(sim, { finished: true, departure });
    music.observe(player.campaign);
    return `${now().piece}: ${now().stems}`;
  });
  expect(heard).toEqual(['village: drone', 'title: piano,strings,tune']);
});

/** Through each of the King's phases. */
function dethrone({ player }) {
  const [king] = pacify(player).campaign.sim.enemies;
  player.play('1');
  for (const phase of [1, 2]) {
    king.hp = king.maxHp * (1 - phase / 3);
    player.until('', () => king.phase === phase);
  }
}

test("the Pale King's sarabande gives way to fire, and the storm adds its choir", () => {
  const heard = listen(enemy('king', 5));
  dethrone(heard);
  expect(heard.cues.slice(1).map(({ piece, stems }) => `${piece}: ${stems}`)).toEqual([
    'king: floor,blade',
    'king-rage: ground,fire',
    'king-rage: ground,fire,storm',
  ]);
});

test('the ending is heard at dawn, where no fight interrupts it, and after the goal of the last area in any mood', () => {
  const dawn = listen(wood('dawn'), enemy('husk', 10));
  pacify(dawn.player).play('60');
  expect(dawn.now()).toMatchObject({ piece: 'ending', stems: ['strings', 'melody'] });
  const { mixer, cues } = cueSheet();
  const { campaign } = yard({ tale: 'bastion' });
  campaign.sim.finished = true;
  new Music(mixer).show(campaign, true);
  expect(cues[0].piece).toBe('ending');
});

test('a Wayshrine has its own piece for a rest of a second or more, after which the area takes up where it left off', () => {
  const heard = listen(point('wayshrine', 0, 0));
  rest(heard, 30);
  expect(heard.now().piece).toBe('village');
  heard.player.play('30');
  expect(heard.now().piece).toBe('wayshrine');
  heard.player.play('120 / 30,right');
  expect(heard.now()).toMatchObject({ piece: 'village', change: { resume: true } });
});

test('the melody rests for every third lap, and nothing is asked of the mixer in between', () => {
  const { player, cues } = listen();
  player.play(`${3 * pieces.village.seconds * 60}`);
  expect(cues.map(({ stems }) => stems.includes('melody'))).toEqual([true, false, true]);
});

test('every stem is heard, and no other is asked for', () => {
  const plays = [
    [[], ({ music, player }) => music.show(player.campaign, false)],
    [[crypt, enemy('husk', 10)], ({ player }) => pacify(player).play('90,right')],
    [[enemy('cadwyn', 1.5)], duel],
    [[wood('mire'), enemy('husk', 10)], ({ player }) => pacify(player).play('2')],
    [[enemy('thistle', 1.9)], duel],
    [[wood('quire'), enemy('husk', 10)], ({ player }) => pacify(player).play('2')],
    ...choir().map((_, i) => [choir(), (heard) => silence(heard, [i])]),
    [[wood('court'), enemy('husk', 10)], ({ player }) => pacify(player).play('2')],
    [[enemy('king', 5)], dethrone],
    [[wood('dawn')], ({ player }) => player.play('2')],
    [[point('wayshrine', 0, 0)], rest],
  ];
  const cues = plays.flatMap(([objects, play]) => {
    const heard = listen(...objects);
    play(heard);
    return heard.cues;
  });
  expect(stemsHeard(cues)).toEqual(stemsBaked(pieces));
});
