import { FULL_METER } from '../../../../sim/combat/statuses.ts';
import { humourOf } from '../sprays/humours.ts';
import type { BodyEffect, Subject } from './subject.ts';

/** Ticks between motes, from an empty meter and from a status that has taken hold. */
const RAREST = 22;
const THICKEST = 3;
const CLOUD_EVERY = 12;

/** A status shows more the fuller its meter is, and throbs in time with its pulses once it has taken hold. */
export class Ailments implements BodyEffect {
  constructor(private readonly subject: Subject) {}

  observe(): void {
    const { subject } = this;
    const { fighter, course, air } = subject;
    for (const { status, meter, lastsFor } of fighter.afflictions) {
      const { color, mote, cloud } = humourOf(status, course);
      const { every } = course.rules.statuses[status];
      const held = lastsFor > 0;
      const share = held ? 1 : meter / FULL_METER;
      // It is 1 just after a pulse, and falls to 0 at the next.
      const throb = held ? ((lastsFor - 1) % every) / every : 0;
      subject.tint(color, share * 0.22 + throb * throb * 0.35);
      if (air.every(Math.round(RAREST + (THICKEST - RAREST) * share))) air.emit(mote, subject.somewhere());
      if (held && air.every(CLOUD_EVERY)) air.emit(cloud, subject.somewhere(), { scale: 0.6 * subject.size });
    }
  }
}
