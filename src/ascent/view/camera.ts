import { AIR } from '../../core/collision/body.ts';
import type { Box } from '../../core/geometry.ts';
import { clamp, lerp } from '../../core/maths.ts';
import { DT } from '../../core/ticks.ts';
import { EVENT, type Run, type Runner } from '../sim/state.ts';
import { Blended } from './blended.ts';
import type { BoxIndex } from './boxes.ts';
import { VIEW_HEIGHT } from './stage/shaders.ts';

/** How far above the runner's ground the middle of the view rests. */
const EYE_HEIGHT = 125;
/** A little more than a jump: the view rises only for what goes higher. */
const HOP = 110;
const LEAD = 130;
/** The lead swings by this much for each pixel run, so a step back does not throw the view about. */
const LEAD_RATE = 0.7;
/** Seconds by which the view trails a steady aim. It aims ahead by as long, to make that up. */
const LAG = { x: 0.22, y: 0.26 };
/** Seconds of a fall that the view looks down. */
const FALL_AHEAD = 0.5;
/** A landing is looked for once the end of the floor is this near, as far as a dash carries, and this far down. */
const LANDING = { notice: 300, reach: 420, depth: 520 };
/** Kept between the edge of the view and both the runner and its landing. */
const MARGIN = 70;

/** Follows an aim through two stages of easing, so that it starts as softly as it stops. */
class Follower {
  private eased = 0;
  readonly position = new Blended();

  constructor(private readonly lag: number) {}

  /** The position is held within `low` and `high` however far behind it is. */
  follow(aim: number, low: number, high: number, cut: boolean): void {
    const share = cut ? 1 : DT / (DT + this.lag / 2);
    this.eased = lerp(this.eased, aim, share);
    this.position.set(clamp(lerp(this.position.latest, this.eased, share), low, high), cut);
  }
}

/** The nearest middle for a view of some size that keeps it between two bounds, or centres it if it cannot fit. */
const fit = (middle: number, size: number, low: number, high: number): number =>
  high - low < size ? (low + high) / 2 : clamp(middle, low + size / 2, high - size / 2);

/** Chooses what is seen of a level. It is stepped once a tick, and read between ticks. */
export class Camera {
  private readonly x = new Follower(LAG.x);
  private readonly y = new Follower(LAG.y);
  private readonly sight: Box = { left: 0, right: 0, bottom: 0, top: 0 };
  private lead = 0;
  /** The height that the view treats as the ground. */
  private ground = 0;
  /** The height of the next landing, when that is lower than the ground. */
  private landing = Infinity;
  /** From touching a wall until landing, the way on is up, not ahead. */
  private climbing = false;

  constructor(
    private readonly level: { frame: Box; floors: BoxIndex },
    private width: number,
    private run: Run,
  ) {
    this.cut();
  }

  resize(width: number): void {
    if (width === this.width) return;
    this.width = width;
    this.move(true);
  }

  observe(run: Run): void {
    this.run = run;
    if (run.events & EVENT.respawn) {
      this.cut();
      return;
    }
    const { runner } = run;
    if (runner.wallSlide !== 0 || run.events & EVENT.wallJump) this.climbing = true;
    if (runner.ground !== AIR) this.stand(runner);
    else
      this.ground = clamp(this.ground, runner.y - (this.climbing ? 0 : HOP), runner.y + (this.climbing ? HOP / 2 : 0));
    this.lead = this.climbing ? this.lead * 0.94 : clamp(this.lead + runner.vx * DT * LEAD_RATE, -LEAD, LEAD);
    this.move(false);
  }

  /** What is in view. The result is overwritten by the next call. */
  at(blend: number): Box {
    const { sight, width } = this;
    sight.left = this.x.position.at(blend) - width / 2;
    sight.right = sight.left + width;
    sight.bottom = this.y.position.at(blend) - VIEW_HEIGHT / 2;
    sight.top = sight.bottom + VIEW_HEIGHT;
    return sight;
  }

  private cut(): void {
    this.lead = LEAD * this.run.runner.facing;
    this.stand(this.run.runner);
    this.move(true);
  }

  private stand(runner: Runner): void {
    this.climbing = false;
    this.ground = runner.y;
    this.landing = findLanding(runner, this.level.floors);
  }

  private move(cut: boolean): void {
    const { runner } = this.run;
    const { frame } = this.level;
    const fitX = (x: number): number => fit(x, this.width, frame.left, frame.right);
    const fitY = (y: number): number => fit(y, VIEW_HEIGHT, frame.bottom, frame.top);

    const slack = Math.max(0, this.width / 2 - MARGIN);
    const ahead =
      clamp(this.lead, -slack, slack) + (this.climbing ? 0 : Math.abs(this.lead) / LEAD) * runner.vx * LAG.x * 0.5;
    this.x.follow(fitX(runner.x + ahead), fitX(runner.x - slack), fitX(runner.x + slack), cut);

    const reach = VIEW_HEIGHT / 2 - MARGIN;
    const plunge = runner.y > this.ground ? 0 : Math.min(0, runner.vy) * FALL_AHEAD;
    const floor = this.floorUnder(runner, plunge);
    const height = Math.min(
      Math.max(this.ground + plunge, floor) + EYE_HEIGHT,
      this.climbing ? Infinity : this.landing + reach - 20,
    );
    this.y.follow(fitY(height), fitY(runner.y + runner.height - reach), fitY(runner.y + reach), cut);
  }

  /** The floor that a fall will end on, so that the view does not dive past it. */
  private floorUnder({ x, y, vx, halfWidth }: Runner, plunge: number): number {
    if (plunge === 0) return -Infinity;
    const drift = x + vx * FALL_AHEAD * 0.5;
    const way = {
      left: Math.min(x, drift) - halfWidth,
      right: Math.max(x, drift) + halfWidth,
      bottom: y + plunge,
      top: y,
    };
    return highest(this.level.floors.search(way));
  }
}

const highest = (floors: Box[]): number => floors.reduce((top, floor) => Math.max(top, floor.top), -Infinity);

/** The height of the highest floor within a leap of the edge that the runner is nearing; Infinity for none. */
function findLanding({ x, y, facing, halfWidth }: Runner, floors: BoxIndex): number {
  const [underfoot] = floors.search({ left: x - halfWidth, right: x + halfWidth, bottom: y - 1, top: y + 1 });
  if (!underfoot) return Infinity;
  const edge = facing > 0 ? underfoot.right + 1 : underfoot.left - 1;
  if (Math.abs(edge - x) > LANDING.notice) return Infinity;
  const far = edge + facing * LANDING.reach;
  const leap = { left: Math.min(edge, far), right: Math.max(edge, far), bottom: y - LANDING.depth, top: y + HOP };
  const landings = floors.search(leap);
  return landings.length > 0 ? highest(landings) : Infinity;
}
