// What the solver says, as lines and words for the page.

import type { Point } from '../../../core/geometry.ts';
import type { Finding, Tone } from '../../../shell/overview/routes.ts';
import type { Text } from '../../../shell/text.ts';
import { formatTime } from '../../../shell/time.ts';
import type { MoveName } from '../../solver/moves.ts';
import { type Hop, type Route, type Solution, windowText } from '../../solver/report.ts';

/** Ticks. A hop with a narrower window is harder than any that the first act may have. */
const FAIR_WINDOW = 12;

const MOVES: Record<MoveName, string> = {
  dash: 'ascent.route.dash',
  wall_jump: 'ascent.route.wallJump',
  drop: 'ascent.route.drop',
  spin: 'ascent.route.spin',
  slide: 'ascent.route.slide',
  pound: 'ascent.route.pound',
  wall_run: 'ascent.route.wallRun',
  grapple: 'ascent.route.grapple',
  item: 'ascent.route.item',
};

const inMap = ({ x, y }: Point): Point => ({ x, y: -y });

function toneOf({ kind, window }: Hop): Tone {
  if (kind === 'uncrossed') return 'missed';
  return window < FAIR_WINDOW ? 'tight' : 'plain';
}

/** A plain walk along the flat counts as a hop, but has nothing to time. */
function isWorthTagging(hop: Hop): boolean {
  const flat = hop.path.every(({ y }) => y === hop.path[0].y);
  return hop.kind !== 'uncrossed' && !(flat && hop.kind === 'plain' && toneOf(hop) === 'plain');
}

/** Before its hops are known. */
export function chartFirstRoute(route: Route | undefined): Omit<Finding, 'verdict'> {
  return { strokes: route ? [{ tone: 'walk', points: route.path.map(inMap) }] : [], tags: [], script: route?.script };
}

export function chartSolution({ route, hops, narrowestWindow, furthest }: Solution, text: Text): Finding {
  const strokes = hops.flatMap((hop): Finding['strokes'] => [
    { tone: 'walk', points: hop.approach.map(inMap) },
    { tone: toneOf(hop), points: hop.path.map(inMap) },
  ]);
  const tags = hops
    .filter(isWorthTagging)
    .toSorted((a, b) => a.window - b.window)
    .map((hop) => ({
      tone: toneOf(hop),
      at: inMap(hop.path.reduce((top, point) => (point.y > top.y ? point : top))),
      label: [windowText(hop.window), ...hop.needs.map((move) => text(MOVES[move]))].join(' · '),
    }));
  const chart = { strokes: strokes.filter(({ points }) => points.length > 1), tags };
  if (route) {
    const figures = { time: formatTime(route.ticks), window: windowText(narrowestWindow) };
    return { ...chart, verdict: text('ascent.route.found', figures), script: route.script };
  }
  const end = inMap(furthest);
  const place = { x: Math.round(end.x), y: Math.round(end.y) };
  return {
    ...chart,
    tags: [{ tone: 'missed', at: end, label: text('ascent.route.furthest') }, ...tags],
    verdict: hops.length > 0 ? text('ascent.route.none', place) : text('ascent.route.noGoal'),
  };
}
