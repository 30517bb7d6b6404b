import { Grid } from '../../core/collision/grid.ts';
import { moverSpan } from '../../core/collision/mover.ts';
import { feetNear, type Terrain } from '../../core/collision/terrain.ts';
import type { InputFrame } from '../../core/input.ts';
import { bodySize, terrainOf } from '../level/terrain.ts';
import type { Course } from '../sim/course.ts';
import { copyRunInto, createRun, type Run } from '../sim/state.ts';
import { step } from '../sim/step.ts';

/** What each of these adds to the cost of a tick, in ticks without any. */
const WORK = { nearMover: 1.5, crumbling: 0.06 };

export const isOver = (run: Run): boolean => run.finished || run.dying > 0;

/** The movers that could touch a runner in one tick, by where it is. */
function moversWithinReach({ level, rules, terrain }: Course) {
  const steps = level.movers.map(({ dx, dy, period, rest }) => (Math.abs(dx) + Math.abs(dy)) / (period / 2 - rest));
  const reach = rules.body.height + 2 * steps.reduce((most, one) => Math.max(most, one), 0);
  return new Grid(terrain.movers, ({ mover }) => feetNear(moverSpan(mover), bodySize(rules), reach), rules.body.height);
}

/** The solver's one way into the game. It counts the work done, because budgets in time would not be repeatable. */
export class Simulator {
  /** The `EVENT` bits of every tick since a caller cleared this. */
  events = 0;
  work = 0;
  /** The course with only the movers within reach. Their places depend on the tick alone, so the rest can wait. */
  private readonly nearby: Course;
  private readonly movers: Grid<Terrain['movers'][number]>;

  /** @param banned `EVENT` bits that end a run as a death does. */
  constructor(
    readonly course: Course,
    private readonly banned: number,
  ) {
    this.nearby = { ...course, terrain: terrainOf(course.level, course.rules) };
    this.movers = moversWithinReach(this.nearby);
  }

  /** Holds an input for some ticks, or until the run is over. `record` is given each frame played. */
  hold(run: Run, input: InputFrame, ticks: number, record?: InputFrame[]): void {
    for (let i = 0; i < ticks && !isOver(run); i++) {
      const movers = this.movers.at(run.runner.x, run.runner.y);
      if (movers !== this.nearby.terrain.movers) Object.assign(this.nearby.terrain, { movers });
      step(run, input, this.nearby);
      record?.push(input);
      this.work += 1 + movers.length * WORK.nearMover + run.crumbling.length * WORK.crumbling;
      this.events |= run.events;
      if (run.events & this.banned) {
        run.dying = 1;
        run.finished = false;
      }
    }
  }

  copy(run: Run): Run {
    const copy = createRun(this.nearby);
    copyRunInto(copy, run);
    return copy;
  }
}
