import { Vector3 } from 'three';
import { bell, mix, saturate, smooth } from '../../../art/kit/curves.ts';
import type { Pose } from '../motion/pose.ts';
import { Bough } from './boughs.ts';
import { Fronds, fingers } from './fronds.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Spring } from './spring.ts';
import { Stalk } from './stalk.ts';

/** Degrees at each link. Leaves and tendrils are bound lying flat, and sepals shut. */
const LEAF = { open: [-58, 30, 28, 22], furled: [-68, -22, -22, -20] };
const TENDRIL = { lying: [-20, 34, -26, -40], reared: [-30, -42, -22, 44] };
const SEPAL = { open: [26, 30], withered: [30, 24] };

/** The share of their size that the florets have in the bud. */
const BRUSH = { width: 0.3, height: 0.62 };
/** Metres: the head of down, and how far the wind takes a tuft of it. */
const CLOCK_RADIUS = 0.5;
const WIND = new Vector3(3.4, 1.8, 0.4);
/** By this share of that way, a tuft has come apart. */
const GONE = 0.5;
const GOLDEN_ANGLE = 2.39996;
/** Ticks from one heartbeat to the next, in bud and in flower. */
const PULSE = { bud: 84, flower: 46 };

const place = new Vector3();

/** The rot in her belly, which beats twice and rests. */
class Heart implements Trapping {
  private readonly joint: Joint;
  private beat = 0;

  constructor(puppet: Puppet) {
    this.joint = puppet.joint('heart');
  }

  step({ crown, wither }: Pose): void {
    this.beat = (this.beat + 1 / mix(PULSE.bud, PULSE.flower, saturate(crown[0]))) % 1;
    const throb = bell(this.beat - 0.2, 0.07) * 0.13 + bell(this.beat - 0.42, 0.08) * 0.08;
    this.joint.rest().scale.setScalar(mix(0.96 + throb, 0.2, wither[0]));
  }
}

/** The florets spread as her crown opens. When she withers they go to down, and that blows away tuft by tuft. */
class Flower implements Trapping {
  private readonly florets: Joint;
  private readonly tufts: Joint[];

  constructor(puppet: Puppet) {
    this.florets = puppet.joint('florets');
    this.tufts = puppet.series('down');
  }

  step({ crown: [open], wither: [withered, blown] }: Pose): void {
    const { florets, tufts } = this;
    const width = mix(BRUSH.width, 1, open);
    florets.scale.set(width, mix(BRUSH.height, 1, open), width).multiplyScalar(smooth(1, 0.5, withered));
    const ripe = smooth(0.4, 1, withered);
    for (let i = 0; i < tufts.length; i++) {
      const tuft = tufts[i];
      const order = i / tufts.length;
      const flown = Math.min(GONE, Math.max(0, blown - order * 0.5) ** 1.5);
      florets.toWorld(
        place.setFromSphericalCoords(CLOCK_RADIUS * ripe, Math.sqrt(order) * 1.5, i * GOLDEN_ANGLE),
        tuft.position,
      );
      tuft.position.addScaledVector(WIND, flown).y += Math.sin(flown * 5 + i * GOLDEN_ANGLE) * flown * 0.7;
      tuft.turn(florets.rotation, flown * 140, i * 40);
      tuft.scale.setScalar(ripe * smooth(GONE, 0.1, flown));
    }
  }
}

const greenery = (puppet: Puppet): Trapping[] => [
  new Fronds(puppet, {
    bones: 'leaf',
    links: 4,
    bend: ({ furl, wither }, link) => mix(LEAF.open[link], LEAF.furled[link], furl[0]) + wither[0] * 14,
    scale: ({ furl }) => mix(0.38, 1, saturate(furl[0])),
    sway: ({ furl }) => mix(4, 1, furl[0]),
  }),
  new Fronds(puppet, {
    bones: 'tendril',
    links: 4,
    bend: ({ bristle }, link) => mix(TENDRIL.lying[link], TENDRIL.reared[link], bristle[0]),
    scale: ({ bristle, wither }) => mix(0.66, 1.15, bristle[0]) - wither[0] * 0.2,
    sway: ({ bristle, wither }) => mix(11, 17, bristle[0]) * (1 - wither[0]),
  }),
  new Fronds(puppet, {
    bones: 'sepal',
    links: 2,
    bend: ({ crown, wither }, link) =>
      SEPAL.open[link] * Math.max(crown[0], wither[0]) + SEPAL.withered[link] * wither[0],
    sway: ({ crown }) => 1 + crown[0] * 3,
  }),
];

/** All of Mother Thistle but her trunk and arms. */
export const thistleTrappings = (puppet: Puppet): Trapping[] => [
  new Stalk(puppet),
  new Bough(puppet, 0),
  new Bough(puppet, 1),
  fingers(puppet, 'fingerR', 0),
  fingers(puppet, 'fingerL', 1),
  new Heart(puppet),
  new Spring(puppet, { bone: 'crown', tail: [0.8, 0], stiffness: 0.3 }),
  new Spring(puppet, { bone: 'florets', tail: [0.9, 0], stiffness: 0.12 }),
  new Flower(puppet),
  ...greenery(puppet),
  new Spring(puppet, { bone: 'shawl', tail: [-0.55, 0], stiffness: 0.012 }),
  new Spring(puppet, { bone: 'shawlTail', tail: [-0.6, 0], stiffness: 0.004 }),
  ...[...puppet.series('mossL'), ...puppet.series('mossR')].map(
    ({ bind }) => new Spring(puppet, { bone: bind.name, tail: [0, -0.7], stiffness: 0 }),
  ),
];
