import { type Box, grow } from '../../../core/geometry.ts';
import { DT } from '../../../core/ticks.ts';
import { ITEMS } from '../../level/level.ts';
import { ACTION } from '../../sim/actions.ts';
import type { Course } from '../../sim/course.ts';
import type { Run, Runner } from '../../sim/state.ts';
import { type BoxIndex, distanceTo, holds, meet } from '../boxes.ts';
import type { Floor } from '../terrain/survey.ts';

/** A little more than a jump: the view rises only for what goes higher. */
export const HOP = 110;
/** Seconds of a fall, and of a rise, that are foreseen. */
const FALL_AHEAD = 0.6;
const RISE_AHEAD = 0.35;
/** The most pixels of a fall that are foreseen: more would push the runner to the top of the view. */
const DEEPEST_FALL = 560;
/** How far beyond the grapple's range an anchor is looked at. */
const ANCHOR_NOTICE = 200;
/** Further than any one tick looks, so that its searches all share one vicinity. */
const VICINITY = 900;
const LANDING = {
  /** It is looked for once the end of the floor, or a pad, is this near. */
  notice: 300,
  /** A little more than a dash carries. */
  reach: 420,
  /** Any deeper, and showing it would leave no room above the runner for a jump. */
  depth: 440,
};

const isCracked = ({ cracked }: Floor): boolean => cracked !== undefined;
const isLasting = (floor: Floor): boolean => !isCracked(floor);

/** The heights at which the runner may soon be, for the camera to show. */
export class Outlook {
  /** The height of the highest anchor that will soon be in the grapple's range; -Infinity for none. */
  anchor = -Infinity;
  /** The floors of one place from the highest down, kept because the runner stays in it for many ticks. */
  private vicinity: Box = { left: Infinity, right: 0, bottom: 0, top: 0 };
  private near: Floor[] = [];
  private broken: readonly number[] = [];
  private dropping = false;

  constructor(
    private readonly course: Course,
    private readonly floors: BoxIndex<Floor>,
    private runner: Readonly<Runner>,
  ) {}

  observe({ runner, cracked, held }: Run): void {
    this.runner = runner;
    if (this.course.level.anchors.length > 0) this.anchor = this.findAnchor();
    this.broken = cracked;
    this.dropping = (held & ACTION.down) !== 0 && (held & (ACTION.left | ACTION.right)) === 0;
  }

  /** Where a fall will soon have got to. It stops at a floor that will hold, so that the view does not dive past one. */
  endOfFall(): number {
    const { x, y, vx, vy, halfWidth, pounding } = this.runner;
    const { level, rules } = this.course;
    const bottom = y + Math.max(vy * FALL_AHEAD, -DEEPEST_FALL);
    const drift = x + vx * this.secondsToFall(y - bottom);
    const way = { left: Math.min(x, drift) - halfWidth, right: Math.max(x, drift) + halfWidth, bottom, top: y };
    let end = this.highestIn(way, this.bears)?.top ?? bottom;
    // Any pad that can be steered to counts: a view that had dived past one could not turn as fast as it throws.
    const steering = pounding ? 0 : rules.run.speed * FALL_AHEAD;
    for (let i = 0; i < level.pads.length; i++) {
      const { left, right, top } = level.pads[i];
      if (top <= y && left <= x + steering && right >= x - steering) end = Math.max(end, top);
    }
    return end;
  }

  /** Whether a floor would stop the fall that is under way. */
  private readonly bears = ({ left, right, top, oneWay, cracked }: Floor): boolean => {
    const { x, y, vx, halfWidth, pounding } = this.runner;
    if (pounding ? cracked !== undefined : oneWay && this.dropping) return false;
    const arrival = x + vx * this.secondsToFall(y - top);
    return arrival > left - halfWidth && arrival < right + halfWidth;
  };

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
    return this.highestIn(leap)?.top ?? Infinity;
  }

  /** Where dropping through the floor would end; Infinity if it cannot be dropped through, or that is too far. */
  floorUnderOneWay(): number {
    if (!this.underfoot()?.oneWay) return Infinity;
    return this.highestIn(this.under(-LANDING.depth, -2))?.top ?? Infinity;
  }

  /** Where a pound through the cracked block ahead would end, or as far down as can be shown; Infinity for none. */
  floorUnderCracked(): number {
    if (!this.course.may.pound || this.broken.length === 0) return Infinity;
    const { x, y, facing } = this.runner;
    const far = x + facing * LANDING.notice;
    const ahead = { left: Math.min(x, far), right: Math.max(x, far), bottom: y - HOP, top: y + HOP };
    const block = this.highestIn(ahead, isCracked);
    if (!block) return Infinity;
    const shaft = { left: block.left + 1, right: block.right - 1, bottom: y - LANDING.depth, top: block.top - 1 };
    return this.highestIn(shaft, isLasting)?.top ?? shaft.bottom;
  }

  /** The height to which a pad that the runner is nearing would throw it; -Infinity for none. */
  launch(): number {
    const { runner } = this;
    if (this.course.level.pads.length === 0) return -Infinity;
    const pad = this.course.level.pads.find(
      (one) =>
        distanceTo(one, runner) < LANDING.notice &&
        one.top < runner.y + HOP &&
        (runner.facing > 0 ? one.right > runner.x : one.left < runner.x),
    );
    return pad ? pad.top + pad.height : -Infinity;
  }

  private findAnchor(): number {
    const { x, y } = this.runner;
    const { level, rules } = this.course;
    const { range } = rules.grapple;
    // A rope may carry it a whole range nearer.
    const notice = range + (this.runner.anchor >= 0 ? range : ANCHOR_NOTICE);
    let height = -Infinity;
    for (let i = 0; i < level.anchors.length; i++) {
      const anchor = level.anchors[i];
      if ((anchor.x - x) ** 2 + (anchor.y - y) ** 2 < notice ** 2) height = Math.max(height, anchor.y);
    }
    return height;
  }

  /** About how fast a fall might turn into a rise with no warning: by a rope or an item, or else a spin or a jump. */
  rebound(): number {
    const { y, pounding, item } = this.runner;
    const { grapple, spin } = this.course.rules;
    if ((item >= 0 && ITEMS[item] === 'super_jump') || this.anchor > y - ANCHOR_NOTICE) return grapple.speed;
    return pounding ? 0 : spin.lift;
  }

  /** Roughly: the mean of its speeds now and at the end stands for the whole way. */
  private secondsToFall(depth: number): number {
    const { rates, rules } = this.course;
    const speed = -this.runner.vy;
    const last = Math.min(Math.sqrt(speed ** 2 + (2 * depth * rates.fallGravity) / DT), rules.jump.fallCap);
    return (2 * depth) / (speed + last);
  }

  private underfoot(): Floor | undefined {
    return this.highestIn(this.under(-1, 1));
  }

  private under(from: number, to: number): Box {
    const { x, y, halfWidth } = this.runner;
    return { left: x - halfWidth, right: x + halfWidth, bottom: y + from, top: y + to };
  }

  /** Of the floors that are still there, and that pass a test if one is given. */
  private highestIn(area: Box, passes?: (floor: Floor) => boolean): Floor | undefined {
    if (!holds(this.vicinity, area)) {
      this.vicinity = grow(area, VICINITY);
      this.near = this.floors.search(this.vicinity).sort((one, other) => other.top - one.top);
    }
    for (let i = 0; i < this.near.length; i++) {
      const floor = this.near[i];
      if (!meet(floor, area) || (floor.cracked !== undefined && this.broken[floor.cracked])) continue;
      if (!passes || passes(floor)) return floor;
    }
    return undefined;
  }
}
