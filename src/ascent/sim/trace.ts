import { AIR } from '../../core/collision/body.ts';
import type { TraceLine } from '../../core/play.ts';
import { EVENT, type Run } from './state.ts';

/** In map pixels with y down, as a designer sees them in Tiled. */
export function traceOf(run: Run): TraceLine {
  const { x, y, vx, vy, ground } = run.runner;
  const events = Object.entries(EVENT).flatMap(([type, bit]) => (run.events & bit ? [{ type }] : []));
  return { tick: run.tick, x, y: 0 - y, vx, vy: 0 - vy, grounded: ground !== AIR, state: stateOf(run), events };
}

function stateOf({ runner, dying, finished }: Run): string {
  if (finished) return 'finished';
  if (dying > 0) return 'dead';
  if (runner.dashing > 0) return 'dash';
  if (runner.anchor >= 0) return 'grapple';
  if (runner.pounding) return 'pound';
  if (runner.spinning > 0) return 'spin';
  if (runner.sliding > 0) return 'slide';
  if (runner.wallRunning > 0) return 'wallRun';
  if (runner.gliding > 0) return 'glide';
  if (runner.ground !== AIR) return runner.vx === 0 ? 'idle' : 'run';
  if (runner.wallSlide !== 0) return 'wallSlide';
  return runner.vy > 0 ? 'jump' : 'fall';
}
