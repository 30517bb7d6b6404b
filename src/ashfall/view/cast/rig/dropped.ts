import { Quaternion, Vector3 } from 'three';
import { clamp } from '../../../../core/maths.ts';
import type { Floor } from '../motion/floor.ts';
import { type Joint, Y_AXIS } from './joint.ts';
import type { Weapon } from './puppet.ts';
import { Weight } from './weight.ts';

/** Metres from the floor to the middle of a haft that lies on it. */
const THICKNESS = 0.045;
/** Metres a tick, each tick, by which the hilt slips towards the camera, so that the weapon lies in front of the body. */
const SLIP = 0.0006;
/** The share of its speed that an end keeps as it leaves the hand. */
const KEPT = 0.5;
/** A weapon lies not quite flat, or the camera would see only its edge. */
const PROPPED = 0.45;

const along = new Vector3();
const side = new Vector3();
const edge = new Vector3();
const swing = new Quaternion();

/** A weapon that its owner may let go of. It then falls, topples and lies on the floor. */
export class Droppable {
  private readonly hilt = new Weight();
  private readonly point = new Weight();
  private readonly rotation = new Quaternion();

  constructor(private readonly weapon: Weapon) {}

  /** Call once a tick, after the hand has placed the weapon. Over a void it stays in the hand. */
  step(released: boolean, floor: Floor, fresh: boolean): void {
    const { hilt, point } = this;
    const { grip, tip } = this.weapon;
    const loose = released && floor.found && !fresh;
    if (loose) this.fall(grip, floor);
    tip.rest();
    if (loose) return;
    this.rotation.copy(grip.rotation);
    hilt.lead(grip.position, fresh ? 0 : KEPT);
    point.lead(tip.position, fresh ? 0 : KEPT);
  }

  private fall(grip: Joint, floor: Floor): void {
    const { hilt, point } = this;
    hilt.fly(0.02);
    point.fly(0.02);
    if (hilt.position.y > floor.heightAt(hilt.position.x) + THICKNESS * 2) hilt.position.z += SLIP;
    this.confine(point, floor);
    along.subVectors(point.position, hilt.position);
    const slack = (along.length() - this.weapon.tip.offsetLength) / 2;
    hilt.position.addScaledVector(along.normalize(), slack);
    point.position.addScaledVector(along, -slack);
    this.confine(hilt, floor);
    this.confine(point, floor);

    grip.position.copy(hilt.position);
    along.subVectors(point.position, hilt.position).normalize();
    side.set(0, -1, 0).applyQuaternion(this.rotation);
    this.rotation.premultiply(swing.setFromUnitVectors(side, along));
    side.crossVectors(along, Y_AXIS).addScaledVector(Y_AXIS, PROPPED);
    // Whichever flat is the nearer goes down.
    if (edge.set(1, 0, 0).applyQuaternion(this.rotation).dot(side) < 0) side.negate();
    grip.aim(along, side);
    grip.rotation.copy(this.rotation.slerp(grip.rotation, 0.12));
  }

  private confine(end: Weight, floor: Floor): void {
    end.position.x = clamp(end.position.x, floor.left, floor.right);
    end.land(floor, THICKNESS);
  }
}
