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
/** In a narrow view the lead takes no more of the room than this, or turning round would drag the view. */
const MOST_OF_SLACK = 0.65;
const LEAD_KEPT_CLIMBING = 0.94;
/** Seconds by which the view trails a steady aim. In a run it aims further ahead, to make up half of that. */
const LAG = { x: 0.22, y: 0.26 };
/** Seconds of a fall that the view looks down. */
const FALL_AHEAD = 0.5;
const LANDING = {
  /** It is looked for once the end of the floor is this near. */
  notice: 300,
  /** A little more than a dash carries. */
  reach: 420,
  /** Any deeper, and showing it would leave no room above the runner for a jump. */
  depth: 440,
  /** The furthest below the middle of the view that it may be. */
  underMiddle: 290,
};
/** Kept between the runner and the edge of the view. */
const MARGIN = 48;
const SLACK_Y = VIEW_HEIGHT / 2 - MARGIN;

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
  private readonly runner: Runner;
  private lead = 0;
  /** The height that the view treats as the ground. */
  private ground = 0;
  /** The height of the next landing; Infinity when there is no leap ahead. */
  private landing = Infinity;
  /** From touching a wall until landing, the way on is up, not ahead. */
  private climbing = false;

  constructor(
    private readonly level: { frame: Box; floors: BoxIndex },
    private width: number,
    run: Run,
  ) {
    this.runner = { ...run.runner };
    this.cut();
  }

  resize(width: number): void {
    // A new render scale changes the shape by a rounding error, which is no reason to jump.
    const reshaped = Math.abs(width - this.width) > this.width / 50;
    this.width = width;
    if (reshaped) this.move(true);
  }

  observe({ runner, events }: Run): void {
    Object.assign(this.runner, runner);
    if (events & EVENT.respawn) {
      this.cut();
      return;
    }
    if (runner.wallSlide !== 0 || events & EVENT.wallJump) this.climbing = true;
    if (runner.ground !== AIR) this.stand();
    else if (this.climbing) this.ground = clamp(this.ground, runner.y, runner.y + HOP / 2);
    else this.ground = clamp(this.ground, runner.y - HOP, runner.y);
    if (this.climbing) this.lead *= LEAD_KEPT_CLIMBING;
    else this.lead = clamp(this.lead + runner.vx * DT * LEAD_RATE, -LEAD, LEAD);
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
    this.lead = LEAD * this.runner.facing;
    this.stand();
    this.move(true);
  }

  private stand(): void {
    this.climbing = false;
    this.ground = this.runner.y;
    this.landing = findLanding(this.runner, this.level.floors);
  }

  private move(cut: boolean): void {
    const { x, y, vx, height } = this.runner;
    const { frame } = this.level;
    const fitX = (middle: number): number => fit(middle, this.width, frame.left, frame.right);
    const fitY = (middle: number): number => fit(middle, VIEW_HEIGHT, frame.bottom, frame.top);
    const slack = Math.max(0, this.width / 2 - MARGIN);
    const catchUp = (Math.abs(this.lead) / LEAD) * vx * LAG.x * 0.5;
    const lead = this.lead * Math.min(1, (slack * MOST_OF_SLACK) / LEAD);
    this.x.follow(fitX(x + lead + catchUp), fitX(x - slack), fitX(x + slack), cut);
    this.y.follow(fitY(this.aimHeight()), fitY(y + height - SLACK_Y), fitY(y + SLACK_Y), cut);
  }

  private aimHeight(): number {
    const { y, vy } = this.runner;
    const falling = y <= this.ground && vy < 0;
    const aim = (falling ? endOfFall(this.runner, this.level.floors) : this.ground) + EYE_HEIGHT;
    return this.climbing ? aim : Math.min(aim, this.landing + LANDING.underMiddle);
  }
}

/** Where a fall will soon have got to. It stops at a floor, so that the view does not dive past one. */
function endOfFall({ x, y, vx, vy, halfWidth }: Runner, floors: BoxIndex): number {
  const drift = x + (vx * FALL_AHEAD) / 2;
  const bottom = y + vy * FALL_AHEAD;
  const way = { left: Math.min(x, drift) - halfWidth, right: Math.max(x, drift) + halfWidth, bottom, top: y };
  return Math.max(bottom, highest(floors.search(way)));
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
