// Someone part of the way through Ashfall's Village.

import { FIRST_AREA, NEW_GAME, SAVE_FORMAT } from '../../src/ashfall/campaign/save.ts';
import { decodeSave, encodeSave } from '../../src/shell/saves/format.ts';
import { library } from '../support/maps.ts';

const SLOT = 'ashfall-ascent/ashfall/slot1';

/** Rests at the Wayshrine in reach, for long enough that its menu opens. */
export const REST = '1 / 1,interact / 100';

export const savedBy = async (player) => decodeSave(SAVE_FORMAT, (await player.storage())[SLOT]).data;

/** Continues at a Wayshrine, with all of them lit, and with Embers, points, ore and gear to spare. */
export async function carryOnAt(player, name) {
  const { wayshrines, character } = library.open(FIRST_AREA).course.level;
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
    flags: { [FIRST_AREA]: wayshrines.map(({ key }) => key) },
    wayshrine: wayshrines.find((shrine) => shrine.name === name).key,
  };
  // Away from the game, which would save over it.
  await player.page.goto(player.site);
  await player.page.evaluate((item) => localStorage.setItem(...item), [SLOT, encodeSave(SAVE_FORMAT, save, 1)]);
  await player.start();
}
