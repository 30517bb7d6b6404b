// Someone who plays Ascent's campaign, with whichever levels are shipped.

import { NEW_GAME, NO_RECORD, SAVE_FORMAT } from '../../src/ascent/campaign/save.ts';
import { decodeSave, encodeSave } from '../../src/shell/saves/format.ts';
import { library } from '../support/maps.ts';

const SLOT = 'ashfall-ascent/ascent/slot1';

export const LEVELS = library
  .levels()
  .map(({ id }) => id)
  .filter((id) => /^ascent\/\d+$/.test(id));

/** A save that has finished some levels in one run, each in a time of its own, and stands at the next. */
export function saveAfter(count) {
  const done = LEVELS.slice(0, count);
  const record = (i) => ({ ...NO_RECORD, best: 900 + ((i * 700) % 3000), completions: 1, collected: i % 3 !== 1 });
  const splitsAt = (pace) => Object.fromEntries(done.map((id, i) => [id, Math.round(pace(i) * (i + 1))]));
  const latest = { ticks: 3000 * count, splits: splitsAt(() => 3000), assisted: false };
  return {
    ...NEW_GAME,
    level: LEVELS[count],
    records: Object.fromEntries(done.map((id, i) => [id, record(i)])),
    timer: { attempts: 1, latest, best: splitsAt((i) => 3000 + 40 * Math.cos(i)), bestSegments: {} },
    deaths: 17 * count,
    ticksPlayed: 9000 * count,
  };
}

/** Opens the title with a save in the first slot, and no other. */
export async function arriveWith(player, save) {
  await player.visit();
  await player.page.evaluate(
    ([slot, text]) => {
      for (const key of Object.keys(localStorage)) if (key.includes('/slot')) localStorage.removeItem(key);
      localStorage.setItem(slot, text);
    },
    [SLOT, encodeSave(SAVE_FORMAT, save, 1)],
  );
  await player.visit();
}

export const savedBy = async (player) => decodeSave(SAVE_FORMAT, (await player.storage())[SLOT]).data;

/** Plays a level's proof by real key events, lets go, and gives the last trace line. */
export const finish = (player, id) => player.playProof(id.split('/')[1]);

/** Ticks from the goal until the banner has gone. */
export const BANNER = library.ascentRules().retry.banner;

/** Waits through the banner and the card, for the first frame of the next level. */
export async function goOn(player) {
  await player.wait(BANNER);
  await player.page.locator('.passage').waitFor({ state: 'attached' });
  await player.opening(() => player.wait(200));
}
