import { Quaternion, Vector3 } from 'three';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { type Joint, Y_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Weight } from './weight.ts';

/** Metres from its hook to its foot, and from its middle to a corner. */
const LENGTH = 0.27;
const GIRTH = 0.08;
/** Metres by which its foot stays clear of a thigh's bone. */
const THIGH = 0.19;
/** Radians round the belt from the buckle. It keeps to the hip that faces the camera, so that it is never hidden. */
const ROUND_THE_BELT = 1.75;
/** The share of the way back to plumb that it makes up each tick, so that a sprint does not lay it flat. */
const STIFFNESS = 0.1;

const hook = new Vector3();
const plumb = new Vector3();
const up = new Vector3();
const turn = new Quaternion();

/** The lantern that swings from the knight's belt. It is dark until `LanternLight` gives its flame a size. */
export class Lantern implements Trapping {
  private readonly weight = new Weight();
  private readonly joint: Joint;
  private readonly flame: Joint;

  constructor(private readonly puppet: Puppet) {
    this.joint = puppet.joint('lantern');
    this.flame = puppet.joint('lanternFlame');
    this.flame.scale.setScalar(0);
  }

  step(_pose: Pose, { heading, floor }: Footing, fresh: boolean): void {
    const { weight, joint } = this;
    const { hips, legs } = this.puppet;
    const { position, rotation } = joint;
    const angle = -Math.sin(heading) * ROUND_THE_BELT;
    const { x, y } = joint.bind.position;
    hips.toWorld(hook.set(Math.sin(angle) * Math.abs(x), y, Math.cos(angle) * Math.abs(x)), position);
    position.y = Math.max(position.y, floor.under(position.x) + GIRTH);

    plumb.copy(position).y -= LENGTH;
    if (fresh) weight.place(plumb);
    weight.fly(0.04);
    weight.coax(plumb, STIFFNESS);
    for (const { upper, lower } of legs) weight.avoid(upper.position, lower.position, THIGH);
    weight.tether(position, LENGTH);
    weight.land(floor, GIRTH);

    up.subVectors(position, weight.position).normalize();
    rotation.setFromUnitVectors(Y_AXIS, up).multiply(turn.setFromAxisAngle(Y_AXIS, heading));
    this.flame.rest();
  }
}
