import type { Campaign as AscentCampaign } from '../../ascent/campaign/campaign.ts';
import { figuresOf } from '../../ashfall/bot/routes/route.ts';
import { Campaign as AshfallCampaign } from '../../ashfall/campaign/campaign.ts';
import { playToEnd } from '../../core/replay.ts';
import { parseScript } from '../../core/script.ts';
import { BadInput } from '../bad-input.ts';
import { blaming, readText } from '../content/files.ts';
import type { Library } from '../content/library.ts';
import { playJourney, playRoute } from '../ways.ts';

/** A script holds if it reaches the goal without dying, and with the collectible if it is named for that. */
function scriptFailure(play: AscentCampaign, { id, path }: { id: string; path: string }): string | undefined {
  const { outcome, deaths } = blaming(path, () => playToEnd(parseScript(readText(path), play.vocabulary), play));
  if (deaths > 0) return 'the player dies';
  if (outcome !== 'goal') return 'it ends short of the goal';
  return id.endsWith('.collectible') && !play.sim.collected ? 'it leaves the collectible' : undefined;
}

function playProof(library: Library, proof: ReturnType<Library['proofs']>[number]) {
  if (proof.path.endsWith('.journey')) {
    const { failure, save, figures } = playJourney(library, proof.path);
    return { failure, ticks: save.ticksPlayed, figures };
  }
  const play = library.open(proof.level);
  const routed = play instanceof AshfallCampaign;
  const failure = routed ? playRoute(play, proof.path).failure : scriptFailure(play, proof);
  return { failure, ticks: play.trace().tick, figures: routed ? figuresOf(play) : {} };
}

export function verify(library: Library, names: string[], { json }: { json?: boolean }): void {
  const proofs = library.proofs();
  const unknown = names.find((name) => !proofs.some(({ id }) => id.startsWith(name)));
  if (unknown) throw new BadInput(`${unknown}: no proof's id begins like that; ${library.hintFor(unknown)}`);
  for (const proof of proofs.filter(({ id }) => names.length === 0 || names.some((name) => id.startsWith(name)))) {
    const { id, level } = proof;
    const { failure, ticks, figures } = playProof(library, proof);
    if (json) console.log(JSON.stringify({ proof: id, level, ok: !failure, ticks, ...figures }));
    else console.log(`${id.padEnd(26)}${failure ? `FAILED: ${failure}` : `reaches the goal in ${ticks} ticks`}`);
    if (failure) process.exitCode = 1;
  }
}
