import { mix, smooth } from '../../../art/kit/curves.ts';
import { AT, type Channels } from './channels.ts';

/** Ticks for which a weapon is held off the shield, and by which it has rejoined its clip. */
const HELD = 8;
const REJOINED = 30;
/** Degrees back along the swing: on contact, and added by the bounce. */
const SHORT_BY = 24;
const BOUNCE = 26;
/** The share of its reach that the arm keeps. */
const REACH = 0.8;

/** Stops a blocked swing on the shield and bounces it off, so that it does not carry on through the defender. */
export class Recoil {
  private age = REJOINED;
  private lastAngle = 0;
  /** 1 or -1: the way that the blade's angle was going. */
  private way = 0;
  private readonly contact = { hand: 0, blade: 0 };

  start(): void {
    this.age = 0;
  }

  stop(): void {
    this.age = REJOINED;
  }

  /** Call once a tick. */
  apply(pose: Channels): void {
    const { contact, age } = this;
    if (age === 0) {
      this.way = Math.sign(pose[AT.blade] - this.lastAngle);
      contact.hand = pose[AT.hand];
      contact.blade = pose[AT.blade];
    }
    this.lastAngle = pose[AT.blade];
    if (age >= REJOINED) return;
    this.age++;
    const share = smooth(REJOINED, HELD, age);
    const back = this.way * (SHORT_BY + BOUNCE * Math.sin((Math.min(1, age / HELD) * Math.PI) / 2));
    pose[AT.hand] = mix(pose[AT.hand], contact.hand - back / 2, share);
    pose[AT.hand + 1] *= mix(1, REACH, share);
    pose[AT.blade] = mix(pose[AT.blade], contact.blade - back, share);
  }
}
