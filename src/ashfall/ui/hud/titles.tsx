// The names that are written over the game: of a place as he enters it, and of a boss as he makes his entrance.

import { useRef } from 'preact/hooks';
import { useLive } from '../../../shell/ui/context.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { bossName } from '../../level/rules/enemy.ts';
import { entrantIn } from '../../sim/enemy/arena.ts';
import { moveOf } from '../../sim/fighter.ts';
import { useWords } from '../words.ts';
import type { Chronicle } from './chronicle.ts';
import './titles.css';

/** The share of an entrance after which the boss is named. */
const NAMED_FROM = 0.35;

/** It keeps its last words while it fades. */
export function PlaceName({ chronicle, area, hushed }: { chronicle: Chronicle; area: string; hushed: boolean }) {
  const { districtName } = useWords();
  const place = chronicle.place.value;
  const last = useRef(place);
  last.current = place ?? last.current;
  const { district = '', opening = true } = last.current ?? {};
  return (
    <h1 class="area-name" data-opening={opening} data-shown={place !== undefined && !hushed}>
      {opening ? area : districtName(district)}
      {opening && district && <small>{districtName(district)}</small>}
    </h1>
  );
}

export function Entrance({ campaign: { sim, course } }: { campaign: Campaign }) {
  const { text, optional } = useWords();
  const kind = useLive(() => entrantIn(sim, course)?.kind).value;
  const boss = kind && bossName(kind, course.rules);
  const named = useLive(() => {
    const entrant = entrantIn(sim, course);
    return entrant && entrant.actionTick > (moveOf(entrant, course)?.length ?? 0) * NAMED_FROM;
  }).value;
  return (
    <div class="entrance" data-playing={boss !== undefined}>
      {boss && named && (
        <p role="status">
          {text(`ashfall.enemy.${boss}`)}
          <small>{optional(`ashfall.epithet.${boss}`)}</small>
        </p>
      )}
    </div>
  );
}
