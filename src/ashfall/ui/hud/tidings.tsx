// The card for something found or opened, and what a death cost.

import type { Campaign } from '../../campaign/campaign.ts';
import { isFlagged } from '../../sim/world/flags.ts';
import { Emblem } from '../emblems.tsx';
import { useWords, type Words } from '../words.ts';
import type { Chronicle, Tiding } from './chronicle.ts';

export function secretsOf({ sim, course }: Campaign): { found: number; all: number } {
  const { secrets } = course.level;
  return { found: secrets.filter((secret) => isFlagged(sim, secret)).length, all: secrets.length };
}

function cardOf(tiding: Tiding, campaign: Campaign, { text, number }: Words) {
  if (tiding.type === 'shortcut')
    return { emblem: 'shortcut', title: text('ashfall.opened'), line: text('ashfall.openedDetail') };
  if (tiding.type === 'secret')
    return { emblem: 'secret', title: text('ashfall.secret'), line: text('ashfall.secretDetail', secretsOf(campaign)) };
  if (tiding.type === 'recover')
    return {
      emblem: 'embers',
      title: text('ashfall.recovered'),
      line: text('ashfall.recoveredDetail', { embers: number(tiding.embers) }),
    };
  const { item, amount } = tiding;
  const title = text(`ashfall.item.${item}`) + (amount > 1 ? ` × ${number(amount)}` : '');
  return { emblem: item, title, line: text(`ashfall.lore.${item}`) };
}

export function TidingCard({ chronicle }: { chronicle: Chronicle }) {
  const words = useWords();
  const tiding = chronicle.tiding.value;
  if (!tiding) return null;
  const { emblem, title, line } = cardOf(tiding, chronicle.campaign, words);
  return (
    <section class="tiding" key={tiding} role="status">
      <Emblem of={emblem} />
      <h2>{title}</h2>
      <p>{line}</p>
    </section>
  );
}

export function Toll({ chronicle }: { chronicle: Chronicle }) {
  const { text, number } = useWords();
  const { left, lost } = chronicle.toll.value;
  return (
    <p class="toll" role="status">
      {left > 0 && <span>{text('ashfall.toll.left', { embers: number(left) })}</span>}
      {lost > 0 && <strong>{text('ashfall.toll.lost', { embers: number(lost) })}</strong>}
    </p>
  );
}
