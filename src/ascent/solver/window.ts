// How forgiving a hop is, and how to make it more so.

import { type Chance, randomBetween } from '../../core/random.ts';
import { type Landing, type Launch, type Press, retimed } from './hop.ts';
import { WIDEST_WINDOW } from './report.ts';

export interface Attempt {
  launch: Launch;
  presses: Press[];
  landing: Landing;
}

export interface Rated extends Attempt {
  /** The narrowest of its presses' windows. */
  window: number;
  /** The window, less a fraction that grows with every narrow press. Higher is better. */
  score: number;
}

export const byScore = (one: Rated, other: Rated): number => other.score - one.score;

/** Reaching the goal instead is no miss. */
function lands({ launch, landing }: Attempt, presses: Press[] | undefined): boolean {
  const end = presses && launch.play(presses);
  return end === landing || end === 'goal';
}

/** How many of the two shifts, early and late, still land. Later presses move too: a player times each from the last. */
function sidesThatLand(attempt: Attempt, index: number, shift: number, needed = 0): number {
  const { presses } = attempt;
  const late = Number(lands(attempt, retimed(presses, index, presses.length, shift)));
  return late + 1 < needed ? late : late + Number(lands(attempt, retimed(presses, index, presses.length, -shift)));
}

/** The run of ticks, centred on the planned one, on which a press can fall. */
function windowOf(attempt: Attempt, index: number): number {
  let width = 1;
  for (let shift = 1, sides = 2; sides === 2 && width < WIDEST_WINDOW; shift++) {
    sides = sidesThatLand(attempt, index, shift);
    width += sides;
  }
  return Math.min(width, WIDEST_WINDOW);
}

/** Undefined if the hop misses, or has a window under `floor`. Most do, and the edges of the floor show it soonest. */
export function rate<Hop extends Attempt>(attempt: Hop, floor = 1): (Hop & Rated) | undefined {
  const { launch, presses, landing } = attempt;
  if (launch.play(presses) !== landing) return undefined;
  const first = launch.timed ? 0 : 1;
  const needed = floor % 2 === 0 ? 1 : 2;
  for (let i = first; floor > 1 && i < presses.length; i++)
    if (sidesThatLand(attempt, i, floor >> 1, needed) < needed) return undefined;
  let window = WIDEST_WINDOW;
  let risk = 0;
  for (let i = first; i < presses.length; i++) {
    const width = windowOf(attempt, i);
    if (width < floor) return undefined;
    window = Math.min(window, width);
    risk += 1 / (width * width);
  }
  return { ...attempt, window, score: window - risk / (1 + risk) };
}

/** Ticks by which a press is moved when looking for a better time for it. */
const NUDGES = [4, -4, 1, -1];

/** When no nudge helps, every press is moved at once by up to `ticks`, `tries` times over. */
const SHAKE = { ticks: 3, tries: 60 };

/** Hill-climbs, by dropping presses and moving them, until nothing helps or the simulator's work reaches `limit`. */
export function polish<Hop extends Rated>(start: Hop, chance: Chance, limit: number): Hop {
  const { simulator, timed } = start.launch;
  let best = start;
  const consider = (presses: Press[] | undefined): void => {
    if (!presses || simulator.work >= limit || simulator.spent) return;
    const rival = rate({ ...best, presses }, best.window);
    if (rival && rival.score > best.score) best = rival;
  };
  for (let before: Rated | undefined; before !== best; ) {
    before = best;
    for (let i = best.presses.length - 2; i >= 0; i--) consider(best.presses.toSpliced(i, 1));
    for (let i = 0; i < best.presses.length && best.window < WIDEST_WINDOW; i++) {
      for (const by of NUDGES) {
        if (i > 0 || timed) consider(retimed(best.presses, i, best.presses.length, by));
        if (i + 1 < best.presses.length) consider(retimed(best.presses, i, i + 1, by));
      }
    }
    for (let i = 0; i < SHAKE.tries && before === best && best.window < WIDEST_WINDOW; i++)
      consider(shaken(best.presses, chance));
  }
  return best;
}

const shaken = (presses: Press[], chance: Chance): Press[] =>
  presses.reduce(
    (all, _, i) => retimed(all, i, all.length, randomBetween(chance, -SHAKE.ticks, SHAKE.ticks)) ?? all,
    presses,
  );
