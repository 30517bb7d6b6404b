import type { Box } from '../../core/geometry.ts';
import { DT } from '../../core/ticks.ts';
import { ACTION } from '../sim/actions.ts';
import type { Course } from '../sim/course.ts';
import type { Run, Runner } from '../sim/state.ts';
import { type BoxIndex, distanceTo } from './boxes.ts';
import type { Floor } from './terrain/survey.ts';

/** A little more than a jump: the view rises only for what goes higher. */
export const HOP = 110;
/** Seconds of a fall, and of a rise, that are foreseen. */
const FALL_AHEAD = 0.5;
const RISE_AHEAD = 0.35;
const LANDING = {
  /** It is looked for once the end of the floor, or a pad, is this near. */
  notice: 300,
  /** A little more than a dash carries. */
  reach: 420,
  /** Any deeper, and showing it would leave no room above the runner for a jump. */
  depth: 440,
};

/** The heights at which the runner may soon be, for the camera to show. */
export class Outlook {
  private broken: readonly number[] = [];
  private dropping = false;

  constructor(
    private readonly course: Course,
    private readonly floors: BoxIndex<Floor>,
    /** Kept up to date by its owner. */
    private readonly runner: Readonly<Runner>,
  ) {}

  observe({ cracked, held }: Run): void {
    this.broken = cracked;
    this.dropping = (held & ACTION.down) !== 0 && (held & (ACTION.left | ACTION.right)) === 0;
  }

  /** Where a fall will soon have got to. It stops at a floor that will hold, so that the view does not dive past one. */
  endOfFall(): number {
    const { x, y, vx, vy, halfWidth, pounding } = this.runner;
    const drift = x + (vx * FALL_AHEAD) / 2;
    const bottom = y + vy * FALL_AHEAD;
    const way = { left: Math.min(x, drift) - halfWidth, right: Math.max(x, drift) + halfWidth, bottom, top: y };
    const holds = ({ oneWay, cracked }: Floor): boolean =>
      pounding ? cracked === undefined : !(oneWay && this.dropping);
    return Math.max(bottom, highest(this.floorsIn(way).filter(holds)) ?? bottom);
  }

  /** The top of a rise, or as much of it as is near. */
  endOfRise(): number {
    const { y, vy } = this.runner;
    const gravity = this.course.rates.riseGravity / DT;
    return vy > 0 ? y + Math.min((vy * vy) / (2 * gravity), vy * RISE_AHEAD) : y;
  }

  /** The highest floor within a leap of the edge that the runner is nearing; Infinity for none. */
  landing(): number {
    const { x, y, facing } = this.runner;
    const underfoot = this.underfoot();
    if (!underfoot) return Infinity;
    const edge = facing > 0 ? underfoot.right + 1 : underfoot.left - 1;
    if (Math.abs(edge - x) > LANDING.notice) return Infinity;
    const far = edge + facing * LANDING.reach;
    const leap = { left: Math.min(edge, far), right: Math.max(edge, far), bottom: y - LANDING.depth, top: y + HOP };
    return highest(this.floorsIn(leap)) ?? Infinity;
  }

  /** Where dropping through the floor would end; Infinity if it cannot be dropped through, or that is too far. */
  floorUnderOneWay(): number {
    if (!this.underfoot()?.oneWay) return Infinity;
    return highest(this.floorsIn(this.under(-LANDING.depth, -2))) ?? Infinity;
  }

  /** The height to which a pad that the runner is nearing would throw it; -Infinity for none. */
  launch(): number {
    const { runner } = this;
    const pad = this.course.level.pads.find(
      (one) =>
        distanceTo(one, runner) < LANDING.notice &&
        one.top < runner.y + HOP &&
        (runner.facing > 0 ? one.right > runner.x : one.left < runner.x),
    );
    return pad ? pad.top + pad.height : -Infinity;
  }

  private underfoot(): Floor | undefined {
    return this.floorsIn(this.under(-1, 1))[0];
  }

  private under(from: number, to: number): Box {
    const { x, y, halfWidth } = this.runner;
    return { left: x - halfWidth, right: x + halfWidth, bottom: y + from, top: y + to };
  }

  private floorsIn(area: Box): Floor[] {
    return this.floors.search(area).filter(({ cracked }) => cracked === undefined || !this.broken[cracked]);
  }
}

const highest = (floors: Box[]): number | undefined =>
  floors.length > 0 ? Math.max(...floors.map(({ top }) => top)) : undefined;
