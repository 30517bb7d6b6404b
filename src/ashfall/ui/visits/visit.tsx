import { useMemo } from 'preact/hooks';
import { toTicks } from '../../../core/ticks.ts';
import { useLive, useShell } from '../../../shell/ui/context.ts';
import { MenuStack } from '../../../shell/ui/menu/stack.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import { ACTION } from '../../sim/actions.ts';
import type { Chronicle } from '../hud/chronicle.ts';
import { Dealer } from './dealer.ts';
import { SmithMenu } from './smith.tsx';
import { WayshrineMenu } from './wayshrine.tsx';

const KNELT = toTicks(0.7);

/** A Wayshrine that is new has the screen to itself for the whole rest. */
function isReady({ sim: { visiting, knight, held } }: Campaign, { kindling }: Chronicle): boolean {
  // A thumb that is still on interact would, as it lifts, click whatever had opened under it.
  if (!visiting || held & ACTION.interact) return false;
  return knight.action !== 'rest' || (knight.actionTick >= KNELT && !kindling.peek());
}

/** The screens of whoever the knight is visiting. The world goes on behind them. */
export function Visit({ campaign, chronicle }: { campaign: Campaign; chronicle: Chronicle }) {
  const visit = useShell().session.visit.value;
  const host = useLive(
    () => isReady(campaign, chronicle) && !visit?.playback?.inControl && campaign.sim.visiting,
  ).value;
  const dealer = useMemo(() => host && visit && new Dealer(campaign, visit.recorder), [host]);
  if (!dealer || dealer.over.value) return null;
  return <MenuStack>{host === 'smith' ? <SmithMenu dealer={dealer} /> : <WayshrineMenu dealer={dealer} />}</MenuStack>;
}
