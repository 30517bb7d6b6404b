import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLive, useShell } from '../ui/context.ts';
import { type Destination, levelAt, type Visit } from '../visit.ts';
import { pathThrough } from './plan.ts';
import { type Finding, TAG, uncluttered } from './routes.ts';

/** What the solver has found in a level, if the game has one and the player has asked. Asking starts it. */
export function useFinding(destination: Destination | undefined): Finding | undefined {
  const { routes, content } = useShell();
  const level = destination && routes?.wanted.value ? levelAt(content.value, destination) : undefined;
  return useMemo(() => level && routes?.of(level), [level, content.value])?.value;
}

/** CSS pixels of the text beside which tags and signs have the size that they are drawn at. */
const BASE_TEXT = 14;

/** Map pixels to a pixel of a tag or a sign, which grow with the page's text. `unit` is the same for a CSS pixel. */
export const signUnit = (unit: number): number =>
  (unit * Number.parseFloat(getComputedStyle(document.documentElement).fontSize)) / BASE_TEXT;

/** For an SVG in the map's pixels. `unit` is from `signUnit`. */
export function RouteMarks({ finding: { strokes, tags }, unit }: { finding: Finding; unit: number }) {
  const lines = useMemo(() => {
    const paths = strokes.map(({ points }) => pathThrough(points));
    // With an edge, a hop that was not crossed would look like a bridge.
    const cased = paths.filter((_, i) => strokes[i].tone !== 'missed');
    return (
      <>
        <path class="casing" d={cased.join('')} />
        {strokes.map(({ tone }, i) => (
          <path key={i} data-tone={tone} d={paths[i]} />
        ))}
      </>
    );
  }, [strokes]);
  return (
    <g class="route">
      {lines}
      {uncluttered(tags, unit).map(({ tone, at, label }, i) => (
        <g
          key={i}
          class="tag"
          data-tone={tone}
          transform={`translate(${at.x} ${at.y}) scale(${unit}) translate(0 ${-TAG.rise})`}
        >
          <rect x={-TAG.widthOf(label) / 2} y={-TAG.height / 2} width={TAG.widthOf(label)} height={TAG.height} />
          <text>{label}</text>
        </g>
      ))}
    </g>
  );
}

export function Verdict({ finding: { verdict, progress } }: { finding: Finding }) {
  return (
    <p class="verdict" role="status">
      {verdict}
      {progress !== undefined && <progress value={progress} aria-label={verdict} />}
    </p>
  );
}

/** The route over the running level, up to its goal. */
export function RouteOverlay({ visit }: { visit: Visit }) {
  const finished = useLive(() => visit.campaign.finished).value;
  const finding = useFinding(finished ? undefined : visit);
  return finding && <Overlay finding={finding} />;
}

function Overlay({ finding }: { finding: Finding }) {
  const { view } = useShell();
  const picture = useRef<SVGSVGElement>(null);
  const [unit, setUnit] = useState(1);
  useLayoutEffect(
    () =>
      // Set directly, in the frame that the game is drawn in, so that the two never slide apart.
      view.watchSight?.(({ left, right, bottom, top }) => {
        picture.current?.setAttribute('viewBox', `${left} ${-top} ${right - left} ${top - bottom}`);
        setUnit(Math.round(top - bottom) / innerHeight);
      }),
    [view],
  );
  return (
    <>
      <svg class="route-overlay" ref={picture} preserveAspectRatio="none" aria-hidden="true">
        <RouteMarks finding={finding} unit={signUnit(unit)} />
      </svg>
      <Verdict finding={finding} />
    </>
  );
}
