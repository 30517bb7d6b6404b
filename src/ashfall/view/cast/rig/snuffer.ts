import { Vector3 } from 'three';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { fingers } from './fronds.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Ribbon } from './ribbon.ts';
import { Spring } from './spring.ts';
import { Weight } from './weight.ts';

/** The wave that runs down gauze, in radians for each tick and each link, and how far it turns the last link. */
const WAVE = { tick: 0.055, link: -1.2, swing: 0.13 };
/** The share of the way to its rest that a link makes up each tick. */
const STIFFNESS = 0.14;
/** Metres that the jaw sags for each degree, and that a breath falls for each that it reaches. */
const SAG = 0.004;
const BREATH_FALLS = 0.22;

const goal = new Vector3();

/** A chain of bones in cloth that hangs as if under water. */
class Gauze implements Trapping {
  private readonly links: { joint: Joint; weight: Weight }[];
  private ticks = 0;

  /** `drift` is the radians by which each link trails further behind than the last. */
  constructor(
    private readonly puppet: Puppet,
    name: string,
    private readonly drift: number,
  ) {
    this.links = puppet.series(name).map((joint) => ({ joint, weight: new Weight() }));
  }

  step({ bristle }: Pose, { floor }: Footing, fresh: boolean): void {
    const { links, drift } = this;
    const { frame, left } = this.puppet;
    const length = links[1].joint.offsetLength;
    this.ticks++;
    for (let i = 0; i < links.length; i++) {
      const { joint, weight } = links[i];
      const root = i === 0 ? joint.attach().position : joint.position.copy(links[i - 1].weight.position);
      const wave = Math.sin(this.ticks * WAVE.tick + i * WAVE.link + drift * 9) * WAVE.swing;
      const angle = (drift * (1 + bristle[0] * 2) + wave) * (i + 0.6);
      goal.set(0, -Math.cos(angle), -Math.sin(angle)).multiplyScalar(length).applyQuaternion(frame).add(root);
      if (fresh) weight.place(goal);
      weight.fly(0.16);
      weight.coax(goal, STIFFNESS);
      weight.tether(root, length);
      weight.land(floor, 0.1);
      joint.aim(goal.subVectors(weight.position, root).projectOnPlane(left).normalize(), left);
    }
  }
}

/** The jaw that sags, the far end of its breath, and the flame that the breath feeds. */
class Hunger implements Trapping {
  private readonly jaw: Joint;
  private readonly breath: Joint;
  private readonly flame: Joint;
  private ticks = 0;

  constructor(private readonly puppet: Puppet) {
    this.jaw = puppet.joint('jaw');
    this.breath = puppet.joint('breath');
    this.flame = puppet.joint('flame');
  }

  step({ jaw: [open], breath: [metres], flare: [flare] }: Pose): void {
    const { jaw, breath, flame } = this;
    const { frame } = this.puppet;
    const ticks = this.ticks++;
    const flicker = Math.sin(ticks * 0.31) * 0.08 + Math.sin(ticks * 0.13) * 0.08;
    jaw.rest().position.y -= open * SAG;
    breath.rest().position.add(goal.set(0, -BREATH_FALLS * metres, metres).applyQuaternion(frame));
    flame.attach().turn(frame, flicker * 60, 0);
    flame.scale.set(1 - flicker / 2, 1 + flicker, 1 - flicker / 2).multiplyScalar(Math.max(0, 1 + flare));
  }
}

export const snufferTrappings = (puppet: Puppet): Trapping[] => [
  new Hunger(puppet),
  fingers(puppet, 'fingerL', 1),
  new Spring(puppet, { bone: 'cone', tail: [-0.36, 0], stiffness: 0.004 }),
  new Gauze(puppet, 'skirt', 0.12),
  new Gauze(puppet, 'train', 0.3),
  new Gauze(puppet, 'pall', 0.17),
  new Ribbon(puppet, 'streamer'),
  new Ribbon(puppet, 'tatter'),
];
