// From one area into another, through the dark.

import { useLayoutEffect } from 'preact/hooks';
import { toTicks } from '../../../core/ticks.ts';
import { useLive, useShell } from '../../../shell/ui/context.ts';
import type { Visit } from '../../../shell/visit.ts';
import type { Campaign } from '../../campaign/campaign.ts';

/** Ticks from the departure until the area is left. The picture fades in the last of them. */
const LINGERS = { road: toTicks(2.5), fire: toTicks(0.5), renewal: toTicks(0.5) };
const FADE = toTicks(0.5);

/** A run that came by a link is for its own level alone. */
export const leadsOn = (visit: Visit | undefined): boolean =>
  visit?.kind === 'saved' || (visit?.kind === 'practice' && !visit.playback);

export function Passage({ campaign: { sim, state } }: { campaign: Campaign }) {
  const { session } = useShell();
  const ticksLeft = () => (sim.departure ? LINGERS[sim.departure.by] - state.sinceGoal : Number.POSITIVE_INFINITY);
  const dark = useLive(() => ticksLeft() <= FADE).value;
  const area = useLive(() => ticksLeft() <= 0 && sim.departure?.area).value;
  useLayoutEffect(() => {
    if (!area) return;
    // The save says where he is by now, even if another tab has written it.
    if (session.visit.value?.kind === 'saved') session.play();
    else session.practise(area);
  }, [area]);
  return <div class="darkness" data-shown={dark} />;
}
