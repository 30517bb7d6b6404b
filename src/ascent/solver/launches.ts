// The places on a foothold from which hops are tried.

import { moverProgress } from '../../core/collision/mover.ts';
import type { InputFrame } from '../../core/input.ts';
import { DT } from '../../core/ticks.ts';
import { ACTION } from '../sim/actions.ts';
import { surfaceOf } from '../sim/course.ts';
import type { Run } from '../sim/state.ts';
import type { Foothold } from './footholds.ts';
import { Launch } from './hop.ts';
import { WIDEST_WINDOW } from './report.ts';
import { isOver } from './simulator.ts';
import type { Workbench } from './workbench.ts';

/** Pixels kept from each end, as a run-up. */
const RUN_UP = 44;
/** Pixels between two launches. They spread out on a foothold too long for the most that it may have. */
const SPACING = 160;
const MOST_LAUNCHES = 60;
/** Pixels from a spot that are not worth a shuffle. */
const NEAR_ENOUGH = 20;
/** Pixels before a spot at which a walk lets go, to stop on it. */
const BRAKING = { usual: 10, ice: 140 };
/** Movers with different periods may take this many of the longest to line up. */
const MOST_ROUNDS = 4;
/** Ticks: a minute. */
const LONGEST_WAIT = 3600;

/** From left to right. Without a foothold, or without time to walk along it, there is only where the run is now. */
export function launchesOn(foothold: Foothold | undefined, run: Run, bench: Workbench): Launch[] {
  const { simulator, footholds } = bench;
  const { hold } = simulator.course.rules.crumble;
  if (!foothold || foothold.brief) return [new Launch(simulator, footholds, run, [], hold + WIDEST_WINDOW / 2)];
  const { mover } = foothold;
  const carried = mover ? mover.dx * moverProgress(mover, run.cycle) : 0;
  const launches = spotsOn(foothold).flatMap((x) => {
    const walker = simulator.copy(run);
    const distance = x + carried - run.runner.x;
    const frames = Math.abs(distance) > NEAR_ENOUGH ? walk(walker, distance, bench) : [];
    const arrived = !isOver(walker) && footholds.under(walker)?.place === foothold.place;
    return arrived ? [new Launch(simulator, footholds, walker, frames, patienceAt(walker, bench))] : [];
  });
  return launches.length > 0 ? launches : [new Launch(simulator, footholds, run, [], patienceAt(run, bench))];
}

function spotsOn({ left, right }: Foothold): number[] {
  const length = right - left - 2 * RUN_UP;
  if (length < RUN_UP / 2) return [(left + right) / 2];
  const gaps = Math.min(MOST_LAUNCHES - 1, Math.ceil(length / SPACING));
  return Array.from({ length: gaps + 1 }, (_, i) => left + RUN_UP + (length * i) / gaps);
}

/** Walks a distance over the ground, which may itself be moving, and stops. */
function walk(run: Run, distance: number, { simulator }: Workbench): InputFrame[] {
  const frames: InputFrame[] = [];
  const input = distance < 0 ? ACTION.left : ACTION.right;
  const braking = surfaceOf(run.runner.ground, simulator.course)?.kind === 'ice' ? BRAKING.ice : BRAKING.usual;
  for (let left = Math.abs(distance); left > braking && !isOver(run); left -= Math.abs(run.runner.vx) * DT) {
    simulator.hold(run, input, 1, frames);
    if (run.runner.vx === 0) break;
  }
  while (run.runner.vx !== 0 && !isOver(run) && !simulator.spent) simulator.hold(run, 0, 1, frames);
  return frames;
}

/** Long enough to see every way in which the cycles near can stand, with a whole window on either side. */
function patienceAt(run: Run, { footholds }: Workbench): number {
  const ride = footholds.under(run)?.mover;
  const ends = ride ? [0, 1].map((out) => ({ x: ride.left + out * ride.dx, y: ride.top + out * ride.dy })) : [];
  const periods = [run.runner, ...ends].flatMap((place) => footholds.periodsNear(place));
  if (periods.length === 0) return 0;
  const longest = periods.reduce((most, period) => Math.max(most, period));
  let rounds = 1;
  while (rounds < MOST_ROUNDS && periods.some((period) => (rounds * longest) % period > 0)) rounds++;
  return Math.min(LONGEST_WAIT, rounds * longest + WIDEST_WINDOW);
}
