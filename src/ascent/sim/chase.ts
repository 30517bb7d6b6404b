// A boss flies straight at the runner through anything, so it can neither stick nor fall out of the level.

import { sweepX } from '../../core/collision/sweep.ts';
import type { Point } from '../../core/geometry.ts';
import { cosineOfTurns, lengthOf, lerp, sineOfTurns } from '../../core/maths.ts';
import { DT } from '../../core/ticks.ts';
import type { Chase } from '../level/level.ts';
import type { Threat } from '../level/tuning.ts';
import type { Course } from './course.ts';
import { EVENT, type Pursuit, type Run, type Runner } from './state.ts';

/** The share of the way that its heading turns toward the runner in a tick. */
const TURNING = 0.08;
/** Ticks for a wheel of minions to go round, and for a wave to pass along a tail. */
const ROUND = 200;
const WAVE = 90;

const minion = { x: 0, y: 0 };

/** A course that has a chase. */
export type Chased = Course & { level: { chase: Chase } };

export const isChased = (course: Course): course is Chased => course.level.chase !== undefined;

export const bossOf = ({ rules, level }: Chased) => rules.bosses[level.chase.boss];

function phaseOf({ phase }: Pursuit, course: Chased) {
  const { phases } = bossOf(course);
  return phases[Math.min(phase, phases.length) - 1];
}

/** The threat that is being made, or else the next. */
export function threatOf(pursuit: Pursuit, course: Chased): Threat {
  const { threats } = phaseOf(pursuit, course);
  return threats[pursuit.threats % threats.length];
}

/** Below 0 before the present threat, from 0 to 1 through its warning, and from 1 to 2 through its strike. */
export function threatProgress(pursuit: Pursuit, course: Chased): number {
  const { warn, strike } = course.rules.threats[threatOf(pursuit, course)];
  return pursuit.threatTick < warn ? pursuit.threatTick / warn : 1 + (pursuit.threatTick - warn) / strike;
}

/** Ticks left of the countdown, which begins when the boss wakes. */
export const countdownOf = ({ elapsed }: Pursuit, { rules, level }: Chased): number =>
  Math.max(0, level.chase.countdown - Math.max(0, elapsed - rules.chase.wake));

/** It reaches its top speed only as the countdown ends, and then goes faster still. */
export function speedOf(pursuit: Pursuit, course: Chased): number {
  const { from, to } = bossOf(course);
  const left = countdownOf(pursuit, course);
  return left > 0 ? lerp(to, from, left / course.level.chase.countdown) : to * course.rules.chase.overtime;
}

/** Puts the boss a fixed way from the runner, in the direction of a point, with a full countdown. */
export function release({ pursuit, runner }: Run, toward: Point, course: Chased): void {
  const distance = lengthOf(toward.x - runner.x, toward.y - runner.y);
  pursuit.headingX = distance > 0 ? (runner.x - toward.x) / distance : 1;
  pursuit.headingY = distance > 0 ? (runner.y - toward.y) / distance : 0;
  pursuit.x = runner.x - pursuit.headingX * course.rules.chase.entry;
  pursuit.y = runner.y + runner.height - pursuit.headingY * course.rules.chase.entry;
  pursuit.elapsed = 0;
}

export function enterPhase(run: Run, phase: number, course: Chased): void {
  const { pursuit } = run;
  pursuit.phase = phase;
  pursuit.threats = 0;
  pursuit.threatTick = -phaseOf(pursuit, course).every;
  run.events |= EVENT.chase;
}

export function stepChase({ pursuit, runner }: Run, course: Chased): void {
  const { chase, threats } = course.rules;
  if (++pursuit.elapsed <= chase.wake) {
    keepUp(pursuit, runner, chase.entry);
    return;
  }
  if (++pursuit.threatTick === 0) aim(pursuit, runner, course);
  if (threatProgress(pursuit, course) >= 2) {
    pursuit.threats++;
    pursuit.threatTick = -phaseOf(pursuit, course).every;
  }
  const threat = threatOf(pursuit, course);
  const progress = threatProgress(pursuit, course);
  if (threat === 'lunge' && progress >= 0) {
    const step = progress < 1 ? 0 : threats.lunge.size * DT;
    pursuit.x += pursuit.headingX * step;
    pursuit.y += pursuit.headingY * step;
  } else close(pursuit, runner, course);
  if (threat === 'gust' && progress >= 1)
    sweepX(course.terrain, runner, Math.sign(pursuit.x - runner.x) * threats.gust.size * DT);
}

/** A waking boss comes no nearer, but nor is it left behind, where its entrance would go unseen. */
function keepUp(pursuit: Pursuit, runner: Runner, gap: number): void {
  const middle = runner.y + runner.height / 2;
  const distance = lengthOf(pursuit.x - runner.x, pursuit.y - middle);
  if (distance <= gap) return;
  pursuit.x = lerp(runner.x, pursuit.x, gap / distance);
  pursuit.y = lerp(middle, pursuit.y, gap / distance);
}

function aim(pursuit: Pursuit, runner: Runner, course: Chased): void {
  const threat = threatOf(pursuit, course);
  const ahead = threat === 'dive' || threat === 'bolt' ? runner.facing * course.rules.chase.aimAhead : 0;
  pursuit.aimX = runner.x + ahead;
  pursuit.aimY = runner.y + runner.height / 2;
  if (threat !== 'lunge') return;
  const distance = Math.max(1, lengthOf(pursuit.aimX - pursuit.x, pursuit.aimY - pursuit.y));
  pursuit.headingX = (pursuit.aimX - pursuit.x) / distance;
  pursuit.headingY = (pursuit.aimY - pursuit.y) / distance;
}

function close(pursuit: Pursuit, runner: Runner, course: Chased): void {
  const { leash } = course.rules.chase;
  const { hurry } = bossOf(course);
  const dx = runner.x - pursuit.x;
  const dy = runner.y + runner.height / 2 - pursuit.y;
  const distance = Math.max(1, lengthOf(dx, dy));
  // It hurries only as far as the leash: overshooting and dropping back would make it judder.
  const hurried = Math.min(hurry * DT, distance - leash);
  const step = Math.min(distance, Math.max(speedOf(pursuit, course) * DT, hurried));
  pursuit.x += (dx / distance) * step;
  pursuit.y += (dy / distance) * step;
  pursuit.headingX = lerp(pursuit.headingX, dx / distance, TURNING);
  pursuit.headingY = lerp(pursuit.headingY, dy / distance, TURNING);
}

/** The index of the minion that has left its place to dive; else -1. */
export const diverOf = (pursuit: Pursuit, course: Chased): number =>
  pursuit.threatTick >= 0 && threatOf(pursuit, course) === 'dive' ? pursuit.threats % bossOf(course).minions : -1;

export function placeMinion(pursuit: Pursuit, index: number, course: Chased, place: Point): Point {
  const { minions, formation } = bossOf(course);
  const { spacing } = course.rules.chase;
  const { x, y, headingX, headingY, elapsed } = pursuit;
  const threat = threatOf(pursuit, course);
  const progress = threatProgress(pursuit, course);
  if (formation === 'wheel') {
    const swell =
      threat === 'flare' && progress > 1 ? course.rules.threats.flare.size * sineOfTurns((progress - 1) / 2) : 0;
    const turns = index / minions - elapsed / ROUND;
    place.x = x + (spacing + swell) * cosineOfTurns(turns);
    place.y = y + (spacing + swell) * sineOfTurns(turns);
  } else {
    const wave = sineOfTurns(elapsed / WAVE - index / 5);
    const rank = (index >> 1) + 1;
    const behind = formation === 'tail' ? (index + 1) * spacing * 0.75 : rank * spacing * 0.55;
    const aside = formation === 'tail' ? wave * spacing * 0.5 : (index & 1 ? 1 : -1) * rank * spacing * 0.8 + wave * 8;
    place.x = x - headingX * behind - headingY * aside;
    place.y = y - headingY * behind + headingX * aside;
  }
  if (index === diverOf(pursuit, course)) {
    // It climbs over its mark in the first half of the warning, hangs there, and then drops through it.
    const arrived = Math.min(1, progress * 2);
    const height = course.rules.threats.dive.size * (1 - 2 * Math.max(0, progress - 1));
    place.x = lerp(place.x, pursuit.aimX, arrived);
    place.y = lerp(place.y, pursuit.aimY + height, arrived);
  }
  return place;
}

export function isCaught({ pursuit, runner }: Run, course: Chased): boolean {
  const { chase, threats } = course.rules;
  const middle = runner.y + runner.height / 2;
  if (pursuit.elapsed <= chase.wake) return false;
  if (lengthOf(pursuit.x - runner.x, pursuit.y - middle) <= chase.bossReach) return true;
  const threat = threatOf(pursuit, course);
  const progress = threatProgress(pursuit, course);
  // A diver on its way to its mark is harmless: nobody could have known its path.
  const harmless = progress < 1 ? diverOf(pursuit, course) : -1;
  const { minions } = bossOf(course);
  for (let i = 0; i < minions; i++) {
    if (i === harmless) continue;
    placeMinion(pursuit, i, course, minion);
    if (lengthOf(minion.x - runner.x, minion.y - middle) <= chase.minionReach) return true;
  }
  if (progress < 1) return false;
  if (threat === 'bolt') return Math.abs(runner.x - pursuit.aimX) < threats.bolt.size / 2;
  return threat === 'beam' && Math.abs(middle - pursuit.aimY) < beamReach(runner, course);
}

/** How near to a beam's middle line the runner's middle is caught: when the beam is a quarter of its height into it. */
export const beamReach = ({ height }: Runner, { rules }: Course): number => (rules.threats.beam.size + height / 2) / 2;
