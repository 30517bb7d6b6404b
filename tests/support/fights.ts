// Ashfall's fighters on a flat floor, and simple players to set against the bot.

import { fight } from '../../src/ashfall/bot/bout.ts';
import { Campaign } from '../../src/ashfall/campaign/campaign.ts';
import { ACTION } from '../../src/ashfall/sim/actions.ts';
import { begin } from '../../src/ashfall/sim/fighter.ts';
import { ashfall, eventsOf, range } from './maps.ts';

export const floor = ashfall.solid(-60, 100, -2, 0);

export const enemy = (kind, x, properties = {}, y = 0) => ashfall.point('enemy', x, y, { kind, ...properties });

/** The knight at x = 0, with the spawn's properties, among other pieces. */
export const yard = (knight, ...pieces) => ashfall.open(ashfall.spawn(0, 0, knight), floor, ...pieces);

/** Its armour has no defense, so that the damage taken is the raw figure. */
export const BARE = { armour: 'leathers' };

/** Eleven points, as level 10 has. */
export const LEVEL_TEN = { level: 10, vigor: 14, endurance: 12, might: 15 };

export const inState = (state) => (line) => line.state === state;
export const dealt = (lines, type = 'hit') => eventsOf(lines, type).filter(({ attacker }) => attacker === 0);
export const taken = (lines, type = 'hit') => eventsOf(lines, type).filter(({ target }) => target === 0);

/** Makes every enemy stand where it is, awake, and start nothing. */
export function pacify(player, changes = {}) {
  const { sim, course } = player.campaign;
  for (const kind of Object.values(course.rules.enemies))
    Object.assign(kind, { walk: 0, retreat: 0, pause: [1e6, 1e6] });
  for (const one of sim.enemies) Object.assign(one, { state: 'reposition', pause: 1e6, ...changes });
  return player;
}

/** Has an enemy begin an attack. */
export function order(player, move, index = 0) {
  const attacker = player.campaign.sim.enemies[index];
  begin(attacker, move);
  attacker.state = 'attack';
  return player;
}

/** One fight for each seed from 1. `playerFor` is given the course and the seed. */
export const bouts = ({ level, rules }, seeds, playerFor) =>
  range(seeds).map((i) => {
    const campaign = new Campaign(level, rules);
    campaign.sim.seed = i + 1;
    return fight(campaign, playerFor(campaign.course, i + 1));
  });

export const wins = (fought) => fought.filter(({ outcome }) => outcome === 'won');

/** Walks at the nearest enemy, and adds what `press` gives once it is near. */
const rusher = (press) => ({
  next(world) {
    const { x } = world.knight;
    const [gap] = world.enemies
      .flatMap((one) => (one.hp > 0 ? [one.x - x] : []))
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    return (gap > 0 ? ACTION.right : ACTION.left) | (Math.abs(gap) < 3 ? press(world) : 0);
  },
});

const tapping = (action, { tick }) => (tick % 6 < 3 ? action : 0);
const thirsty = ({ knight }) => knight.flasks > 0 && knight.hp < knight.maxHp / 2;

export const trader = () => rusher((world) => tapping(ACTION.light, world));

export const masher = () => rusher((world) => tapping(thirsty(world) ? ACTION.flask : ACTION.light, world));

export const charger = () =>
  rusher((world) => {
    if (world.knight.action === 'heavy' || world.knight.action === 'charge') return ACTION.heavy;
    return tapping(thirsty(world) ? ACTION.flask : ACTION.heavy, world);
  });
