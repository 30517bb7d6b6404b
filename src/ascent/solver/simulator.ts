import type { InputFrame } from '../../core/input.ts';
import { copyRunInto } from '../sim/copy.ts';
import type { Course } from '../sim/course.ts';
import { createRun, type Run } from '../sim/state.ts';
import { step } from '../sim/step.ts';

/** What each of these adds to the cost of a tick, in ticks without any. */
const WORK = { nearMover: 1.5, crumbling: 0.06 };

export const isOver = (run: Run): boolean => run.finished || run.dying > 0;

/** The solver's one way into the game. It counts the work done, because budgets in time would not be repeatable. */
export class Simulator {
  /** The `EVENT` bits of every tick since a caller cleared this. */
  events = 0;
  work = 0;
  /** The work at which every search should stop. */
  limit = Number.POSITIVE_INFINITY;

  /** @param banned `EVENT` bits that end a run as a death does. */
  constructor(
    readonly course: Course,
    private readonly banned: number,
  ) {}

  get spent(): boolean {
    return this.work >= this.limit;
  }

  /** Holds an input for some ticks, or until the run is over. `record` is given each frame played. */
  hold(run: Run, input: InputFrame, ticks: number, record?: InputFrame[]): void {
    for (let i = 0; i < ticks && !isOver(run); i++) {
      step(run, input, this.course);
      record?.push(input);
      this.work += 1 + this.moversNear(run) * WORK.nearMover + run.crumbling.length * WORK.crumbling;
      this.events |= run.events;
      if (run.events & this.banned) {
        run.dying = 1;
        run.finished = false;
      }
    }
  }

  copy(run: Run): Run {
    const copy = createRun(this.course);
    copyRunInto(copy, run);
    return copy;
  }

  private moversNear({ runner }: Run): number {
    const { terrain } = this.course;
    if (!terrain.hasMovers) return 0;
    let count = 0;
    for (const solid of terrain.near(runner.x, runner.y)) if (solid.mover) count++;
    return count;
  }
}
