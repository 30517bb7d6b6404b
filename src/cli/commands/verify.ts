import { Campaign as AscentCampaign } from '../../ascent/campaign/campaign.ts';
import { Campaign as AshfallCampaign } from '../../ashfall/campaign/campaign.ts';
import { playToEnd } from '../../core/replay.ts';
import { parseScript } from '../../core/script.ts';
import { blaming, readText } from '../content/files.ts';
import type { Library } from '../content/library.ts';

/** A proof holds if it reaches the goal without dying, and with the collectible if it is named for that. */
export function verify(library: Library, { json }: { json?: boolean }): void {
  for (const { id, level, path } of library.proofs()) {
    const play = library.open(level);
    const { outcome, ticks, deaths } = blaming(path, () =>
      playToEnd(parseScript(readText(path), play.vocabulary), play),
    );
    const emptyHanded = id.endsWith('.collectible') && play instanceof AscentCampaign && !play.sim.collected;
    const failure =
      (deaths > 0 && 'the player dies') ||
      (outcome !== 'goal' && 'it ends short of the goal') ||
      (emptyHanded && 'it leaves the collectible');
    const ok = !failure;
    const winnings = play instanceof AshfallCampaign ? play.winnings : {};
    if (json) console.log(JSON.stringify({ proof: id, level, ok, ticks, ...winnings }));
    else console.log(`${id.padEnd(26)}${ok ? `reaches the goal in ${ticks} ticks` : `FAILED: ${failure}`}`);
    if (!ok) process.exitCode = 1;
  }
}
