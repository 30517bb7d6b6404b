import { AIR } from '../../core/collision/body.ts';
import { contains, type Point } from '../../core/geometry.ts';
import { type InputFrame, steering } from '../../core/input.ts';
import { lengthOf } from '../../core/maths.ts';
import { DT } from '../../core/ticks.ts';
import { ACTION } from './actions.ts';
import type { Course } from './course.ts';
import { endMoves } from './freedom.ts';
import { moveAcross, moveVertically } from './motion.ts';
import { EVENT, type Run, type Runner } from './state.ts';

/** Pixels between the points at which the line to an anchor is tested. */
const SIGHT_STEP = 8;

const probe = { x: 0, y: 0 };

/**
 * The anchor that a press would catch: the nearest in range and in sight, any ahead before any behind. Else -1.
 * None behind a held direction counts, so that an early press in a chain waits for the next.
 */
export function anchorInReach({ runner, held }: Run, course: Course): number {
  const { range, letGo } = course.rules.grapple;
  let best = -1;
  let least = Number.POSITIVE_INFINITY;
  for (const index of course.anchors.at(runner.x, runner.y)) {
    const anchor = course.level.anchors[index];
    if ((anchor.x - runner.x) * steering(held) < -runner.halfWidth) continue;
    const distance = lengthOf(anchor.x - runner.x, anchor.y - runner.y - runner.height / 2);
    const cost = (anchor.x - runner.x) * runner.facing < -runner.halfWidth ? distance + range : distance;
    // One that has just been passed is not caught again.
    if (distance > range || distance < 4 * letGo || cost >= least || !inSight(runner, anchor, distance, course))
      continue;
    best = index;
    least = cost;
  }
  return best;
}

function inSight({ x, y, height }: Runner, anchor: Point, distance: number, { terrain }: Course): boolean {
  for (let along = SIGHT_STEP; along < distance; along += SIGHT_STEP) {
    probe.x = x + ((anchor.x - x) * along) / distance;
    probe.y = y + height / 2 + ((anchor.y - y - height / 2) * along) / distance;
    for (const solid of terrain.near(probe.x, probe.y))
      if (solid.present && !solid.oneWay && contains(solid, probe)) return false;
  }
  return true;
}

/** A button that is held early catches the anchor as it comes into range. */
export function catchAnchor(run: Run, input: InputFrame, course: Course): void {
  const { runner } = run;
  if (!(input & ACTION.grapple)) runner.grappleReady = true;
  const anchor = input & ACTION.grapple && runner.grappleReady ? anchorInReach(run, course) : -1;
  if (anchor < 0) return;
  endMoves(runner);
  runner.anchor = anchor;
  runner.grappleReady = false;
  runner.coyote = 0;
  run.events |= EVENT.grapple;
}

/** Pulls straight at the anchor. Letting go, arriving or meeting something solid ends it, with the speed kept. */
export function reel(run: Run, input: InputFrame, course: Course): void {
  const { runner } = run;
  const { speed, letGo } = course.rules.grapple;
  const anchor = course.level.anchors[runner.anchor];
  const dx = anchor.x - runner.x;
  const dy = anchor.y - runner.y - runner.height / 2;
  const distance = Math.max(1, lengthOf(dx, dy));
  const vx = (dx / distance) * speed;
  const vy = (dy / distance) * speed;
  runner.vx = vx;
  runner.vy = vy;
  if (Math.abs(dx) > runner.halfWidth) runner.facing = Math.sign(dx);
  if (vy > 0) runner.ground = AIR;
  moveAcross(run, 0, course);
  moveVertically(run, vy * DT, course);
  const stopped = runner.vx !== vx || runner.vy !== vy;
  if (stopped || distance <= letGo + speed * DT || !(input & ACTION.grapple)) runner.anchor = -1;
}
