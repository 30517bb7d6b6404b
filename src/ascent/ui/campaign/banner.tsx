import { formatTime } from '../../../shell/time.ts';
import { Coached } from '../../../shell/ui/coached.tsx';
import { useShell } from '../../../shell/ui/context.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { type MedalTimes, medalFor, nextMedal } from '../../campaign/medals.ts';
import { MEDAL_NAMES, MedalBadge, MedalTime, StarBadge } from './badges.tsx';

/** A run that began anywhere but the spawn has none to win. */
function useMedalTimes({ catalogue, id }: Campaign): MedalTimes | undefined {
  return useShell().session.visit.value?.at ? undefined : catalogue[id]?.medals;
}

/** What a finished run has won, and the medal that is still to win. */
export function Winnings({ campaign }: { campaign: Campaign }) {
  const { text } = useShell();
  const { sim, course, assisted } = campaign;
  const medals = useMedalTimes(campaign);
  const medal = assisted ? undefined : medalFor(sim.clock, medals);
  return (
    <p class="tally">
      {medal && (
        <span class="badged">
          <MedalBadge medal={medal} />
          <span aria-hidden="true">{text(MEDAL_NAMES[medal])}</span>
        </span>
      )}
      {course.level.collectible && (
        <span class="badged">
          <StarBadge found={sim.collected} />
          <span aria-hidden="true">{text(sim.collected ? 'ascent.starFound' : 'ascent.starHidden')}</span>
        </span>
      )}
      {!assisted && <Target campaign={campaign} />}
    </p>
  );
}

/** The time to beat for the next medal. */
export function Target({ campaign }: { campaign: Campaign }) {
  const { text } = useShell();
  const medals = useMedalTimes(campaign);
  const medal = medals && nextMedal(campaign.state.record.best, medals);
  if (!medal) return null;
  return (
    <span class="badged target">
      {text('ascent.target')} <MedalTime medal={medal} ticks={medals[medal]} />
    </span>
  );
}

export const bestLabel = ({ assisted }: Campaign): string => (assisted ? 'ascent.assistedBest' : 'ascent.best');

export function Banner({ campaign }: { campaign: Campaign }) {
  const { text } = useShell();
  const { sim, assisted, best } = campaign;
  const remark = best === sim.clock ? bestLabel(campaign) : assisted && 'ascent.assisted';
  return (
    <div class="banner" role="status">
      <h1>{text('ascent.complete')}</h1>
      <p class="time">
        {formatTime(sim.clock)}
        {remark && <small>{text(remark)}</small>}
      </p>
      <Coached part="Verdict" />
      <Winnings campaign={campaign} />
    </div>
  );
}
