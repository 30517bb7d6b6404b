import { Vector3 } from 'three';
import type { Terrain } from '../../../../core/collision/terrain.ts';
import { approach, clamp } from '../../../../core/maths.ts';
import type { Enemy, Fighter, Knight } from '../../../sim/state.ts';
import type { Puppet } from '../rig/puppet.ts';
import type { Clip } from './clip.ts';
import { Floor } from './floor.ts';
import { Foot, type Tread } from './foot.ts';
import { blendTicks } from './inertia.ts';
import { FEET, type Pose, RADIANS } from './pose.ts';
import type { Take } from './take.ts';

/** Metres from the middle to the fist in a lunge. The floor is surveyed to the weapon's end, or far enough to lie on. */
const LUNGE = 1.1;
const LEAST_SURVEY = 2.1;
/** Turning round takes as long as the clip's blend, within these ticks. */
const TURN_TICKS = { least: 7, most: 9 };
/** Metres of floor kept on both sides of the hips. */
const ROOM = 0.2;
/** Metres a tick by which the model may move away from the simulation's box. */
const EDGING = 0.02;
const SETTLING = { grounded: 0.14, airborne: 0.04 };
/** Above this speed, in m/s, a body runs straight off a ledge instead of hanging back from it. */
const RUNNING = 1.5;

/** Metres from the middle, and radians of toe-out, of the left foot and the right. */
const STANDING = { width: 0.15, toeOut: [0.1, -0.35] };
const STRIDING = { width: 0.1, toeOut: [0.03, -0.1] };

/** Where a model stands: on the real ground rather than at its box's height, back from the brink, with each foot planted. */
export class Footing {
  readonly floor: Floor;
  readonly feet: [Foot, Foot];
  /** The ground under the hips. */
  readonly root = new Vector3();
  /** The lip of the ledge last held. */
  readonly ledge = new Vector3();
  /** Radians about y: 0 faces the camera, and a quarter turn faces right. */
  heading = 0;
  /** Radians that a turn on the spot adds to that. */
  whirl = 0;
  /** Radians, rising to the right. */
  slope = 0;
  /** Metres by which the hips are lowered, for the legs to reach the feet. */
  sink = 0;
  /** The level's wind where it stands, in m/s to the right. */
  wind = 0;
  /** Runs from -1, facing left, to 1, by way of facing the camera. */
  private turn = 0;
  private readonly offset = new Vector3();
  private fresh = true;
  private grounded = false;
  private readonly tread: Tread = { place: new Vector3(), yaw: 0, pitch: 0, patience: 0, grips: false, jumped: false };
  private readonly size: number;
  private readonly legCount: number;

  /** `lane` is the z at which it stands. */
  constructor(terrain: Terrain, { size, weaponTip, legs }: Puppet, lane: number) {
    this.size = size;
    this.legCount = legs.length;
    this.floor = new Floor(terrain, Math.max(LEAST_SURVEY, LUNGE * size + weaponTip.offsetLength));
    this.feet = [new Foot(this.floor, size), new Foot(this.floor, size)];
    this.offset.z = lane;
  }

  /** The next tick starts afresh, wherever the body then is. */
  reset(): void {
    this.fresh = true;
    this.sink = 0;
    for (const foot of this.feet) foot.reset();
  }

  /** Looks at the ground and the ledge around the body. */
  survey(fighter: Enemy | Knight): void {
    const { action, facing, halfWidth } = fighter;
    this.floor.survey(fighter, action === 'slide');
    if ('ledge' in fighter && (action === 'hang' || action === 'climb')) {
      this.ledge.set(fighter.ledge.x + facing * halfWidth, fighter.ledge.top, this.offset.z);
    }
  }

  /** Follows the body. The floor must have been surveyed. */
  stand(fighter: Fighter, take: Take, pose: Pose): void {
    const { floor, offset, root } = this;
    const haste = this.fresh ? Number.POSITIVE_INFINITY : 1;
    const away = pose.away[0];
    // With its back to the camera a body has no left or right to turn to.
    if (away < 0.5 || this.fresh) {
      const ticks = take.clip.turnTicks ?? clamp(blendTicks(take), TURN_TICKS.least, TURN_TICKS.most);
      this.turn = approach(this.turn, fighter.facing, (2 / ticks) * haste);
    }
    this.heading = (Math.sin((this.turn * Math.PI) / 2) * (1 + away) * Math.PI) / 2;
    this.whirl = pose.whirl[0] * RADIANS;
    offset.x = approach(offset.x, this.roomyX(fighter, take.clip) - fighter.x, EDGING * haste);
    offset.y = floor.found
      ? approach(offset.y, floor.heightAt(fighter.x + offset.x) - fighter.y, SETTLING.grounded * haste)
      : approach(offset.y, 0, SETTLING.airborne * haste);
    root.set(fighter.x, fighter.y, 0).add(offset);
    this.slope += (floor.slopeAt(root.x, 0.6 * this.size) - this.slope) * Math.min(1, 0.4 * haste);
  }

  /** Puts each foot where the pose wants it, as nearly as it can without sliding. */
  plant(pose: Pose, { gait, skids }: Clip, jumped: boolean): void {
    const { tread, root, size } = this;
    const { width, toeOut } = gait ? STRIDING : STANDING;
    tread.grips = this.floor.found && !skids;
    tread.jumped = jumped || this.floor.found !== this.grounded;
    this.grounded = this.floor.found;
    for (let side = 0; side < this.legCount; side++) {
      const { place } = this.mark(pose[FEET[side]], (side === 0 ? width : -width) * size, toeOut[side]);
      // Tucked feet are off the ground, whatever their keys say.
      if (this.floor.found) place.y = Math.max(place.y, pose.spin[1] * 0.2);
      // One foot steps at a time, unless the other is being left far behind.
      tread.patience = gait || !this.feet[1 - side].down ? 0.4 : 0.14;
      this.feet[side].follow(tread, root.y);
    }
    this.fresh = false;
  }

  /** What a key asks of a foot or a hand that stands `left` metres from the middle. It holds until the next call. */
  mark([forward, lift, pitch]: Pose['footL'], left: number, toeOut: number): Tread {
    const { tread, root } = this;
    const heading = this.heading + this.whirl;
    const across = Math.sin(heading);
    const towards = Math.cos(heading);
    const ahead = forward * Math.cos(this.slope);
    const raised = this.floor.found ? Math.max(lift, 0) : lift;
    tread.place.set(root.x + ahead * across + left * towards, raised, root.z + ahead * towards * 0.7 - left * across);
    tread.yaw = heading + toeOut;
    tread.pitch = pitch;
    return tread;
  }

  private roomyX({ x, vx, facing }: Fighter, { room = 0 }: Clip): number {
    const { found, left, right } = this.floor;
    if (!found || Math.abs(vx) > RUNNING) return x;
    const least = left + Math.max(ROOM * this.size, -room * facing);
    const most = right - Math.max(ROOM * this.size, room * facing);
    return clamp(least < most ? clamp(x, least, most) : (least + most) / 2, left, right);
  }
}
