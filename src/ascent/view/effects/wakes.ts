import { AIR } from '../../../core/collision/body.ts';
import { steering } from '../../../core/input.ts';
import { ACTION } from '../../sim/actions.ts';
import { type Course, surfaceOf } from '../../sim/course.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { hash } from '../paint/chance.ts';
import type { Animator } from '../runner/animator.ts';
import { FROST, MINT_LINE, SPEED_LINE, SPLAT, THRUST, WALL_SPARKS } from './move-sprays.ts';
import { along, type Particles, UP } from './particles.ts';
import { FOOTFALL, SCUFF } from './sprays.ts';

/** A launch leaves lines until it has slowed to this many px/s. */
const LINES_ABOVE = 380;

/** What the runner leaves behind for as long as a move lasts: dust, frost, slime and lines of speed. */
export class Wakes {
  private footfalls = 0;

  constructor(
    private readonly particles: Particles,
    private readonly animator: Animator,
    private readonly course: Course,
  ) {}

  observe(run: Run): void {
    const footfalls = Math.floor(this.animator.strides * 2);
    if (run.runner.ground !== AIR) this.markGround(run, footfalls !== this.footfalls);
    else {
      this.markWall(run);
      this.markAir(run);
    }
    this.footfalls = footfalls;
  }

  private markGround({ runner, events, held, tick }: Run, stepped: boolean): void {
    const { particles } = this;
    const { x, y } = runner;
    const heading = Math.sign(runner.vx);
    const footing = surfaceOf(runner.ground, this.course)?.kind;
    if (footing === 'sticky' && (stepped || events & EVENT.land)) particles.emit(SPLAT, x, y + 3, UP);
    if (heading === 0) return;
    if (runner.dashing > 0) particles.emit(SCUFF, x - heading * 10, y + 3, along(-heading));
    else if (footing === 'ice') {
      const way = steering(held) === -heading ? heading : -heading;
      if (way === heading || tick % 3 === 0) particles.emit(FROST, x + way * 8, y + 2, along(way * 0.75));
    } else if (runner.sliding > 0) particles.emit(SCUFF, x, y + 3, along(-heading * 0.8));
    else if (this.animator.aftermath.skidding > 0) particles.emit(SCUFF, x + heading * 12, y + 3, along(heading));
    else if (stepped && footing !== 'sticky') particles.emit(FOOTFALL, x, y + 3, along(-heading));
  }

  private markWall({ runner, tick }: Run): void {
    const { x, y, halfWidth, wallSlide, wallRunSide } = runner;
    const scraping = wallSlide !== 0 && runner.wallSlideCap !== this.course.rules.pieces.stickySlide;
    if (scraping && tick % 3 === 0) {
      this.particles.emit(FOOTFALL, x + wallSlide * (halfWidth - 2), y + (tick % 2 ? 6 : 40), along(-wallSlide * 0.3));
    }
    if (runner.wallRunning > 0) {
      this.particles.emit(WALL_SPARKS, x + wallRunSide * (halfWidth - 2), y + 6, -along(-wallRunSide * 0.5));
    }
  }

  private markAir({ runner, held, tick }: Run): void {
    const { x, y, vx, vy, height } = runner;
    const launched = this.animator.aftermath.soaring > 0 && vy > LINES_ABOVE;
    if (runner.pounding || runner.anchor >= 0 || launched) {
      const heading = Math.atan2(vy, vx);
      const aside = (hash(tick, 1) - 0.5) * 40;
      const lineX = x - Math.cos(heading) * 36 - Math.sin(heading) * aside;
      const lineY = y + height / 2 - Math.sin(heading) * 36 + Math.cos(heading) * aside;
      this.particles.emit(launched ? MINT_LINE : SPEED_LINE, lineX, lineY, heading);
    }
    const push = (held & ACTION.jump ? 1 : 0) - (held & ACTION.down ? 1 : 0);
    if (runner.floating && push !== 0 && tick % 2 === 0) {
      this.particles.emit(THRUST, x, y + ((1 - push) * height) / 2, -push * UP);
    }
  }
}
