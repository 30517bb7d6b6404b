import { QuadraticBezierCurve3, Vector3 } from 'three';
import type { Footing } from '../../motion/footing.ts';
import type { Pose } from '../../motion/pose.ts';
import { aimBlade } from '../arms.ts';
import type { Joint } from '../joint.ts';
import type { Puppet, Trapping } from '../puppet.ts';
import { Weight } from '../weight.ts';

/** In the frame of the hand. */
const FIST = new Vector3(0, -0.12, 0);
/** Metres from the floor to the middle of a censer that lies on it. */
const BOWL = 0.17;
/** The share of the way to straight that the chain makes up each tick, so that it bows in a swing. */
const STRAIGHTENING = 0.5;

const line = new QuadraticBezierCurve3();
const goal = new Vector3();
const along = new Vector3();

/**
 * A weight on a chain, which is the end of the weapon. It is at `lash` metres along `blade` as far as the chain is taut,
 * and else swings free. Links that are not paid out are in the sleeve.
 */
export class Censer implements Trapping {
  private readonly links: Joint[];
  private readonly bowl = new Weight();
  private readonly bight = new Weight();

  constructor(private readonly puppet: Puppet) {
    this.links = puppet.series('link');
  }

  step({ blade, lash: [length, , taut] }: Pose, { floor }: Footing, fresh: boolean): void {
    const { puppet, bowl, bight } = this;
    const fist = puppet.arms[1].end.toWorld(FIST, line.v2);
    aimBlade(puppet, blade, goal).multiplyScalar(length).add(fist);
    if (fresh) bowl.place(goal);
    bowl.fly(0.015);
    bowl.coax(goal, taut);
    if (bowl.position.distanceTo(fist) > length) bowl.tether(fist, length);
    bowl.land(floor, BOWL);
    line.v0.copy(bowl.position);

    goal.lerpVectors(line.v0, fist, 0.5).y -= length - line.v0.distanceTo(fist);
    if (fresh) bight.place(goal);
    bight.coax(goal, STRAIGHTENING);
    bight.land(floor, 0);
    line.v1.copy(bight.position);
    this.lay();
  }

  private lay(): void {
    const { weapon, weaponTip, left } = this.puppet;
    const { v0, v1, v2 } = line;
    weapon.aim(along.subVectors(v0, v1).normalize(), left);
    weapon.position.copy(v0).addScaledVector(along, -weaponTip.offsetLength);
    const length = (v0.distanceTo(v1) + v1.distanceTo(v2) + v0.distanceTo(v2)) / 2;
    let metres = 0;
    for (const link of this.links) {
      metres += link.offsetLength;
      const t = Math.min(1, metres / length);
      line.getPoint(t, link.position);
      link.aim(
        line
          .getPoint(t - 0.01, along)
          .sub(link.position)
          .normalize(),
        left,
      );
      link.scale.setScalar(t < 1 ? 1 : 0);
    }
  }
}
