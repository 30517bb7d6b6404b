import { Vector3 } from 'three';
import { DT } from '../../../../core/ticks.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, slungShare } from '../motion/pose.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Weight } from './weight.ts';

interface Link {
  joint: Joint;
  /** The link's lower end. */
  weight: Weight;
}

interface CloakOptions {
  /** Below 1, it hangs closer and straighter. */
  lightness?: number;
  /** Something worn over it. */
  cover?: { press(weight: Weight): void };
}

// Lengths are the knight's, and grow with the wearer's size.
/** A model's links are longer, and are scaled to this. */
const LINK = 0.27;
/** Seen from the side a flat cloak is a line, so its edges are drawn this far into a fan that faces the camera. */
const FAN = [0.08, 0.15, 0.2, 0.24, 0.27];
const HALF_WIDTH = 0.2;
/** m/s² that each m/s of wind gives the cloth. */
const WINDAGE = 8;
/** The chains, by how far to the left they hang. The centre leads, because the edges follow it. */
const CHAINS = [0, -1, 1];

const back = new Vector3();
const behindHips = new Vector3();
const goal = new Vector3();
const side = new Vector3();

/** Three chains of two to five bones that hang from the shoulders. */
export class Cloak implements Trapping {
  private readonly chains: Link[][];
  private readonly link: number;
  private readonly lightness: number;
  private readonly cover: CloakOptions['cover'];
  private seconds = 0;
  /** 1 when it flies free, and 0 when a slung shield holds it to the back. */
  private freedom = 1;
  /** From -1 to 1, as the wearer faces left or right. */
  private facing = 0;
  private wind = 0;

  constructor(
    private readonly puppet: Puppet,
    { lightness = 1, cover }: CloakOptions,
  ) {
    this.lightness = lightness;
    this.cover = cover;
    this.chains = ['C', 'R', 'L'].map((chain) =>
      puppet.series(`cloak${chain}`).map((joint) => ({ joint, weight: new Weight() })),
    );
    this.link = LINK * puppet.size;
    const modelled = this.chains[0][1].joint.offsetLength;
    for (const { joint } of this.chains.flat()) joint.scale.y = this.link / modelled;
  }

  step(pose: Pose, { heading, floor, wind }: Footing, fresh: boolean): void {
    const { hips, chest, left } = this.puppet;
    this.seconds += DT;
    this.freedom = 1 - slungShare(pose);
    this.facing = Math.sin(heading);
    this.wind = wind;
    back.set(0, 0, -1).applyQuaternion(chest.rotation).projectOnPlane(left).normalize();
    behindHips.set(0, 0, -1).applyQuaternion(hips.rotation).projectOnPlane(left).normalize();
    for (let chain = 0; chain < CHAINS.length; chain++) {
      const links = this.chains[chain];
      for (let i = 0; i < links.length; i++) {
        const { joint, weight } = links[i];
        const root = i === 0 ? joint.attach().position : links[i - 1].weight.position;
        if (fresh)
          weight.place(
            goal
              .copy(root)
              .addScaledVector(back, 0.05)
              .setY(root.y - this.link),
          );
        this.blow(weight, i, CHAINS[chain], fresh ? 0 : root.distanceTo(joint.position));
        joint.position.copy(root);
        this.stiffen(links, i);
        this.spread(weight, i, CHAINS[chain]);
        this.cover?.press(weight);
        this.collide(weight, i);
        weight.tether(root, this.link);
        // At different heights, so that the folds do not fight when it lies on the ground.
        weight.land(floor, 0.07 + CHAINS[chain] * 0.02);
      }
    }
    this.aimBones();
  }

  /** A breeze from ahead, the level's wind, and a flutter that grows with it and with `speed`, in metres a tick. */
  private blow(weight: Weight, link: number, across: number, speed: number): void {
    const { seconds, wind } = this;
    const breeze = 2.6 + Math.sin(seconds * 2.2 - link + across) * 1.6 + Math.sin(seconds * 0.7) * 0.9;
    weight.fly(0.09);
    weight.position.x += (wind * WINDAGE - this.facing * breeze) * this.lightness * DT * DT;
    const airspeed = Math.min(0.1, speed + Math.abs(wind) * 2 * DT);
    weight.position.y += Math.sin(seconds * 17 - link * 1.5 + across * 1.2) * airspeed * 0.028 * link;
  }

  /** Each link leans towards the line of the one above, and the first towards the spine, so the cloth cannot crumple. */
  private stiffen(links: Link[], i: number): void {
    const { hips, head } = this.puppet;
    const root = links[i].joint.position;
    if (i > 0) goal.subVectors(root, links[i - 1].joint.position);
    else
      goal
        .subVectors(hips.position, head.position)
        .normalize()
        .addScaledVector(back, 0.3 + 0.2 * this.freedom)
        .setLength(this.link);
    links[i].weight.coax(goal.add(root), 0.23 * this.lightness);
  }

  private spread(weight: Weight, link: number, across: number): void {
    const { hips, left, size } = this.puppet;
    if (across === 0) {
      weight.position.addScaledVector(left, -0.04 * goal.subVectors(weight.position, hips.position).dot(left));
      return;
    }
    const centre = this.chains[0][link];
    const fan = FAN[link] * size * (link < 2 ? 0.7 + 0.3 * this.freedom : 1);
    side.subVectors(centre.weight.position, centre.joint.position).cross(left).normalize();
    goal.copy(centre.weight.position).addScaledVector(left, across * HALF_WIDTH * size);
    weight.coax(goal.addScaledVector(side, -across * this.facing * fan), 0.3);
  }

  private collide(weight: Weight, link: number): void {
    const { hips, chest, head, legs, size } = this.puppet;
    const onFoot = behindHips.y > -0.3 && behindHips.y < 0.8;
    if (link < 2) weight.keepClear(chest.position, back, 0.16 * size);
    else if (onFoot) weight.keepClear(hips.position, side.copy(behindHips).setY(0).normalize(), 0.1 * size);
    weight.avoid(hips.position, head.position, (0.17 + 0.04 * this.freedom) * size);
    if (link === 0) return;
    for (let i = 0; i < legs.length; i++) weight.avoid(legs[i].upper.position, legs[i].lower.position, 0.15 * size);
  }

  private aimBones(): void {
    const [, right, left] = this.chains;
    for (let i = 0; i < left.length; i++) {
      side.subVectors(left[i].joint.position, right[i].joint.position).addScaledVector(this.puppet.left, 0.15);
      for (let chain = 0; chain < CHAINS.length; chain++) {
        const { joint, weight } = this.chains[chain][i];
        joint.aim(goal.subVectors(weight.position, joint.position).normalize(), side);
      }
    }
  }
}
