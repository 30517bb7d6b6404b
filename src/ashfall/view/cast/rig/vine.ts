import { Vector3 } from 'three';
import type { Footing } from '../motion/footing.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Weight } from './weight.ts';

/** Metres from the floor to its middle, where it lies. */
const THICKNESS = 0.05;

const goal = new Vector3();
const along = new Vector3();

/** A whip that grows from the off hand. It takes the curve that a pose gives it as far as it is taut, and else hangs. */
export class Vine implements Trapping {
  private readonly links: { joint: Joint; weight: Weight }[];
  private readonly tip: Joint;

  constructor(private readonly puppet: Puppet) {
    this.links = puppet.series('vine').map((joint) => ({ joint, weight: new Weight() }));
    this.tip = puppet.joint('vineTip');
  }

  step({ offBlade, lash: [length, curl, taut] }: Pose, { floor }: Footing, fresh: boolean): void {
    const { links, tip } = this;
    const { frame, left } = this.puppet;
    const link = length / links.length;
    for (let i = 0; i < links.length; i++) {
      const { joint, weight } = links[i];
      const root = i === 0 ? joint.attach().position : joint.position.copy(links[i - 1].weight.position);
      const angle = (offBlade[0] + (curl * i) / (links.length - 1)) * RADIANS;
      goal.set(0, Math.sin(angle), Math.cos(angle)).applyQuaternion(frame).multiplyScalar(link).add(root);
      if (fresh) weight.place(goal);
      weight.fly(0.1);
      weight.coax(goal, taut);
      weight.tether(root, link);
      weight.land(floor, THICKNESS);
      joint.scale.y = along.subVectors(weight.position, root).length() / tip.offsetLength;
      joint.aim(along.normalize(), left);
    }
    tip.position.copy(links[links.length - 1].weight.position);
  }
}
