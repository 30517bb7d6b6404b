// Where Ashfall's stints begin, who plays them, and what is chosen in the menus meanwhile.

import { AREAS } from '../../../src/ashfall/campaign/areas.ts';
import { Campaign } from '../../../src/ashfall/campaign/campaign.ts';
import { NEW_GAME, SAVE_FORMAT } from '../../../src/ashfall/campaign/save.ts';
import { isInArena } from '../../../src/ashfall/level/arena.ts';
import { STATS, slotsOf } from '../../../src/ashfall/level/character.ts';
import { contains } from '../../../src/core/geometry.ts';
import { range } from '../maps.ts';
import { Dice } from '../mutations.ts';
import { always, atTheEnd, sometimes } from './ashfall-invariants.ts';
import { Lifelines } from './lifelines.ts';
import { stored } from './soak.ts';

const SHARES = {
  ...{ up: 15, down: 12, jump: 25, sprint: 50, light: 15, heavy: 8 },
  ...{ roll: 12, block: 10, interact: 25, flask: 3, touch: 30 },
};

/** The spawn, each Wayshrine and smith, and some reachable ground in each chunk and, several times, in each arena. */
function startsOf({ survey }, dice) {
  const { level } = survey.course;
  const ground = [...survey.reached].filter(({ on }) => on === 'ground');
  // Some of that ground is where a gate stands until it is opened.
  const isFree = (spot) => spot && survey.ways.standIn.standAt(spot, { flags: [], cycle: 0 });
  const among = (isIn, count) =>
    range(count)
      .map(() => dice.pick(ground.filter(isIn)))
      .filter(isFree);
  return [
    ...[level.spawn, ...level.wayshrines, ...level.smiths],
    ...level.chunks.flatMap((chunk) => among((spot) => contains(chunk, spot), 1)),
    ...level.arenas.flatMap((arena) => among((spot) => isInArena(spot, arena), 3)),
    ...among(() => true, 3),
  ];
}

/** From a beginner to one who has every skill. */
function anyone({ character }, rules, dice) {
  const most = dice.pick([1, 20, 90]);
  const slots = Object.entries(slotsOf(rules));
  const anyIn = (wanted) => dice.pick(slots.filter(([, slot]) => slot === wanted))[0];
  const gear = { weapon: anyIn('weapon'), shield: anyIn('shield'), armour: anyIn('armour') };
  const stats = Object.fromEntries(STATS.map((stat) => [stat, character.stats[stat] + dice.below(most)]));
  const trinkets = [anyIn('trinket')];
  const owned = [...Object.values(gear), ...trinkets];
  return { ...character, stats: { level: 1 + dice.below(most * 2), ...stats }, gear, trinkets, owned, ore: most };
}

/** So that one who only flails sees every phase of a boss, and his death. */
function withFrailBosses(rules) {
  const frail = ([name, kind]) => [name, kind.boss ? { ...kind, hp: kind.hp / 8 } : kind];
  return { ...rules, enemies: Object.fromEntries(Object.entries(rules.enemies).map(frail)) };
}

export function ashfallLevel(id, course, seed) {
  const lifelines = new Lifelines(course);

  function begin({ x, y }, dice) {
    const rules = dice.below(4) > 0 ? withFrailBosses(course.rules) : course.rules;
    const spawn = { ...course.level.spawn, x, y };
    const level = { ...course.level, spawn, character: anyone(course.level, rules, dice), embers: dice.below(50_000) };
    const open = (save) => new Campaign(level, rules, { id, save });
    const flags = Object.fromEntries(AREAS.map((area) => [area, []]));
    const play = open({ ...NEW_GAME, area: id, flags, renewals: dice.pick([0, 0, 0, 3]) });
    play.sim.seed = dice.seed;
    play.command(dice.pick(['damage 25', 'damage 100']));

    function meddle(dice) {
      const { sim, vocabulary, practice } = stint.play;
      if (dice.below(sim.visiting ? 1 : 400) === 0) stint.play.command(dice.pick(vocabulary.commands));
      if (dice.below(sim.finished ? 60 : 20_000) === 0) stint.play.command('restart');
      if (!practice && !sim.departure && dice.below(8000) === 0)
        stint.play = open(stored(SAVE_FORMAT, stint.play.save));
    }

    const stint = { play, open, meddle, lifelines };
    return stint;
  }

  return { id, starts: startsOf(lifelines, new Dice(seed)), begin, shares: SHARES, always, sometimes, atTheEnd };
}
