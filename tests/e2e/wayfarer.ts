// Someone part of the way through Ashfall's Village.

import { AREAS, FIRST_AREA } from '../../src/ashfall/campaign/areas.ts';
import { NEW_GAME, SAVE_FORMAT } from '../../src/ashfall/campaign/save.ts';
import { decodeSave, encodeSave } from '../../src/shell/saves/format.ts';
import { library } from '../support/maps.ts';

const SLOT = 'ashfall-ascent/ashfall/slot1';

export const VILLAGE = library.open(FIRST_AREA).course.level;

export const LAST_AREA = { id: AREAS.at(-1), ...library.open(AREAS.at(-1)).course.level };

export const CADWYN = VILLAGE.enemies.find(({ kind }) => kind === 'cadwyn');

/** The `at` of an address that starts so many metres short of a piece, on level ground. */
export const shortOf = ({ x, y }, metres = 0) => `at=${Math.round((x - metres) * 64)},${Math.round(-y * 64)}`;

/** The name of the Wayshrine that is nearest to the smith. */
export const BY_THE_SMITH = VILLAGE.wayshrines.toSorted(
  (one, other) => distanceToSmith(one) - distanceToSmith(other),
)[0].name;

function distanceToSmith({ x, y }) {
  return Math.hypot(x - VILLAGE.smiths[0].x, y - VILLAGE.smiths[0].y);
}

/** Rests at the Wayshrine in reach, for long enough that its menu opens. */
export const REST = '1 / 1,interact / 100';

export const savedBy = async (player) => decodeSave(SAVE_FORMAT, (await player.storage())[SLOT]).data;

/** Walks over level ground from where the knight is to within a step of a place. */
export async function walkTo(player, { x }) {
  const across = x - (await player.state()).x;
  const { walk } = library.ashfallRules().movement;
  return player.play(`${Math.round(((Math.abs(across) - 0.8) / walk) * 60)},${across < 0 ? 'left' : 'right'} / 10`);
}

/**
 * Continues at a Wayshrine, or out at `place`, with all of them lit, and with Embers, points, ore and gear to spare.
 * `done` are pieces to flag, and `save` has any other fields.
 */
export async function carryOnAt(player, name, { place = undefined, done = [], save: others = {} } = {}) {
  const { wayshrines, character } = VILLAGE;
  const { key, mood } = wayshrines.find((shrine) => shrine.name === name);
  const rested = { mood, hp: 999, flasks: 9, fuel: 99_999, afflictions: [], hurt: {} };
  const save = {
    ...NEW_GAME,
    embers: 12_480,
    character: {
      ...character,
      stats: { ...character.stats, level: 6, vigor: 13 },
      points: 3,
      ore: 2,
      shards: 1,
      trinkets: ['hearthstone', 'wick'],
      owned: [...character.owned, 'greatsword', 'spear', 'tower', 'hearthstone', 'tooth', 'wick'],
    },
    flags: { [FIRST_AREA]: [...wayshrines, ...done].map((piece) => piece.key) },
    wayshrine: key,
    outing: place && { ...rested, place: { x: place.x, y: place.y } },
    ...others,
  };
  // Away from the game, which would save over it.
  await player.page.goto(player.site);
  await player.page.evaluate((item) => localStorage.setItem(...item), [SLOT, encodeSave(SAVE_FORMAT, save, 1)]);
  await player.start();
}

/** From a save of the whole journey, through the last fog, until the King swings. */
export async function fightTheKing(player) {
  await player.withSample('ashfall-3.save');
  await player.start();
  const king = LAST_AREA.enemies.findIndex(({ kind }) => kind === 'king');
  await player.repeat('20,right', ({ enemies }) => enemies[king].state === 'attack');
}
