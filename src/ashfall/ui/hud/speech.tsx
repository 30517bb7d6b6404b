// What the knight is reading, or being told.

import { useLive } from '../../../shell/ui/context.ts';
import { Prompt } from '../../../shell/ui/prompt.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import type { Level } from '../../level/level.ts';
import { isKnownText, lineKey, SPEECHES } from '../../level/tales.ts';
import type { Heeding } from '../../sim/state.ts';
import { useWords, type Words } from '../words.ts';
import './speech.css';

function cardOf(heeding: Heeding, { people, inscriptions }: Level, { text }: Words) {
  if (heeding.to === 'person') {
    const { who } = people[heeding.index];
    const more = heeding.line + 1 < SPEECHES[who][heeding.chapter];
    return { title: text(`ashfall.${who}.name`), line: text(lineKey(who, heeding.chapter, heeding.line)), more };
  }
  const written = inscriptions[heeding.index].text;
  if (!isKnownText(written)) return { title: text('ashfall.notice'), line: written || text('ashfall.illegible') };
  return { title: text(`ashfall.inscribed.${written}`), line: text(`ashfall.inscription.${written}`) };
}

export function Speech({ campaign: { sim, course } }: { campaign: Campaign }) {
  const words = useWords();
  const heeding = useLive(() => sim.heeding).value;
  if (!heeding) return null;
  const { title, line, more } = cardOf(heeding, course.level, words);
  return (
    <section class="speech" data-of={heeding.to} role="status">
      <h2>{title}</h2>
      <p key={line}>{line}</p>
      <small>
        <Prompt line={words.text(more ? 'ashfall.hearMore' : 'ashfall.putAway')} />
      </small>
    </section>
  );
}
