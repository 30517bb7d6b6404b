import { Vector3 } from 'three';
import { DT } from '../../../../core/ticks.ts';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { type Joint, Z_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Weight } from './weight.ts';

/** In m/s², from ahead. It is enough to hold light cloth out at a slant. */
const BREEZE = 11;
const GUST = 7;
/** How far each link turns its face from the camera as a ripple passes. */
const TWIST = 0.7;

const along = new Vector3();
const across = new Vector3();

/** A light strip of cloth on the bones `name0`, `name1` and so on. It streams, and keeps its face to the camera. */
export class Ribbon implements Trapping {
  private readonly links: { joint: Joint; weight: Weight }[];
  private readonly length: number;
  private seconds = 0;

  constructor(
    private readonly puppet: Puppet,
    name: string,
  ) {
    this.links = puppet.series(name).map((joint) => ({ joint, weight: new Weight() }));
    this.length = this.links[1].joint.offsetLength;
  }

  step(_pose: Pose, { heading, floor }: Footing, fresh: boolean): void {
    const { links, length } = this;
    const { hips, head, size } = this.puppet;
    this.seconds += DT;
    for (let i = 0; i < links.length; i++) {
      const { joint, weight } = links[i];
      const root = i === 0 ? joint.attach().position : joint.position.copy(links[i - 1].weight.position);
      const ripple = Math.sin(this.seconds * 7 - i * 1.4);
      if (fresh) weight.place(along.copy(root).setY(root.y - length));
      weight.fly(0.14);
      weight.position.x -= Math.sin(heading) * (BREEZE + Math.sin(this.seconds * 1.3) * GUST) * DT * DT;
      weight.position.y += ripple * GUST * i * DT * DT;
      weight.avoid(hips.position, head.position, 0.26 * size);
      weight.tether(root, length);
      weight.land(floor, 0.08);
      along.subVectors(weight.position, root).normalize();
      joint.aim(along, across.crossVectors(Z_AXIS, along).setZ(ripple * TWIST));
    }
  }
}
