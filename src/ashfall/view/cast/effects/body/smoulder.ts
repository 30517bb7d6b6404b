import { Vector3 } from 'three';
import { approach } from '../../../../../core/maths.ts';
import { mix } from '../../../../art/kit/curves.ts';
import { hash } from '../../../../art/kit/noise.ts';
import type { Element } from '../sprays/elements.ts';
import type { BodyEffect, Subject } from './subject.ts';

/** Ticks between one thing that a blade at rest sheds and the next. */
const EVERY = { tongue: 4, mote: 9, fume: 11 };
/** A swing leaves a tongue every so many metres, up to the most in a tick. */
const SWUNG = { apart: 0.1, most: 8 };
/** The size of those on a blade at rest. */
const BANKED = 0.45;
/** The share of the weapon, from its point, that leaves them. */
const WAKE = 0.35;
/** The power of its light, and the most that this changes in a tick: a swing swells it, and is no flash. */
const GLOW = { resting: 1.2, swung: 4, change: 0.35 };

const place = new Vector3();

/** A weapon whose damage has an element sheds it at all times, and pours it out in a swing. */
export class Smoulder implements BodyEffect {
  private picks = 0;
  private glow = GLOW.resting;
  private readonly lastTip = new Vector3();

  constructor(private readonly subject: Subject) {}

  observe(): void {
    const { element, air, actor } = this.subject;
    if (!element) return;
    if (actor.woke) this.lastTip.copy(this.along(1));
    const swung = actor.animator.trailing && !actor.animator.frozen;
    if (swung) this.pour(element);
    else if (air.every(EVERY.tongue)) air.emit(element.tongue, this.onBlade(), { scale: BANKED });
    if (swung || air.every(EVERY.mote)) air.emit(element.mote, this.onBlade(), { scale: swung ? 1 : 0.6 });
    if (air.every(EVERY.fume)) air.emit(element.fume, this.onBlade());
    this.glow = approach(this.glow, swung ? GLOW.swung : GLOW.resting, GLOW.change);
    air.shine(element.light, this.along(0.7), this.glow);
    this.lastTip.copy(this.along(1));
  }

  private pour({ tongue }: Element): void {
    const count = Math.min(SWUNG.most, Math.ceil(this.along(1).distanceTo(this.lastTip) / SWUNG.apart));
    for (let i = 0; i < count; i++) this.subject.air.emit(tongue, this.inWake(i / count));
  }

  /** Near the point, `back` of the way to where that was a tick ago, so that a fast swing leaves no gaps. */
  private inWake(back: number): Vector3 {
    const inwards = hash(this.picks++) * WAKE;
    return this.along(1).lerp(this.lastTip, back).lerp(this.subject.puppet.weapon.position, inwards);
  }

  /** A new place each time. */
  private onBlade(): Vector3 {
    return this.along(mix(0.35, 1, hash(this.picks++)));
  }

  private along(share: number): Vector3 {
    const { weapon, weaponTip } = this.subject.puppet;
    return place.lerpVectors(weapon.position, weaponTip.position, share);
  }
}
