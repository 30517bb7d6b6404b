import type { Box, Point } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import type { Threat } from '../../level/tuning.ts';
import { bossOf, type Chased, placeMinion } from '../../sim/chase.ts';
import { copyPursuitInto } from '../../sim/copy.ts';
import { noPursuit, type Pursuit } from '../../sim/state.ts';
import { heightOf, widthOf } from '../boxes.ts';
import { hash } from '../paint/chance.ts';
import { CLEAR, fade, WHITE } from '../paint/colour.ts';
import { smoothstep, TURN, wrap } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { ring } from '../paint/shapes.ts';
import { DIAMOND, STREAK, spot } from '../paint/stamps.ts';
import { DANGER, ICE, INK } from '../theme.ts';
import { CHEVRON, CLOSING, DASHED, type Lane, markLane, opacityAt, strikeLane, warnLane } from './lanes.ts';
import { GORE, HOT } from './palette.ts';

/** A threat at the instant that a frame shows. */
export interface Menace {
  course: Chased;
  pursuit: Pursuit;
  /** From 0 to 1 through the warning, and on to 2 through the strike. */
  progress: number;
  sight: Box;
  feet: Point;
  /** How bright its flash may be. */
  brightness: number;
}

/** Past the edges of the view, which may shake. */
const OVERSHOOT = 24;
const PATH_DOTS = 14;
const WIND_STREAKS = 40;

const FLARE_LIMIT = sketch((pen) => {
  // Dark rather than red, for the Maw's sky is pink.
  ring(pen, { inner: 0.3, outer: 1, steps: 40 }, CLEAR, fade(GORE, 0.62));
  for (let i = 0; i < 40; i++) {
    ring(pen, { inner: 0.98, outer: 1, from: (i / 40) * TURN, to: ((i + 0.6) / 40) * TURN, steps: 1 }, HOT);
  }
});
const CIRCLE = sketch((pen) => ring(pen, { inner: 0.985, outer: 1, steps: 40 }, WHITE));

const lane: Lane = { from: 0, to: 0, halfWidth: 0 };
const place: Point = { x: 0, y: 0 };
const future = noPursuit();

function laneOf(from: number, to: number, halfWidth: number): Lane {
  lane.from = from;
  lane.to = to;
  lane.halfWidth = halfWidth;
  return lane;
}

/** The furthest that the wheel will reach, and the path that each minion will take. They travel with the boss. */
function flare(pen: Pen, { course, pursuit, progress }: Menace): void {
  const { warn, strike, size } = course.rules.threats.flare;
  const { spacing, minionReach } = course.rules.chase;
  const limit = spacing + size + minionReach;
  const opacity = opacityAt(progress) * smoothstep(2, 1.6, progress);
  spot(pen, FLARE_LIMIT, pursuit, limit, fade(WHITE, opacity));
  if (progress < 1) spot(pen, CIRCLE, pursuit, limit + CLOSING * (1 - progress), fade(HOT, opacity * progress));
  copyPursuitInto(future, pursuit);
  for (let dot = 1; dot < PATH_DOTS; dot++) {
    future.threatTick = warn + (strike * dot) / PATH_DOTS;
    future.elapsed = pursuit.elapsed + future.threatTick - pursuit.threatTick;
    const peak = dot === PATH_DOTS / 2;
    for (let i = 0; future.elapsed > pursuit.elapsed && i < bossOf(course).minions; i++) {
      placeMinion(future, i, course, place);
      spot(pen, peak ? DASHED : DIAMOND, place, peak ? minionReach : 5.5, fade(HOT, opacity));
    }
  }
}

/** What is left of the charge, for the core and more faintly for each minion, which sweep along beside it. */
function lunge(pen: Pen, { course, pursuit, progress }: Menace): void {
  const { size, strike } = course.rules.threats.lunge;
  const { bossReach, minionReach } = course.rules.chase;
  const { minions, formation } = bossOf(course);
  const length = size * strike * DT * Math.min(1, 2 - progress);
  const heading = Math.atan2(pursuit.headingY, pursuit.headingX);
  const opacity = opacityAt(progress);
  for (let i = 0; formation !== 'tail' && i < minions; i++) {
    placeMinion(pursuit, i, course, place);
    pen.push(place.x, place.y).turn(heading).push(length, 0);
    markLane(pen, laneOf(-length, 0, minionReach), 0, opacity * 0.5);
    pen
      .scale(minionReach)
      .stamp(DASHED, fade(HOT, opacity * 0.7))
      .pop();
    pen.pop();
  }
  pen.push(pursuit.x, pursuit.y).turn(heading).push(length, 0);
  warnLane(pen, laneOf(-length, 0, bossReach), progress);
  pen.push(0, 0).scale(bossReach).stamp(DASHED, fade(HOT, opacity)).pop();
  paintChevrons(pen, length, progress);
  pen.pop().pop();
}

/** Arrows that lead to the origin, and light one after another as the warning runs out. */
function paintChevrons(pen: Pen, length: number, progress: number): void {
  for (let back = 0; back < length - 40; back += 56) {
    const lit = progress > 1 - back / length - 0.15;
    pen.push(-back, 0).scale(17);
    pen.stamp(CHEVRON, fade(HOT, opacityAt(progress) * (lit ? 0.95 : 0.3))).pop();
  }
}

function dive(pen: Pen, { course, pursuit, progress }: Menace): void {
  const { size } = course.rules.threats.dive;
  const { minionReach } = course.rules.chase;
  const left = size * 2 * Math.min(1, 2 - progress);
  pen.push(pursuit.aimX, pursuit.aimY - size).turn(-Math.PI / 2);
  warnLane(pen, laneOf(-left, minionReach, minionReach), progress);
  paintChevrons(pen, left, progress);
  pen.pop();
}

/** Wind across the whole view, and over the runner three arrows, the last of which lights as the pull begins. */
function gust(pen: Pen, { pursuit, progress, sight, feet }: Menace): void {
  const pull = pursuit.x < feet.x ? -1 : 1;
  const opacity = opacityAt(progress) * smoothstep(2, 1.9, progress);
  const force = lerp(0.3, 1, smoothstep(0.9, 1.02, progress));
  const blown = progress * 220 + Math.max(0, progress - 1) * 1100;
  for (let i = 0; i < WIND_STREAKS; i++) {
    const x = sight.left + wrap(hash(i, 2) * 4000 + pull * blown * (1 + hash(i, 3)) - sight.left, widthOf(sight));
    const y = sight.bottom + wrap(i * 131 + Math.sin(x / 130 + i) * 12 - sight.bottom, heightOf(sight));
    pen.push(x, y).scale(pull * force * (90 + hash(i, 4) * 90), 3.2);
    pen.stamp(STREAK, fade(ICE, opacity * (0.4 + 0.3 * force))).pop();
  }
  for (let i = 0; i < 3; i++) {
    const lit = clamp(progress * 3 - i, 0, 1) === 1;
    pen.push(feet.x + pull * (i - 1) * 22, feet.y + 88).scale(pull * 13, 13);
    pen.push(-0.1, -0.15).scale(1.15).stamp(CHEVRON, fade(INK, opacity)).pop();
    pen.stamp(CHEVRON, fade(lit ? ICE : DANGER, opacity)).pop();
  }
}

function blast(pen: Pen, across: Lane, { progress, brightness }: Menace): void {
  if (progress < 1) warnLane(pen, across, progress);
  else strikeLane(pen, across, progress - 1, brightness);
}

function bolt(pen: Pen, menace: Menace): void {
  const { course, pursuit, sight } = menace;
  pen.push(pursuit.aimX, 0).turn(Math.PI / 2);
  blast(pen, laneOf(sight.bottom - OVERSHOOT, sight.top + OVERSHOOT, course.rules.threats.bolt.size / 2), menace);
  pen.pop();
}

function beam(pen: Pen, menace: Menace): void {
  const { course, pursuit, sight } = menace;
  pen.push(0, pursuit.aimY);
  blast(pen, laneOf(sight.left - OVERSHOOT, sight.right + OVERSHOOT, course.rules.threats.beam.size / 2), menace);
  pen.pop();
}

/** Each paints its warning and its strike, in world pixels. */
export const THREATS: Record<Threat, (pen: Pen, menace: Menace) => void> = { flare, lunge, dive, gust, bolt, beam };
