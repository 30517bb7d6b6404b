// What the menus know of a level without downloading it.

import { Campaign } from '../src/ascent/campaign/campaign.ts';
import type { Listing } from '../src/ascent/campaign/catalogue.ts';
import { medalTimes } from '../src/ascent/campaign/medals.ts';
import type { Listing as AshfallListing } from '../src/ashfall/campaign/areas.ts';
import { blaming, readText } from '../src/cli/content/files.ts';
import type { Library } from '../src/cli/content/library.ts';
import { playToEnd } from '../src/core/replay.ts';
import { parseScript } from '../src/core/script.ts';

export function listingOf(library: Library, id: string, play: ReturnType<Library['open']>): Listing | AshfallListing {
  if (!(play instanceof Campaign)) {
    const { name, enemies } = play.course.level;
    return { name, foes: [...new Set(enemies.map(({ kind }) => kind))] };
  }
  const { name, number, collectible } = play.course.level;
  const fastest = proofTime(library, `${id}.fast`, play) ?? proofTime(library, id, play);
  return {
    name,
    number,
    hasCollectible: collectible !== undefined,
    medals: fastest === undefined ? undefined : medalTimes(fastest, library.medalShares()),
  };
}

/** A proof that an edit has broken gives no time. It is for `verify` to complain of that, so that editing can go on. */
function proofTime(library: Library, proof: string, { course }: Campaign): number | undefined {
  const path = library.proofs().find(({ id }) => id === proof)?.path;
  if (!path) return undefined;
  const campaign = new Campaign(course.level, course.rules);
  const { steps } = blaming(path, () => parseScript(readText(path), campaign.vocabulary));
  return playToEnd({ recordedWith: [], steps }, campaign).outcome === 'goal' ? campaign.sim.clock : undefined;
}
