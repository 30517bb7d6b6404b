// How fair is the level? Finds the chain of hops whose narrowest window is widest.

import type { Point } from '../../core/geometry.ts';
import { Heap } from '../../search/heap.ts';
import { createRun, type Run, spawnRunner } from '../sim/state.ts';
import type { Foothold } from './footholds.ts';
import { type Landing, type Launch, pressesOf } from './hop.ts';
import { launchesOn } from './launches.ts';
import { type Candidate, draftOf, draftsOf, findLeg, HOPED_GAIN, type Leg, sketchHops } from './legs.ts';
import { WIDEST_WINDOW } from './report.ts';
import { findRoute } from './route.ts';
import type { Workbench } from './workbench.ts';

/** A run at rest, and how it got there. Every hop starts from the real state in which the last one ended. */
export interface Stop {
  run: Run;
  /** Undefined at a spawn that is on no foothold. */
  landing: Landing | undefined;
  /** The narrowest window since the spawn, or since the last hop that was not crossed. */
  narrowest: number;
  /** Ticks, with more for every narrow window and named move. */
  cost: number;
  last?: { before: Stop; launch: Launch; wait: number; leg?: Leg };
}

/** A hop that is ranked by what may be hoped of it. It is measured only when its turn comes, and most never get one. */
interface Prospect {
  landing: Landing;
  measure(): void;
}

type Measured = Candidate & { window: number };

interface Visit {
  stop: Stop;
  launches: Launch[];
}

/** Ticks of detour that are worth it to avoid a named move, and to widen a window by a tick. */
const COST = { move: 200, narrowing: 150 };
/** Ticks that a pixel of the guide's distance is taken to cost. */
const TICKS_PER_PIXEL = 0.15;
/** More than any cost, so that the narrowest window is always what counts first. */
const WINDOW_RANK = 1e9;
/** How many times the usual number of hops is tried where the chain is stuck. */
const STUCK_EFFORT = 12;
/** Pixels under the guide's way in which to look for the far side of a hop that was not crossed. */
const LANDING_DEPTH = 160;

export class Chain {
  private readonly open = new Heap<Stop | Prospect>();
  private readonly reached = new Set<Landing | undefined>();
  /** Since the spawn, or since the last hop that was not crossed. */
  private visits: Visit[] = [];

  constructor(private readonly bench: Workbench) {}

  /** Yields each foothold's distance from the goal. Always ends at the goal, skipping what it cannot cross. */
  *find(): Generator<number, Stop> {
    const { open, bench } = this;
    this.offer(this.start());
    for (;;) {
      if (open.size === 0) yield* this.getUnstuck();
      const next = open.pop();
      if (!next || this.reached.has(next.landing)) continue;
      if ('measure' in next) next.measure();
      else if (next.landing === 'goal') return next;
      else {
        this.visit(next, next.landing);
        yield bench.guide.distanceFrom(next.run.runner);
      }
    }
  }

  private start(): Stop {
    const { simulator, footholds } = this.bench;
    const run = createRun(simulator.course);
    return { run, landing: footholds.under(run), narrowest: WIDEST_WINDOW, cost: 0 };
  }

  private offer(stop: Stop): void {
    this.open.push(stop, this.rankOf(stop));
  }

  private rankOf({ run, cost, narrowest }: Stop): number {
    const ahead = run.finished ? 0 : this.bench.guide.distanceFrom(run.runner) * TICKS_PER_PIXEL;
    return cost + ahead - narrowest * WINDOW_RANK;
  }

  private visit(stop: Stop, foothold: Foothold | undefined): void {
    this.reached.add(foothold);
    const visit = { stop, launches: launchesOn(foothold, stop.run, this.bench) };
    this.visits.push(visit);
    this.sketchFrom(visit, 1);
  }

  private sketchFrom({ stop, launches }: Visit, effort: number): void {
    const wanted = (landing: Landing) => !this.reached.has(landing);
    for (const candidates of sketchHops(launches, { wanted, effort }, this.bench)) {
      this.hopeFor(stop, [{ ...candidates[0], window: WIDEST_WINDOW }], () => {
        const drafts = draftsOf(candidates);
        this.hopeFor(stop, drafts, () => this.take(stop, findLeg(drafts, launches, this.bench)));
      });
    }
  }

  private hopeFor(before: Stop, hops: readonly Measured[], measure: () => void): void {
    const hopes = hops.map((hop) => ({ ...hop, window: Math.min(WIDEST_WINDOW, hop.window + HOPED_GAIN) }));
    const rank = Math.min(...hopes.map((hop) => this.rankOf(this.after(before, hop))));
    this.open.push({ landing: hops[0].landing, measure }, rank);
  }

  private take(before: Stop, leg: Leg): void {
    const { launch, presses } = leg;
    this.offer({ ...this.after(before, leg), last: { before, launch, wait: launch.timed ? presses[0].at : 0, leg } });
  }

  private after(before: Stop, { launch, presses, landing, window, uses }: Measured): Stop {
    launch.play(presses);
    const run = this.bench.simulator.copy(launch.run);
    const penalty = uses.length * COST.move + (WIDEST_WINDOW - window) * COST.narrowing;
    const cost = before.cost + run.tick - before.run.tick + penalty;
    return { run, landing, narrowest: Math.min(before.narrowest, window), cost };
  }

  /** Tries harder at the front, then searches from everywhere, and failing both skips ahead. */
  private *getUnstuck(): Generator<number> {
    const front = this.front();
    this.sketchFrom(front.visit, STUCK_EFFORT);
    if (this.open.size === 0) yield* this.bridge();
    if (this.open.size === 0) this.skip(front);
  }

  /** Where, of all the places stood in, the goal is nearest. */
  private front() {
    const places = this.visits.flatMap((visit) =>
      visit.launches.flatMap((launch) =>
        launch.waits.map((run, wait) => {
          const standing = wait === 0 || this.bench.footholds.under(run) === visit.stop.landing;
          return { visit, launch, wait, distance: standing ? this.bench.guide.distanceFrom(run.runner) : Infinity };
        }),
      ),
    );
    return places.reduce((best, place) => (place.distance < best.distance ? place : best));
  }

  private *bridge(): Generator<number> {
    const { footholds } = this.bench;
    const origins = this.visits.flatMap(({ stop, launches }) => launches.map((launch) => ({ stop, launches, launch })));
    const starts = origins.map(({ launch }) => launch.waits[0]);
    const isNew = (foothold: Foothold | undefined) => foothold !== undefined && !this.reached.has(foothold);
    const isGoal = (run: Run) => run.finished || isNew(footholds.under(run));
    const found = yield* findRoute(this.bench, { starts, isGoal });
    if (!found) return;
    const { stop, launches, launch } = origins[found.start];
    const draft = draftOf(launch, pressesOf(found.frames));
    if (draft && !this.reached.has(draft.landing)) this.take(stop, findLeg([draft], launches, this.bench));
  }

  /** Puts the runner on the next foothold along the guide's way, so that the rest of the level is measured too. */
  private skip({ visit, launch, wait }: ReturnType<Chain['front']>): void {
    const { simulator, footholds, guide } = this.bench;
    const from = launch.waits[wait].runner;
    let landing: Landing = 'goal';
    let place: Point = from;
    for (place of guide.wayFrom(from)) {
      const ground = simulator.spent ? undefined : footholds.below(place, LANDING_DEPTH);
      const foothold = ground && footholds.at(ground);
      if (!foothold || this.reached.has(foothold) || guide.distanceFrom(ground) >= guide.distanceFrom(from)) continue;
      [landing, place] = [foothold, ground];
      break;
    }
    const run = { ...createRun(simulator.course), runner: spawnRunner(simulator.course, place) };
    this.visits = [];
    this.offer({ run, landing, narrowest: WIDEST_WINDOW, cost: 0, last: { before: visit.stop, launch, wait } });
  }
}
