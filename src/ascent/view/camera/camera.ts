import { AIR } from '../../../core/collision/body.ts';
import { type Box, contains, type Point } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import type { Course } from '../../sim/course.ts';
import { EVENT, type Run, type Runner } from '../../sim/state.ts';
import { type BoxIndex, centreOf } from '../boxes.ts';
import { VIEW_HEIGHT } from '../stage/shaders.ts';
import type { Floor } from '../terrain/survey.ts';
import { Follower } from './follower.ts';
import { HOP, Outlook } from './outlook.ts';

/** How far above the runner's ground the middle of the view rests. */
const EYE_HEIGHT = 125;
const LEAD = 130;
/** The lead swings by this much for each pixel run, so a step back does not throw the view about. */
const LEAD_RATE = 0.7;
/** In a narrow view the lead takes no more of the room than this, or turning round would drag the view. */
const MOST_OF_SLACK = 0.65;
/** A try starts with this share of the way to the next checkpoint as its lead, so one that is overhead gives none. */
const LEAD_ONWARD = 0.4;
const LEAD_KEPT_CLIMBING = 0.94;
/** Seconds by which the view trails a steady aim. In a run it aims further ahead, to make up half of that. */
const LAG = { x: 0.22, y: 0.26 };
/** Pixels. Sideways it is wider, since a rope can turn a run into a flight the other way. */
const MARGIN = { x: 88, y: 64 };
/** The share of the lag which is left in a ground pound. */
const HURRIED = 0.6;
/** Seconds of a free flight that the view looks ahead. */
const FLIGHT_AHEAD = 0.4;
/** The furthest from the middle of the view that the next landing may be. */
const LANDING_FROM_MIDDLE = 290;
/** The most that the view rises to show an anchor, or where a pad throws. */
const MOST_RAISED = 145;
/** How far the view leans toward a boss. */
const REAR_VIEW = { x: 100, y: 50 };
/** The share of the way to a new zone's or chase's framing that is gone in each tick. */
const REFRAMING = 0.05;
const LAUNCHED = EVENT.bounce | EVENT.superJump;
const SCALED = EVENT.wallJump | EVENT.wallRun;

/** Lifts an aim toward showing something above it. */
const raise = (aim: number, height: number): number => clamp(height - LANDING_FROM_MIDDLE, aim, aim + MOST_RAISED);

/** Chooses what is seen of a level. It is stepped once a tick, and read between ticks. */
export class Camera {
  private readonly x: Follower;
  private readonly y: Follower;
  private readonly sight: Box = { left: 0, right: 0, bottom: 0, top: 0 };
  private runner: Readonly<Runner>;
  private readonly outlook: Outlook;
  /** How much further the map's zones, and a chase, make it look. */
  private readonly zoned: Point = { x: 0, y: 0 };
  private readonly chased: Point = { x: 0, y: 0 };
  private lead = 0;
  /** The height that the view treats as the ground. */
  private ground = 0;
  /** The height of the next landing; Infinity when there is no leap ahead. */
  private landing = Infinity;
  /** The height to which a pad ahead throws; -Infinity when there is none. */
  private launch = -Infinity;
  /** Whether the last floor was lower than the one before it. */
  private descending = false;
  private lastFloor = 0;
  /** From touching a wall until landing, the way on is up, not ahead. */
  private climbing = false;

  constructor(
    private readonly course: Course,
    floors: BoxIndex<Floor>,
    width: number,
    run: Run,
    { left, right, bottom, top }: Box = course.level.frame,
  ) {
    this.x = new Follower({ low: left, high: right }, width, LAG.x, MARGIN.x);
    this.y = new Follower({ low: bottom, high: top }, VIEW_HEIGHT, LAG.y, MARGIN.y);
    this.runner = run.runner;
    this.outlook = new Outlook(course, floors, run.runner);
    this.cut(run);
  }

  resize(width: number): void {
    // A new render scale changes the shape by a rounding error, which is no reason to jump.
    const reshaped = Math.abs(width - this.x.size) > this.x.size / 50;
    this.x.size = width;
    if (reshaped) this.move(true);
  }

  observe(run: Run): void {
    const { runner, events } = run;
    this.runner = runner;
    if (events & EVENT.respawn) {
      this.cut(run);
      return;
    }
    this.outlook.observe(run);
    this.reframe(run, REFRAMING);
    if (runner.wallSlide !== 0 || runner.wallRunning > 0 || events & SCALED) this.climbing = true;
    if (runner.ground === AIR) this.fly(events);
    else this.stand();
    if (this.climbing) this.lead *= LEAD_KEPT_CLIMBING;
    else this.lead = clamp(this.lead + runner.vx * DT * LEAD_RATE, -LEAD, LEAD);
    this.move(false);
  }

  /** What is in view. The result is overwritten by the next call. */
  at(blend: number): Box {
    const { sight } = this;
    const width = this.x.size;
    sight.left = this.x.position.at(blend) - width / 2;
    sight.right = sight.left + width;
    sight.bottom = this.y.position.at(blend) - VIEW_HEIGHT / 2;
    sight.top = sight.bottom + VIEW_HEIGHT;
    return sight;
  }

  private cut(run: Run): void {
    this.lead = this.leadAtCut(run);
    this.lastFloor = this.runner.y;
    this.descending = false;
    this.outlook.observe(run);
    this.reframe(run, 1);
    this.stand();
    this.move(true);
  }

  /** A runner always respawns facing right, which says nothing of the way on. A cut into the middle of a try is a rewind. */
  private leadAtCut({ cycle, checkpoint, runner }: Run): number {
    const { checkpoints, goals } = this.course.level;
    const onward = checkpoints.at(checkpoint + 1) ?? goals.map(centreOf).at(0);
    if (cycle > 0 || !onward) return LEAD * runner.facing;
    return clamp((onward.x - runner.x) * LEAD_ONWARD, -LEAD, LEAD);
  }

  private reframe({ pursuit, finished }: Run, share: number): void {
    const { zoned, chased } = this;
    const { cameraZones, chase } = this.course.level;
    if (cameraZones.length > 0) {
      const zone = cameraZones.findLast((area) => contains(area, this.runner));
      zoned.x = lerp(zoned.x, zone?.dx ?? 0, share);
      zoned.y = lerp(zoned.y, zone?.dy ?? 0, share);
    }
    if (!chase) return;
    const hunted = pursuit.phase > 0 && !finished;
    chased.x = lerp(chased.x, hunted ? -pursuit.headingX * REAR_VIEW.x : 0, share);
    chased.y = lerp(chased.y, hunted ? -pursuit.headingY * REAR_VIEW.y : 0, share);
  }

  private stand(): void {
    const { y } = this.runner;
    if (y !== this.lastFloor) this.descending = y < this.lastFloor;
    this.lastFloor = y;
    this.climbing = false;
    this.ground = y;
    const drop = this.descending ? this.outlook.floorUnderOneWay() : Infinity;
    this.landing = Math.min(this.outlook.landing(), this.outlook.floorUnderCracked(), drop);
    this.launch = this.outlook.launch();
  }

  private fly(events: number): void {
    const { y, floating, anchor } = this.runner;
    const free = floating || anchor >= 0;
    if (free || events & (LAUNCHED | EVENT.pound)) this.climbing = false;
    // What was ahead at the take-off no longer matters to a runner that has been carried past it.
    if (free || events & (LAUNCHED | SCALED) || y > this.ground + HOP) {
      this.landing = Infinity;
      this.launch = -Infinity;
    }
    if (free) this.ground = y - HOP;
    else if (this.climbing) this.ground = clamp(this.ground, y, y + HOP / 2);
    else this.ground = clamp(this.ground, y - HOP, y);
  }

  private move(cut: boolean): void {
    const { x, y, vx, height, pounding } = this.runner;
    const catchUp = (Math.abs(this.lead) / LEAD) * vx * LAG.x * 0.5;
    const lead = (this.lead + this.chased.x + this.zoned.x) * Math.min(1, (this.x.slack * MOST_OF_SLACK) / LEAD);
    this.y.lag = pounding ? LAG.y * HURRIED : LAG.y;
    this.y.rebound = this.outlook.rebound();
    this.x.move(x + lead + catchUp, x, cut);
    this.y.move(this.aimHeight() + this.zoned.y, y + height / 2, cut);
  }

  private aimHeight(): number {
    const { y, vy, height, floating, anchor, ground: support, pounding } = this.runner;
    if (floating || anchor >= 0) {
      const ahead = y + height / 2 + vy * FLIGHT_AHEAD;
      return vy > 0 ? raise(ahead, this.outlook.anchor) : ahead;
    }
    // A jump comes down where it began, but what has been thrown higher has a fall before it from the top.
    const falling = vy < 0 && (y <= this.ground || this.ground > this.lastFloor || pounding);
    const ground = falling
      ? Math.min(this.ground, this.outlook.endOfFall())
      : Math.max(this.ground, this.outlook.endOfRise() - HOP);
    const level = ground + EYE_HEIGHT + this.chased.y;
    const ring = falling ? -Infinity : this.outlook.anchor;
    const aim = Math.min(raise(level, Math.max(this.launch, ring)), this.landing + LANDING_FROM_MIDDLE);
    // Where both cannot be shown, the landing is seen from the ground and the anchor from the jump.
    return support === AIR ? Math.max(aim, Math.min(level, ring - LANDING_FROM_MIDDLE)) : aim;
  }
}
