// Finds the most forgiving hop from one foothold to each of its neighbours.

import type { Landing, Launch, Press } from './hop.ts';
import { type MoveName, movesMade, without } from './moves.ts';
import { WIDEST_WINDOW } from './report.ts';
import { Sketch } from './sketch.ts';
import { type Attempt, byScore, polish, type Rated, rate } from './window.ts';
import type { Workbench } from './workbench.ts';

/** Hops tried from a launch. Most leave from the ends of a foothold, and timed ones have one more thing to get right. */
const SKETCHES = { end: 600, middle: 200, timedFactor: 2 };
/** The effort spent again on a hop that seems narrow. */
const SECOND_LOOK = 4;
/** How many of the best hops to a landing are kept, for each set of moves. */
const SHORTLIST = 3;
/** Work allowed for polishing one hop. */
const POLISHING = 1_000_000;
/** Ticks that one more press is worth, in choosing between hops whose windows are alike. */
const PRESS_COST = 30;

/** Ticks by which polishing may be hoped to widen a window. */
export const HOPED_GAIN = 4;

/** A hop that has landed once. */
interface Candidate extends Attempt {
  uses: MoveName[];
  /** Lower is simpler and quicker. */
  bother: number;
}

export type Draft = Candidate & Rated;

export interface Leg extends Draft {
  /** The moves that every hop found between the two footholds makes. */
  needs: MoveName[];
}

export interface Brief {
  wanted(landing: Landing): boolean;
  /** Multiplies how many hops are tried. */
  effort: number;
}

const bestFirst = (one: Draft, other: Draft): number =>
  other.window - one.window || one.uses.length - other.uses.length || byScore(one, other);

/** Plays a hop once. Undefined if it lands nowhere. */
function candidateOf(launch: Launch, presses: Press[]): Candidate | undefined {
  const landing = launch.play(presses);
  const buttons = presses.reduce((all, { down }) => all | down, 0);
  const bother = launch.run.tick + presses.length * PRESS_COST;
  return landing && { launch, presses, landing, uses: movesMade(launch.simulator.events, buttons), bother };
}

export function draftOf(launch: Launch, presses: Press[]): Draft | undefined {
  const candidate = candidateOf(launch, presses);
  return candidate && rate(candidate);
}

/** Tries hops at random. For each landing that is wanted and hit, gives the most promising, best first. */
export function sketchHops(launches: readonly Launch[], { wanted, effort }: Brief, bench: Workbench): Draft[][] {
  const gestures = bench.moves.flatMap((move) => move.gestures);
  const found: Candidate[] = [];
  launches.forEach((launch, i) => {
    const sketch = new Sketch(launch, bench.chance);
    const share = i === 0 || i === launches.length - 1 ? SKETCHES.end : SKETCHES.middle;
    for (
      let left = effort * share * (launch.timed ? SKETCHES.timedFactor : 1);
      left > 0 && !bench.simulator.spent;
      left--
    ) {
      const landing = sketch.draw(gestures);
      const candidate = landing && wanted(landing) && candidateOf(launch, sketch.presses);
      if (candidate && candidate.landing === landing) found.push(candidate);
    }
  });
  return groupBy(found, ({ landing }) => landing).map((candidates) =>
    groupBy(candidates, ({ uses }) => uses.join())
      .flatMap(shortlist)
      .sort(bestFirst),
  );
}

/** The few with the widest windows. Of those that tie, the simplest. */
function shortlist(candidates: readonly Candidate[]): Draft[] {
  let best: Draft[] = [];
  for (const candidate of candidates.toSorted((one, other) => one.bother - other.bother)) {
    const draft = rate(candidate, (best[SHORTLIST - 1]?.window ?? 0) + 1);
    if (draft?.window === WIDEST_WINDOW) return [draft];
    if (draft) best = [...best, draft].sort(byScore).slice(0, SHORTLIST);
  }
  return best;
}

/** The best that can be made of drafts to one landing. Before it calls a hop narrow or a move needed, it looks again. */
export function findLeg(drafts: readonly Draft[], launches: readonly Launch[], bench: Workbench): Leg {
  const wanted = (landing: Landing) => landing === drafts[0].landing;
  const starts = launches.filter((launch) => drafts.some((draft) => draft.launch === launch));
  let best = improve(drafts[0], drafts);
  const known = [...drafts, best];
  const lookAgain = (effort: number, banned: MoveName[]): void => {
    const [more = []] = sketchHops(starts, { wanted, effort }, { ...bench, moves: without(bench.moves, banned) });
    best = improve(best, more);
    known.push(...more, best);
  };
  const needs = () => best.uses.filter((move) => known.every(({ uses }) => uses.includes(move)));
  if (best.window < WIDEST_WINDOW) lookAgain(SECOND_LOOK, []);
  for (const move of needs()) lookAgain(1, [move]);
  return { ...best, needs: needs() };
}

/** Polishes each draft that may yet beat the best, by its window or by making fewer moves. */
function improve(start: Draft, drafts: readonly Draft[]): Draft {
  let best = start;
  for (const draft of drafts) {
    const perfect = best.window === WIDEST_WINDOW && draft !== best && draft.uses.length >= best.uses.length;
    if (perfect || draft.window + HOPED_GAIN < best.window) continue;
    const polished = polish(draft, draft.launch.simulator.work + POLISHING);
    // Polishing may have dropped a move.
    const rival = { ...polished, ...candidateOf(polished.launch, polished.presses) };
    if (bestFirst(rival, best) < 0) best = rival;
  }
  return best;
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
