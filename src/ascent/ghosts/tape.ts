import { AIR } from '../../core/collision/body.ts';
import type { InputFrame } from '../../core/input.ts';
import type { Identity } from '../../core/play.ts';
import { formatFrames } from '../../core/script.ts';
import { ACTION } from '../sim/actions.ts';
import type { Course } from '../sim/course.ts';
import { createRun, EVENT, type Run } from '../sim/state.ts';
import { step } from '../sim/step.ts';
import { GHOST_VERSION, type Ghost, GRAIN, LONGEST_TRACK, POSE } from './ghost.ts';

const when = (holds: boolean | number, bit: number): number => (holds ? bit : 0);

function poseOf({ runner, events, dying }: Run): number {
  const wall = runner.wallRunning > 0 ? runner.wallRunSide : runner.wallSlide;
  return (
    when(runner.ground !== AIR, POSE.grounded) |
    when(runner.facing < 0, POSE.facingLeft) |
    when(runner.vx, POSE.running) |
    when(wall < 0, POSE.wallLeft) |
    when(wall > 0, POSE.wallRight) |
    when(runner.dashing, POSE.dashing) |
    when(runner.spinning, POSE.spinning) |
    when(runner.sliding, POSE.sliding) |
    when(runner.pounding, POSE.pounding) |
    when(runner.wallRunning, POSE.wallRunning) |
    when(runner.anchor >= 0, POSE.grappling) |
    when(runner.gliding, POSE.gliding) |
    when(runner.floating, POSE.floating) |
    when(events & EVENT.jump, POSE.jumped) |
    when(events & EVENT.wallJump, POSE.kicked) |
    when(dying, POSE.dead) |
    when(events & EVENT.respawn, POSE.respawned)
  );
}

/** Records the run that is being played, by its clock, in rings that never grow. */
export class Tape {
  private readonly x = new Int32Array(LONGEST_TRACK);
  private readonly y = new Int32Array(LONGEST_TRACK);
  private readonly poses = new Int32Array(LONGEST_TRACK);
  private readonly frames = new Int32Array(LONGEST_TRACK);
  /** The clock at the last tick recorded, and how many lead up to it without a break. */
  private clock = 0;
  private length = 0;
  /** Ticks of standing still before the clock started, in which the level's cycles ran on. */
  private wait = 0;

  constructor(private readonly course: Course) {}

  /** Called after every tick. */
  record(run: Run): void {
    const { clock, runner } = run;
    if (run.finished && clock === this.clock) return;
    if (clock !== this.clock + 1) this.length = 0;
    this.clock = clock;
    if (clock === 0) return;
    if (clock === 1) this.wait = run.cycle - 1;
    const at = clock % LONGEST_TRACK;
    this.x[at] = Math.round(runner.x / GRAIN);
    this.y[at] = Math.round(runner.y / GRAIN);
    this.poses[at] = poseOf(run);
    // The key that restarted the level may still be down, and a fresh start would take that for a press.
    this.frames[at] = run.restartHeldFor > clock ? run.held & ~ACTION.restart : run.held;
    this.length = Math.min(this.length + 1, LONGEST_TRACK);
  }

  /** The ghost of a run that has just finished. */
  toGhost({ map, rules }: Identity): Ghost {
    const changes = (ring: Int32Array) => this.unwind(ring).map((value, i, all) => value - (all[i - 1] ?? 0));
    return {
      version: GHOST_VERSION,
      map,
      rules,
      ticks: this.clock,
      inputs: this.playsTrue() ? this.script() : undefined,
      x: changes(this.x),
      y: changes(this.y),
      poses: this.unwind(this.poses),
    };
  }

  private unwind(ring: Int32Array): number[] {
    return Array.from({ length: this.length }, (_, i) => ring[(this.clock - this.length + 1 + i) % LONGEST_TRACK]);
  }

  /** Inputs alone do not bring back a run that was resumed, rewound or assisted, so they are tried before they are kept. */
  private playsTrue(): boolean {
    const { course, clock } = this;
    if (this.length < clock) return false;
    const run = createRun(course);
    for (let i = 0; i < this.wait; i++) step(run, 0, course);
    const alike = this.unwind(this.frames).every((frame: InputFrame) => {
      step(run, frame, course);
      const at = run.clock % LONGEST_TRACK;
      return Math.round(run.runner.x / GRAIN) === this.x[at] && Math.round(run.runner.y / GRAIN) === this.y[at];
    });
    return alike && run.finished && run.clock === clock;
  }

  private script(): string {
    const frames = Array<InputFrame>(this.wait).fill(0).concat(this.unwind(this.frames));
    return formatFrames(frames, ACTION)
      .map((line) => line.trim())
      .join('\n');
  }
}
