import type { Pursuit, Run, Runner } from './state.ts';

export const copyRun = (run: Run): Run => ({
  ...run,
  runner: { ...run.runner },
  pursuit: { ...run.pursuit },
  reached: run.reached.slice(),
  crumbling: run.crumbling.slice(),
  cracked: run.cracked.slice(),
  refills: run.refills.slice(),
});

/** Makes one run the same as another of its level, without allocating. A test shows that it misses no field. */
export function copyRunInto(into: Run, from: Run): void {
  into.tick = from.tick;
  into.cycle = from.cycle;
  into.clock = from.clock;
  into.attempts = from.attempts;
  into.deaths = from.deaths;
  into.dying = from.dying;
  into.finished = from.finished;
  into.checkpoint = from.checkpoint;
  into.collected = from.collected;
  into.banked = from.banked;
  into.extraDashes = from.extraDashes;
  into.invincible = from.invincible;
  into.held = from.held;
  into.restartHeldFor = from.restartHeldFor;
  into.events = from.events;
  copyRunnerInto(into.runner, from.runner);
  copyPursuitInto(into.pursuit, from.pursuit);
  for (let i = 0; i < from.reached.length; i++) into.reached[i] = from.reached[i];
  for (let i = 0; i < from.crumbling.length; i++) into.crumbling[i] = from.crumbling[i];
  for (let i = 0; i < from.cracked.length; i++) into.cracked[i] = from.cracked[i];
  for (let i = 0; i < from.refills.length; i++) into.refills[i] = from.refills[i];
}

function copyRunnerInto(into: Runner, from: Runner): void {
  into.x = from.x;
  into.y = from.y;
  into.halfWidth = from.halfWidth;
  into.height = from.height;
  into.ground = from.ground;
  into.vx = from.vx;
  into.vy = from.vy;
  into.facing = from.facing;
  into.wallSlide = from.wallSlide;
  into.wallSlideCap = from.wallSlideCap;
  into.landingSpeed = from.landingSpeed;
  into.dashReady = from.dashReady;
  into.spareDashes = from.spareDashes;
  into.dashing = from.dashing;
  into.groundDashCooldown = from.groundDashCooldown;
  into.coyote = from.coyote;
  into.jumpBuffer = from.jumpBuffer;
  into.dashBuffer = from.dashBuffer;
  into.steeringLock = from.steeringLock;
  into.cuttable = from.cuttable;
  into.liftVx = from.liftVx;
  into.liftVy = from.liftVy;
  into.liftGrace = from.liftGrace;
  into.spinReady = from.spinReady;
  into.spinning = from.spinning;
  into.spinCooldown = from.spinCooldown;
  into.doubleTap = from.doubleTap;
  into.spinIfUnused = from.spinIfUnused;
  into.sliding = from.sliding;
  into.slideReady = from.slideReady;
  into.pounding = from.pounding;
  into.wallRunning = from.wallRunning;
  into.wallRunSide = from.wallRunSide;
  into.anchor = from.anchor;
  into.grappleReady = from.grappleReady;
  into.item = from.item;
  into.gliding = from.gliding;
  into.floating = from.floating;
}

export function copyPursuitInto(into: Pursuit, from: Pursuit): void {
  into.x = from.x;
  into.y = from.y;
  into.phase = from.phase;
  into.elapsed = from.elapsed;
  into.headingX = from.headingX;
  into.headingY = from.headingY;
  into.threats = from.threats;
  into.threatTick = from.threatTick;
  into.aimX = from.aimX;
  into.aimY = from.aimY;
}
