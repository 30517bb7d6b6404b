import { Campaign as AshfallCampaign } from '../../ashfall/campaign/campaign.ts';
import { playToEnd } from '../../core/replay.ts';
import { parseScript } from '../../core/script.ts';
import { blaming, readText } from '../content/files.ts';
import type { Library } from '../content/library.ts';

/** A proof holds if it reaches the goal without dying. */
export function verify(library: Library, { json }: { json?: boolean }): void {
  for (const { id, level, path } of library.proofs()) {
    const play = library.open(level);
    const { outcome, ticks, deaths } = blaming(path, () =>
      playToEnd(parseScript(readText(path), play.vocabulary), play),
    );
    const ok = outcome === 'goal' && deaths === 0;
    const winnings = play instanceof AshfallCampaign ? play.winnings : {};
    const failure = deaths > 0 ? 'FAILED: the player dies' : 'FAILED: it ends short of the goal';
    if (json) console.log(JSON.stringify({ proof: id, level, ok, ticks, ...winnings }));
    else console.log(`${id.padEnd(24)}${ok ? `reaches the goal in ${ticks} ticks` : failure}`);
    if (!ok) process.exitCode = 1;
  }
}
