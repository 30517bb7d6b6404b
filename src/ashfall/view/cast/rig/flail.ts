import { Quaternion, Vector3 } from 'three';
import { mix } from '../../../art/kit/curves.ts';
import type { Floor } from '../motion/floor.ts';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Spring } from './spring.ts';
import { Weight } from './weight.ts';

/** Metres from the floor to the middle of the load, and of the chain. */
const LIES = { load: 0.3, chain: 0.06 };
/** Metres by which the chain sags, for the root of each metre that it has to spare. */
const SAG = 0.75;
/** Metres that a wholly slack chain has to spare, even at full reach. */
const GIVE = 0.16;

const staple = new Vector3();
const along = new Vector3();
const next = new Vector3();
const down = new Vector3();
const swing = new Quaternion();

/** A load on a chain from the weapon hand. It is at the weapon's tip, but swings and drags as far as the chain is `slack`. */
class Flail implements Trapping {
  private readonly weight = new Weight();
  private readonly links: Joint[];
  private readonly load: Joint;

  constructor(private readonly puppet: Puppet) {
    this.links = puppet.series('chain');
    this.load = puppet.joint('load');
  }

  step({ slack: [slack] }: Pose, { floor }: Footing, fresh: boolean): void {
    const { weight, load } = this;
    const { weapon, weaponTip } = this.puppet;
    const reach = weaponTip.rest().offsetLength;
    if (fresh) weight.place(weaponTip.position);
    weight.fly(0.06);
    weight.coax(weaponTip.position, (1 - slack) ** 3);
    if (weight.position.distanceTo(weapon.position) > reach) weight.tether(weapon.position, reach);
    weight.land(floor, LIES.load);
    along.subVectors(weight.position, weapon.position);
    const spare = Math.max(0, reach - along.length());
    const sag = Math.sqrt(spare + slack * GIVE) * SAG;
    // A slack chain lets the load lie down.
    along.setY(mix(along.y, 0, Math.min(1, sag * 2))).normalize();
    load.position.copy(staple.copy(weight.position).addScaledVector(along, load.offsetLength - reach));
    this.point(load);
    this.hang(sag, floor);
  }

  private hang(sag: number, floor: Floor): void {
    const { links, load } = this;
    const fist = this.puppet.weapon.position;
    next.copy(fist);
    for (let i = 0; i < links.length; i++) {
      const t = (i + 1) / links.length;
      links[i].position.copy(next);
      next.lerpVectors(fist, staple, t).y -= Math.sin(t * Math.PI) * sag;
      next.y = Math.max(next.y, floor.under(next.x) + LIES.chain);
      links[i].scale.y = (along.subVectors(next, links[i].position).length() * links.length) / load.offsetLength;
      along.normalize();
      this.point(links[i]);
    }
  }

  /** Turns a joint as the weapon is turned, and then on to `along`. */
  private point({ rotation }: Joint): void {
    rotation.copy(this.puppet.weapon.rotation);
    rotation.premultiply(swing.setFromUnitVectors(down.set(0, -1, 0).applyQuaternion(rotation), along));
  }
}

export const anchoriteTrappings = (puppet: Puppet): Trapping[] => [
  new Flail(puppet),
  // Its window glints, so that bone must follow its head.
  new Spring(puppet, { bone: 'window', tail: [0, 0.1], stiffness: 1 }),
  new Spring(puppet, { bone: 'rags', tail: [-0.9, 0], stiffness: 0.003 }),
];
