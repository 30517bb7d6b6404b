import type { Run, Runner } from './state.ts';

/** Ends whichever move owns the runner's velocity, because another is about to. */
export function endMoves(runner: Runner): void {
  runner.dashing = 0;
  runner.sliding = 0;
  runner.pounding = false;
  runner.wallRunning = 0;
  runner.gliding = 0;
  runner.anchor = -1;
  runner.steeringLock = 0;
  runner.cuttable = false;
}

/** Gives back the moves that come once for each landing. */
export function restoreMoves({ runner, extraDashes }: Run): void {
  runner.dashReady = true;
  runner.spareDashes = extraDashes;
  runner.spinReady = true;
  runner.wallRunSide = 0;
}
