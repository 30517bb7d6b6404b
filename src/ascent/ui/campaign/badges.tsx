// The marks for what a player has won. Each differs from the others by its shape, not only by its colour.

import { formatTime } from '../../../shell/time.ts';
import { useShell } from '../../../shell/ui/context.ts';
import type { Totals } from '../../campaign/catalogue.ts';
import { MEDALS, type Medal } from '../../campaign/medals.ts';
import './badges.css';

/** In a box of 24: an outline, and the facet that lies in shade. A sun, a diamond, a peak and a star. */
const SHAPES = {
  gold: [
    'M12 0l2.9 5 5.6-1.5L19 9.1l5 2.9-5 2.9 1.5 5.6-5.6-1.5L12 24l-2.9-5-5.6 1.5L5 14.9 0 12l5-2.9L3.5 3.5 9.1 5z',
    'M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9',
  ],
  silver: ['M12 1l9 11-9 11-9-11z', 'M12 1l9 11H3l9 11z'],
  bronze: ['M12 3l10.5 18h-21z', 'M12 3l10.5 18H14l-4-8z'],
  star: [
    'M12 1l3.5 7.2 7.9 1.1-5.7 5.6 1.4 7.8L12 19l-7.1 3.7 1.4-7.8L.6 9.3l7.9-1.1z',
    'M12 13V1l3.5 7.2zl11.4-3.7-5.7 5.6zl7.1 9.7L12 19zl-7.1 9.7 1.4-7.8zL.6 9.3l7.9-1.1z',
  ],
};

export const MEDAL_NAMES: Record<Medal, string> = {
  gold: 'ascent.medal.gold',
  silver: 'ascent.medal.silver',
  bronze: 'ascent.medal.bronze',
};

function Badge({ kind, label, won }: { kind: keyof typeof SHAPES; label: string; won: boolean }) {
  const [outline, facet] = SHAPES[kind];
  return (
    <svg class={`badge ${kind}`} data-won={won} viewBox="-1 -1 26 26" role="img" aria-label={label}>
      <path d={outline} />
      {won && <path class="facet" d={facet} />}
    </svg>
  );
}

export function MedalBadge({ medal }: { medal: Medal }) {
  return <Badge kind={medal} label={useShell().text(MEDAL_NAMES[medal])} won />;
}

/** The collectible: hollow until it is found. */
export function StarBadge({ found }: { found: boolean }) {
  return <Badge kind="star" label={useShell().text(found ? 'ascent.starFound' : 'ascent.starHidden')} won={found} />;
}

export function MedalTime({ medal, ticks }: { medal: Medal; ticks: number }) {
  return (
    <span class="badged">
      <MedalBadge medal={medal} />
      {formatTime(ticks)}
    </span>
  );
}

export function Tally({ totals: { medals, collected, collectibles } }: { totals: Totals }) {
  const { text } = useShell();
  return (
    <p class="tally">
      {MEDALS.map((medal) => (
        <span class="badged" key={medal}>
          <MedalBadge medal={medal} />
          {medals[medal]}
        </span>
      ))}
      <span class="badged">
        <Badge kind="star" label={text('ascent.stars')} won />
        {`${collected} / ${collectibles}`}
      </span>
    </p>
  );
}
