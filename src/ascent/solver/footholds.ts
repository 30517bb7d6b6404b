import { AIR, type Body, overlaps } from '../../core/collision/body.ts';
import { Grid } from '../../core/collision/grid.ts';
import { type Mover, moverProgress, moverSpan } from '../../core/collision/mover.ts';
import { findGround, insideSolid } from '../../core/collision/probe.ts';
import { sweepY } from '../../core/collision/sweep.ts';
import { feetNear, type Terrain } from '../../core/collision/terrain.ts';
import type { Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import { cutsAtSomeTime } from '../level/cycles.ts';
import type { Level } from '../level/level.ts';
import { sweepsOver } from '../level/sweeps-over.ts';
import { bodySize, terrainOf } from '../level/terrain.ts';
import type { Course } from '../sim/course.ts';
import type { Run } from '../sim/state.ts';
import { hazardOf, sweptBy, type Trigger } from '../sim/triggers.ts';

/** Somewhere to come to rest: the x between which the middle of the feet can be, and their height. */
export interface Foothold {
  left: number;
  right: number;
  y: number;
  /** It will not last, so there is no time to walk along it. */
  brief: boolean;
  /** What carries it. The position above is then the mover's at the start of its cycle. */
  mover?: Mover;
  /** To stand in one place with another item is to be on another foothold. All of them share this. */
  place: Foothold[];
}

/** Pixels from a mover within which the moment of setting off is taken to matter. */
const NEAR_MOVER = 420;
/** About how long a run-up and a jump take. */
const JUMP_TICKS = 40;
/** Pixels between the places at which a ride is tested for obstacles. */
const RIDE_GRAIN = 8;

/** The space and the period of each. */
const cyclesOf = ({ movers, blades, pendulums, winds }: Level) => [
  ...movers.map((mover) => ({ ...moverSpan(mover), period: mover.period })),
  ...[...blades, ...pendulums].map((hazard) => ({ ...sweptBy(hazard), period: hazard.period })),
  ...winds.filter(({ period }) => period > 0),
];

/** Finds footholds as runs come to rest on them, so that a vast map costs only what is visited. */
export class Footholds {
  private readonly fixed: Terrain;
  private readonly nearMovers: Grid<Mover>;
  private readonly nearCycles: Grid<number>;
  private readonly byHeight = new Map<number, Foothold[]>();
  private readonly rides = new Map<Mover, Foothold[]>();

  constructor(private readonly course: Course) {
    const { level, rules } = course;
    this.fixed = terrainOf({ ...level, movers: [] }, rules);
    const areaOf = (mover: Mover) => feetNear(moverSpan(mover), bodySize(rules), NEAR_MOVER);
    this.nearMovers = new Grid(level.movers, areaOf, rules.body.height);
    const cycles = cyclesOf(level);
    const periods = cycles.map(({ period }) => period);
    this.nearCycles = new Grid(periods, (_, i) => feetNear(cycles[i], bodySize(rules), NEAR_MOVER), rules.body.height);
  }

  /** In ticks, of everything near that moves or blows on a cycle. */
  periodsNear({ x, y }: Point): readonly number[] {
    return this.nearCycles.at(x, y);
  }

  private moversNear({ x, y }: Point): readonly Mover[] {
    return this.nearMovers.at(x, y);
  }

  /** Pixels from the feet to the nearest mover that does not carry them, a jump's time from now. Infinity if none is near. */
  gapToMover({ runner, cycle }: Run, underfoot: Foothold | undefined): number {
    return this.moversNear(runner).reduce((nearest, mover) => {
      if (mover === underfoot?.mover) return nearest;
      const progress = moverProgress(mover, cycle + JUMP_TICKS);
      const [x, y] = [runner.x - mover.dx * progress, runner.y - mover.dy * progress];
      return Math.min(nearest, Math.abs(x - clamp(x, mover.left, mover.right)) + Math.abs(y - mover.top));
    }, Number.POSITIVE_INFINITY);
  }

  /** The foothold on which a run is at rest, if it is. */
  under({ runner, cycle }: Run): Foothold | undefined {
    if (runner.ground === AIR || runner.vx !== 0 || runner.jumpBuffer > 0 || runner.dashBuffer > 0) return undefined;
    const { movers } = this.course.level;
    const moverIndex = runner.ground - this.fixed.solids.length;
    const foothold = moverIndex >= 0 ? this.riding(movers[moverIndex], runner.x, cycle) : this.at(runner);
    if (!foothold || runner.item < 0) return foothold;
    foothold.place[runner.item] ??= { ...foothold };
    return foothold.place[runner.item];
  }

  /** The fixed foothold at a point on the ground. */
  at({ x, y }: Point): Foothold | undefined {
    const known = this.byHeight.get(y) ?? [];
    for (const foothold of known) if (x > foothold.left - 1 && x < foothold.right + 1) return foothold;
    const found = this.survey(Math.floor(x), y) ?? this.survey(Math.ceil(x), y);
    if (found) this.byHeight.set(y, [...known, found]);
    return found;
  }

  /** The place to stand that is under a point, at most `depth` below it. */
  below({ x, y }: Point, depth: number): Point | undefined {
    const body = this.bodyAt(x, y);
    return sweepY(this.fixed, body, -depth) && this.at(body) && { x, y: body.y };
  }

  /** Feels its way out to both sides, a pixel at a time, for as long as the ground stays the same. */
  private survey(x: number, y: number): Foothold | undefined {
    const body = this.bodyAt(x, y);
    const footing = this.footingOf(body);
    if (footing === 'none') return undefined;
    const [left, right] = [-1, 1].map((side) => {
      for (body.x = x + side; this.footingOf(body) === footing; ) body.x += side;
      return body.x - side;
    });
    return { left, right, y, brief: footing === 'brief', place: [] };
  }

  private footingOf(body: Body): 'lasting' | 'brief' | 'none' {
    findGround(this.fixed, body);
    if (body.ground === AIR || this.obstructed(body)) return 'none';
    if (this.moversNear(body).some((mover) => !mover.oneWay && sweepsOver(mover, body))) return 'none';
    return body.ground < this.course.level.crumbling.length ? 'brief' : 'lasting';
  }

  private obstructed(body: Body): boolean {
    const triggers = this.course.triggers.at(body.x, body.y);
    return (
      insideSolid(this.fixed, body) ||
      triggers.some((trigger) => overlaps(body, trigger) && this.disturbs(body, trigger))
    );
  }

  /** Whether a body cannot rest in a trigger's box. */
  private disturbs(body: Body, trigger: Trigger): boolean {
    const { kind } = trigger;
    if (kind === 'blade' || kind === 'pendulum') return cutsAtSomeTime(hazardOf(trigger, this.course.level), body);
    return ['goal', 'spikes', 'lava', 'pad'].includes(kind);
  }

  /** A ride is one foothold up to each obstacle on its way, so that jumping the obstacle is a hop like any other. */
  private riding(mover: Mover, x: number, cycle: number): Foothold {
    const ride = this.rides.get(mover) ?? this.surveyRide(mover);
    this.rides.set(mover, ride);
    const mostlyAcross = Math.abs(mover.dx) > Math.abs(mover.dy);
    const progress = mostlyAcross ? (x - (mover.left + mover.right) / 2) / mover.dx : moverProgress(mover, cycle);
    return ride[Math.round(clamp(progress, 0, 1) * (ride.length - 1))];
  }

  /** The foothold at each place along the way. */
  private surveyRide(mover: Mover): Foothold[] {
    const { left, right, top, dx, dy } = mover;
    const steps = Math.ceil((Math.abs(dx) + Math.abs(dy)) / RIDE_GRAIN) + 1;
    let foothold: Foothold = { left, right, y: top, brief: false, mover, place: [] };
    let wasObstructed = true;
    return Array.from({ length: steps + 1 }, (_, i) => {
      const obstructed = this.obstructed(this.bodyAt((left + right) / 2 + (dx * i) / steps, top + (dy * i) / steps));
      if (obstructed && !wasObstructed) foothold = { ...foothold, place: [] };
      wasObstructed = obstructed;
      return foothold;
    });
  }

  private bodyAt(x: number, y: number): Body {
    const { halfWidth, height } = bodySize(this.course.rules);
    return { x, y, halfWidth, height, ground: AIR };
  }
}
