import { Euler, Quaternion, Vector3 } from 'three';
import { DT } from '../../../../../core/ticks.ts';
import { saturate, smooth } from '../../../../art/kit/curves.ts';
import type { Footing } from '../../motion/footing.ts';
import { type Pose, RADIANS } from '../../motion/pose.ts';
import { type Joint, Y_AXIS } from '../joint.ts';
import type { Puppet, Trapping } from '../puppet.ts';
import { Ribbon } from '../ribbon.ts';
import { Spring } from '../spring.ts';
import { Censer } from './censer.ts';
import { Hollow, letFall } from './hollow.ts';
import { type Drape, Skirts } from './skirts.ts';

const HEAVY: Drape = { stiffness: 0.24, plumb: 0.85, ripple: 0.04 };
const AFLOAT: Drape = { stiffness: 0.1, plumb: 0.15, ripple: 0.36 };
/** Radians by which the outermost pipes lean: at rest, and more when he bristles or has fallen. */
const FAN = { resting: 0.1, bristling: 0.42, fallen: 0.5 };
/** The share of a backward lean that the pipes do not follow, or they would be lost behind him. */
const RIGHTING = 0.6;
/** Metres from the chest to the psalter, ahead and towards the camera, and the share of the way there that it makes up in a tick. */
const LECTERN = { ahead: 0.66, near: 0.2, pull: 0.4 };

const place = new Vector3();
const turn = new Quaternion();
const euler = new Euler();

/** The Bass's pipes fan out as he bristles, and leap in turn as he sings. */
class Organ implements Trapping {
  private readonly pipes: Joint[];
  private seconds = 0;

  constructor(puppet: Puppet) {
    this.pipes = puppet.series('pipe');
  }

  step({ chest, bristle, song, emptied: [folded] }: Pose): void {
    const { pipes } = this;
    const upright = Math.max(0, -chest[0]) * RADIANS * RIGHTING;
    this.seconds += DT;
    for (let i = 0; i < pipes.length; i++) {
      const pipe = pipes[i].rest();
      const { x, z } = pipe.bind.position;
      const lean = FAN.resting + bristle[0] * FAN.bristling + folded * FAN.fallen * (1 + Math.sin(i * 2.4));
      pipe.rotation.multiply(turn.setFromEuler(euler.set(z * lean * 0.4 + upright, 0, -x * lean * 1.2)));
      pipe.scale.y = 1 + Math.sin(this.seconds * 7 - i * 1.9) * 0.045 * saturate(song[0]);
    }
  }
}

/** The Treble's candles burn upwards however he leans, leap with his song, and go out with it one by one. */
class Candles implements Trapping {
  private readonly halo: Joint;
  private readonly flames: Joint[];
  private seconds = 0;

  constructor(puppet: Puppet) {
    this.halo = puppet.joint('halo');
    this.flames = puppet.series('flame');
  }

  step({ song: [song] }: Pose): void {
    const { flames } = this;
    this.seconds += DT;
    this.halo.rest();
    for (let i = 0; i < flames.length; i++) {
      const flicker = Math.sin(this.seconds * 11 + i * 2.4);
      const lit = smooth(-1, -0.9, song - (i / flames.length) * 0.6);
      const flame = flames[i].attach();
      flame.rotation.setFromEuler(euler.set(0, 0, flicker * 0.12));
      flame.scale.set(1, 1 + flicker * 0.12 + saturate(song) * 0.8, 1).multiplyScalar(lit);
    }
  }
}

/** It floats open before the Treble, and its leaves turn as fast as he sings. */
class Psalter implements Trapping {
  private readonly book: Joint;
  private readonly leaves: Joint[];
  private readonly hover = new Vector3();
  private turned = 0;

  constructor(private readonly puppet: Puppet) {
    this.book = puppet.joint('psalter');
    this.leaves = puppet.series('leaf');
  }

  step({ song: [song], bristle, emptied: [, unmasked] }: Pose, footing: Footing, fresh: boolean): void {
    const { book, leaves } = this;
    const facing = Math.sin(footing.heading);
    place
      .set(facing * (LECTERN.ahead + bristle[0] * 0.25), song * 0.1 - 0.16, LECTERN.near)
      .add(this.puppet.chest.position);
    book.position.copy(this.hover.lerp(place, fresh ? 1 : LECTERN.pull));
    book.rotation.setFromEuler(euler.set(-0.45, -facing * 0.5, -facing * 0.12));
    letFall(book, unmasked, -0.6, footing);
    this.turned += (saturate(1 + song) * 0.3 + saturate(song) * 1.6) * DT;
    for (let i = 0; i < leaves.length; i++) {
      const over = smooth(0.2, 0.8, (this.turned + i / leaves.length) % 1);
      // At each end of its turn a leaf lies just under the page, so that it is not seen to start again.
      leaves[i].rest().rotation.multiply(turn.setFromAxisAngle(Y_AXIS, (0.5 - over) * 2.9));
    }
  }
}

/** `hang` is the metres by which its cuffs hang. */
const singer = (puppet: Puppet, drape: Drape, hang: number): Trapping[] => [
  new Hollow(puppet),
  new Skirts(puppet, drape),
  ...['L', 'R'].flatMap((side) => [
    new Spring(puppet, { bone: `cuff${side}`, tail: [0, -hang], stiffness: 0.008 }),
    new Ribbon(puppet, `stole${side}`),
  ]),
];

export const bassTrappings = (puppet: Puppet): Trapping[] => [...singer(puppet, HEAVY, 0.42), new Organ(puppet)];

export const altoTrappings = (puppet: Puppet): Trapping[] => [...singer(puppet, AFLOAT, 0.5), new Censer(puppet)];

export const trebleTrappings = (puppet: Puppet): Trapping[] => [
  ...singer(puppet, AFLOAT, 0.26),
  new Candles(puppet),
  new Psalter(puppet),
];
