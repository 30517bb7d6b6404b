import { Quaternion, Vector3 } from 'three';
import { DT } from '../../../../../core/ticks.ts';
import { mix } from '../../../../art/kit/curves.ts';
import type { Footing } from '../../motion/footing.ts';
import type { Pose } from '../../motion/pose.ts';
import type { Joint } from '../joint.ts';
import type { Puppet, Trapping } from '../puppet.ts';
import { Weight } from '../weight.ts';

export interface Drape {
  /** The share of the way back to its cut that it makes up each tick. */
  stiffness: number;
  /** From 0, it leans with the hips, to 1, it hangs straight down. */
  plumb: number;
  /** Radians by which a slow ripple lifts it. */
  ripple: number;
}

interface Link {
  joint: Joint;
  /** From the joint to the link's lower end, as it was cut. */
  cut: Vector3;
  /** Away from the skirt's middle. */
  outwards: Vector3;
  weight: Weight;
  above?: Link;
}

/** How far it billows outwards when its wearer bristles, and when it pools on the floor. */
const FLARE = { bristling: 0.36, folded: 0.7 };
/** The share of its length that is lost in its folds. */
const CRUMPLED = 0.55;

const hang = new Quaternion();
const swing = new Quaternion();
const resting = new Vector3();
const goal = new Vector3();

/** Long robes on a ring of chains. They trail, ripple and billow, and pool on the floor when they are empty. */
export class Skirts implements Trapping {
  private readonly links: Link[] = [];
  private seconds = 0;

  constructor(
    private readonly puppet: Puppet,
    private readonly drape: Drape,
  ) {
    for (const joint of puppet.series('skirt')) {
      const { bind } = joint;
      const above = this.links.find((link) => link.joint === joint.parent);
      const outwards = above?.outwards ?? bind.position.clone().setY(0).normalize();
      this.links.push({ joint, cut: (bind.children[0] ?? bind).position, outwards, weight: new Weight(), above });
    }
  }

  step({ bristle, emptied: [folded] }: Pose, { floor }: Footing, fresh: boolean): void {
    const { hips, frame, legs, size } = this.puppet;
    const { stiffness, plumb, ripple } = this.drape;
    const shortened = 1 - CRUMPLED * folded;
    this.seconds += DT;
    hang.slerpQuaternions(hips.rotation, frame, mix(plumb, 1, folded));
    for (let i = 0; i < this.links.length; i++) {
      const { joint, cut, outwards, weight, above } = this.links[i];
      const root = above ? joint.position.copy(above.weight.position) : joint.attach().position;
      const length = cut.length() * shortened;
      const wave = above ? Math.sin(this.seconds * 2.6 - i * 1.3) * ripple * (1 - folded) : 0;
      const flare = bristle[0] * FLARE.bristling * (1 - plumb) + folded * FLARE.folded + wave;
      resting.copy(cut).normalize();
      goal.copy(resting).addScaledVector(outwards, flare).setLength(length).applyQuaternion(hang).add(root);
      if (fresh) weight.place(goal);
      weight.fly(0.1);
      weight.coax(goal, stiffness);
      for (const { upper, lower } of legs) weight.avoid(upper.position, lower.position, 0.2 * size * (1 - folded));
      weight.tether(root, length);
      weight.land(floor, 0.05 * size);
      goal.subVectors(weight.position, root);
      joint.scale.y = goal.length() / cut.length();
      swing.setFromUnitVectors(resting.applyQuaternion(hang), goal.normalize());
      joint.rotation.multiplyQuaternions(swing, hang);
    }
  }
}
