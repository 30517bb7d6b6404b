import { Vector3 } from 'three';
import { saturate, smooth } from '../../../../art/kit/curves.ts';
import type { Footing } from '../../motion/footing.ts';
import type { Pose } from '../../motion/pose.ts';
import { Cloak } from '../cloak.ts';
import type { Joint } from '../joint.ts';
import type { Puppet, Trapping } from '../puppet.ts';
import { Ribbon } from '../ribbon.ts';

const LIGHTNESS = 0.5;
/** Metres that the wind carries it before it is gone. */
const FLIGHT = { back: 2.6, up: 1.7 };

const flown = new Vector3();

/** His furs, which he casts off as he enters his second phase. The wind takes them, and they dwindle to nothing. */
export class Mantle implements Trapping {
  private readonly cloak: Cloak;
  private readonly sash: Ribbon;
  private readonly sashLinks: Joint[];
  private readonly cape: Joint;
  private readonly parts: { joint: Joint; scale: Vector3 }[];

  constructor(private readonly puppet: Puppet) {
    this.cloak = new Cloak(puppet, { lightness: LIGHTNESS });
    this.sash = new Ribbon(puppet, 'sash');
    this.sashLinks = puppet.series('sash');
    this.cape = puppet.joint('mantle');
    this.parts = [this.cape, ...puppet.series('cloak.')].map((joint) => ({ joint, scale: joint.scale.clone() }));
  }

  step(pose: Pose, footing: Footing, fresh: boolean): void {
    const cast = saturate(pose.crown[0]);
    const gone = smooth(0.45, 1, cast);
    this.cape.rest();
    this.cloak.step(pose, footing, fresh);
    flown.set(-Math.sin(footing.heading) * FLIGHT.back * cast, FLIGHT.up * cast ** 0.7, -cast);
    for (const { joint, scale } of this.parts) {
      joint.position.lerp(this.puppet.chest.position, gone).add(flown);
      joint.scale.copy(scale).multiplyScalar(1 - gone);
    }
    // Until then his sash is tucked away, or it would stream through them.
    this.sash.step(pose, footing, fresh);
    for (const link of this.sashLinks) {
      link.position.lerp(this.puppet.hips.position, 1 - cast);
      link.scale.setScalar(cast);
    }
  }
}
