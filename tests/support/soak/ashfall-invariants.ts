// What has to hold in Ashfall, whatever is pressed or chosen.

import { isDeepStrictEqual } from 'node:util';
import { SAVE_FORMAT } from '../../../src/ashfall/campaign/save.ts';
import { isInArena } from '../../../src/ashfall/level/arena.ts';
import { FULL_METER } from '../../../src/ashfall/sim/combat/statuses.ts';
import { sealedBoss } from '../../../src/ashfall/sim/enemy/arena.ts';
import { isAlive, kindOf, moveOf, traitsOf } from '../../../src/ashfall/sim/fighter.ts';
import { AIR } from '../../../src/core/collision/body.ts';
import { insideSolid } from '../../../src/core/collision/probe.ts';
import { toTicks } from '../../../src/core/ticks.ts';
import { isAllFinite, isBetween, stored } from './soak.ts';

/** Far more than any fight has at once. */
const MOST = { events: 100, missiles: 60, eruptions: 150, summoned: 50 };
const LONGEST_FALL = toTicks(10);
/** Ticks between two questions to the graph of ways. */
const GLANCE = 20;

const stirs = ({ state }) => state !== 'idle' && state !== 'dead';

/** Checks the knight, and those enemies who are `watched`. */
const ofEach =
  (holds, watched) =>
  ({ play: { sim, course } }) =>
    holds(sim.knight, course) && sim.enemies.every((enemy) => !watched(enemy) || holds(enemy, course));

const hasSoundMeters = (fighter, course) =>
  isBetween(fighter.hp, 0, fighter.maxHp) &&
  isBetween(fighter.stamina, 0, fighter.maxStamina) &&
  isBetween(fighter.poise, 0, traitsOf(fighter, course).poise) &&
  fighter.afflictions.every(({ meter }) => isBetween(meter, 0, FULL_METER)) &&
  (fighter.id > 0 ||
    (isBetween(fighter.flasks, 0, fighter.build.flasks) && isBetween(fighter.fuel, 0, fighter.build.fuel)));

/** A riposte answers the knight's own blow, and takes no token. */
const holdsToken = (fighter, course) =>
  (fighter.state === 'attack' || fighter.state === 'recover') &&
  moveOf(fighter, course) !== undefined &&
  fighter.action !== kindOf(fighter, course).counter?.riposte;

function keepsToTokens({ play }) {
  const holders = play.sim.enemies.filter((fighter) => holdsToken(fighter, play.course));
  return holders.every(({ encounter }) => holders.filter((ally) => ally.encounter === encounter).length <= 2);
}

const hasDied = ({ events }) => events.some((event) => event.type === 'death' && event.fighter === 0);

function isOnTime({ play: { sim, course } }) {
  const { knight } = sim;
  if (!isAlive(knight)) return knight.actionTick <= course.rules.combat.deathScreen;
  const falls = knight.action === 'fall' || knight.action === 'slide';
  return knight.actionTick <= (falls ? LONGEST_FALL : (moveOf(knight, course)?.length ?? Number.POSITIVE_INFINITY));
}

function isFree({ play: { sim, course }, lifelines }) {
  if (sim.tick % GLANCE > 0 || sim.knight.ground === AIR || !isAlive(sim.knight) || sim.finished) return true;
  const boss = sealedBoss(sim, course);
  return (!boss || isInArena(boss, course.level.arenas[sim.arena])) && lifelines.leadsHome(sim);
}

const ofFighters = (watched) => ({
  'every place and speed is finite': ofEach(({ x, y, vx, vy }) => Number.isFinite(x + y + vx + vy), watched),
  'nobody is alive inside a solid': ofEach(
    (body, { terrain }) => !isAlive(body) || !insideSolid(terrain, body),
    watched,
  ),
  'every meter is in its range': ofEach(hasSoundMeters, watched),
  // One may be summoned, in practice, while the knight is over a pit.
  'enemies stay in the world': ofEach(
    ({ id, summoned, y }, { level }) => id === 0 || summoned || y >= level.killPlane,
    watched,
  ),
});

export const always = {
  ...ofFighters(stirs),
  'an encounter has at most two attackers': keepsToTokens,
  'nothing grows': ({ play: { sim, course } }) =>
    sim.events.length <= MOST.events &&
    sim.missiles.length <= MOST.missiles &&
    sim.eruptions.length <= MOST.eruptions &&
    sim.enemies.length <= course.level.enemies.length + MOST.summoned,
  'every move, fall and death ends': isOnTime,
  'the knight is not trapped': isFree,
  'the bloodstain can be reached': ({ play: { sim, course }, lifelines }) =>
    !sim.bloodstain || !hasDied(sim) || lifelines.leadsToBloodstain(sim, course),
};

const isSet = (list) => new Set(list).size === list.length;

const cellsIn = (numbers) => numbers.flatMap((column, i) => (i % 2 === 0 ? `${column},${numbers[i + 1]}` : []));

export const sometimes = {
  'every number is finite': ({ play }) => isAllFinite(play.state),
  ...ofFighters(() => true),
  'nothing grows': ({ play: { sim, trail } }) =>
    [sim.flags, sim.character.owned, sim.knight.struck, ...Object.values(trail.saved).map(cellsIn)].every(isSet),
  'the game can be saved': ({ play }) => stored(SAVE_FORMAT, play.save) !== undefined,
};

/** A save that is opened and stored again at once has lost nothing, and holds the one bloodstain that it did. */
function reopens({ play, open }) {
  if (play.practice || play.sim.departure) return true;
  const kept = ({ character, embers, bloodstain, flags, wayshrine }) => {
    return { character, embers, flags, wayshrine, lost: bloodstain?.embers };
  };
  const { save } = play;
  const again = open(stored(SAVE_FORMAT, save));
  const { knight } = again.sim;
  return (
    isDeepStrictEqual(kept(again.save), kept(save)) && isAlive(knight) && !insideSolid(again.course.terrain, knight)
  );
}

export const atTheEnd = { 'the save opens where it was left': reopens };
