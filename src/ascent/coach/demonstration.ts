import { AIR } from '../../core/collision/body.ts';
import type { Point } from '../../core/geometry.ts';
import type { InputFrame } from '../../core/input.ts';
import { toTicks } from '../../core/ticks.ts';
import { type Proof, playProof } from '../ghosts/proofs.ts';
import type { Course } from '../sim/course.ts';
import { createRun, type Run } from '../sim/state.ts';
import { step } from '../sim/step.ts';

/** Ticks of stillness in which to find the runner, and of the goal's flourish at the end. */
const LEAD_IN = toTicks(0.6);
const LEAD_OUT = toTicks(1.2);

/** Pixels. A start this near to the player's own is as good as the same. */
const NEAR = 150;

/** Where the player comes back to after a death. */
interface Start {
  checkpoint: number;
  place: Point;
}

/**
 * The tick at which a proof first touches a checkpoint. If it never does, the tick at which it stands nearest.
 * Undefined if it does not reach the goal.
 */
function findStart(proof: Proof, course: Course, { checkpoint, place }: Start) {
  const distanceOf = ({ x, y }: Point) => Math.hypot(x - place.x, y - place.y);
  let best = { tick: 0, distance: distanceOf(course.level.spawn) };
  let finished = false;
  for (const run of playProof(proof, course)) {
    const touching = checkpoint >= 0 && run.checkpoint === checkpoint;
    const distance = touching ? 0 : distanceOf(run.runner);
    // Nobody needs to see the wait before a run.
    if (run.clock === 0) best.tick = run.tick;
    else if (distance < best.distance && (touching || run.runner.ground !== AIR)) best = { tick: run.tick, distance };
    finished = run.finished;
  }
  return finished ? best : undefined;
}

/** A proof that plays in a run of its own, so that nothing it does can reach the player's time or save. */
export class Demonstration {
  readonly run: Run;
  /** Every action that it will hold. */
  readonly uses: InputFrame;
  private lead = LEAD_IN;
  private ending = LEAD_OUT;

  /** Undefined if the proof does not finish this course. */
  static from(proof: Proof, course: Course, start: Start): Demonstration | undefined {
    const found = findStart(proof, course, start);
    return found && new Demonstration(proof, course, found.tick, found.distance > NEAR);
  }

  /** `elsewhere`: the proof does not come by the player's checkpoint. */
  private constructor(
    private readonly proof: Proof,
    private readonly course: Course,
    from: number,
    readonly elsewhere: boolean,
  ) {
    this.run = createRun(course);
    this.uses = proof.slice(from).reduce((all, frame) => all | frame, 0);
    for (let i = 0; i < from; i++) step(this.run, proof[i], course);
  }

  get begun(): boolean {
    return this.lead < 0;
  }

  get over(): boolean {
    return this.ending === 0;
  }

  tick(): void {
    if (--this.lead >= 0) return;
    if (this.run.finished) this.ending--;
    step(this.run, this.proof[this.run.tick] ?? 0, this.course);
  }
}
