// Finds the most forgiving hop from one foothold to each of its neighbours.

import { groupBy } from '../../core/groups.ts';
import { clamp } from '../../core/maths.ts';
import type { Chance } from '../../core/random.ts';
import type { Landing, Launch, Press } from './hop.ts';
import { type MoveName, movesMade, without } from './moves.ts';
import { WIDEST_WINDOW } from './report.ts';
import { Sketch } from './sketch.ts';
import { type Attempt, byScore, polish, type Rated, rate } from './window.ts';
import type { Workbench } from './workbench.ts';

/** Hops tried from a launch. Most leave from the ends of a foothold, and a long wait has more moments to try. */
const SKETCHES = { end: 600, middle: 200, ticksOfWaiting: 150, mostTimes: 5 };
/** The effort spent again on a hop that seems narrow. */
const SECOND_LOOK = 3;
/** Ticks. */
const LONG_WAIT = 400;
/** How many of the best hops to a landing are kept, for each set of moves. */
const SHORTLIST = 3;
/** Work allowed for polishing one hop. */
const POLISHING = 1_000_000;
/** Ticks that one more press is worth, in choosing between hops whose windows are alike. */
const PRESS_COST = 30;

/** Ticks by which polishing may be hoped to widen a window. */
export const HOPED_GAIN = 4;

/** A hop that has landed once. */
export interface Candidate extends Attempt {
  uses: MoveName[];
  /** The tick of the level at which it is over. */
  end: number;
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
  /** The tick of the level at about which to land, if a good one is known. */
  moment?: number;
}

const botherOf = ({ end, presses }: Candidate): number => end + presses.length * PRESS_COST;

const bestFirst = (one: Draft, other: Draft): number =>
  other.window - one.window || one.uses.length - other.uses.length || byScore(one, other);

/** Plays a hop once. Undefined if it lands nowhere. */
function candidateOf(launch: Launch, presses: Press[]): Candidate | undefined {
  const landing = launch.play(presses);
  return landing && { launch, presses, landing, uses: movesMade(launch.simulator.events), end: launch.run.tick };
}

export function draftOf(launch: Launch, presses: Press[]): Draft | undefined {
  const candidate = candidateOf(launch, presses);
  return candidate && rate(candidate);
}

/** Tries hops at random. For each landing that is wanted and hit, gives those that hit it, simplest first. */
export function sketchHops(launches: readonly Launch[], brief: Brief, bench: Workbench): Candidate[][] {
  const { wanted, effort, moment } = brief;
  const gestures = bench.moves.flatMap((move) => move.gestures);
  const found: Candidate[] = [];
  launches.forEach((launch, i) => {
    const sketch = new Sketch(launch, bench.chance);
    const share = i === 0 || i === launches.length - 1 ? SKETCHES.end : SKETCHES.middle;
    for (
      let left = effort * share * clamp(launch.patience / SKETCHES.ticksOfWaiting, 1, SKETCHES.mostTimes);
      left > 0 && !bench.simulator.spent;
      left--
    ) {
      const landing = sketch.draw(gestures, moment);
      const candidate = landing && wanted(landing) && candidateOf(launch, sketch.presses);
      if (candidate && candidate.landing === landing) found.push(candidate);
    }
  });
  found.sort((one, other) => one.uses.length - other.uses.length || botherOf(one) - botherOf(other));
  return groupBy(found, ({ landing }) => landing);
}

/** The most promising of some hops to one landing, for each set of moves; best first. */
export function draftsOf(candidates: readonly Candidate[]): Draft[] {
  const drafts: Draft[] = [];
  for (const style of groupBy(candidates, ({ uses }) => uses.join())) {
    drafts.push(...shortlist(style));
    if (drafts.some(({ window }) => window === WIDEST_WINDOW)) break;
  }
  return drafts.sort(bestFirst);
}

/** The few with the widest windows. Of those that tie, the first. */
function shortlist(candidates: readonly Candidate[]): Draft[] {
  let best: Draft[] = [];
  for (const candidate of candidates) {
    const draft = rate(candidate, (best[SHORTLIST - 1]?.window ?? 0) + 1);
    if (draft?.window === WIDEST_WINDOW) return [draft];
    if (draft) best = [...best, draft].sort(byScore).slice(0, SHORTLIST);
  }
  return best;
}

/** The best that can be made of drafts to one landing. Before it calls a hop narrow or a move needed, it looks again. */
export function findLeg(drafts: readonly Draft[], launches: readonly Launch[], bench: Workbench): Leg {
  const wanted = (landing: Landing) => landing === drafts[0].landing;
  const proven = launches.filter((launch) => drafts.some((draft) => draft.launch === launch));
  let best = improve(drafts[0], drafts, bench.chance);
  const known = [...drafts, best];
  const lookAgain = (from: readonly Launch[], brief: Omit<Brief, 'wanted'>, moves = bench.moves): void => {
    const more = draftsOf(sketchHops(from, { ...brief, wanted }, { ...bench, moves }).flat());
    best = improve(best, more, bench.chance);
    known.push(...more, best);
  };
  const needs = () => best.uses.filter((move) => known.every(({ uses }) => uses.includes(move)));
  // Where a wait is long, few of its moments are any good, and one of them is now known.
  if (best.launch.patience > LONG_WAIT && best.window < WIDEST_WINDOW)
    lookAgain(launches, { effort: SECOND_LOOK, moment: best.end });
  if (best.window < WIDEST_WINDOW) lookAgain(proven, { effort: SECOND_LOOK });
  for (const move of needs()) lookAgain(proven, { effort: 1 }, without(bench.moves, [move]));
  return { ...best, needs: needs() };
}

/** Polishes each draft that may yet beat the best, by its window or by making fewer moves. */
function improve(start: Draft, drafts: readonly Draft[], chance: Chance): Draft {
  let best = start;
  for (const draft of drafts) {
    const perfect = best.window === WIDEST_WINDOW && draft !== best && draft.uses.length >= best.uses.length;
    if (perfect || draft.window + HOPED_GAIN < best.window) continue;
    const polished = polish(draft, chance, draft.launch.simulator.work + POLISHING);
    // Polishing may have dropped a move.
    const rival = { ...polished, ...candidateOf(polished.launch, polished.presses) };
    if (bestFirst(rival, best) < 0) best = rival;
  }
  return best;
}
