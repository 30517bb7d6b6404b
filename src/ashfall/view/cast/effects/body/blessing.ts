import { Vector3 } from 'three';
import { DT } from '../../../../../core/ticks.ts';
import { mix, smooth, TAU } from '../../../../art/kit/curves.ts';
import type { World } from '../../../../sim/state.ts';
import type { Quads } from '../paint/quads.ts';
import { EMBER, FIRE, TITHE } from '../sprays/fire.ts';
import { BALM_RING, FLASK_GOLD } from '../sprays/humours.ts';
import type { BodyEffect, Subject } from './subject.ts';

/** The deals that show on him, and the light of each. */
const BLESSINGS = new Map([
  ['level', { glow: FIRE, mote: TITHE }],
  ['kindle', { glow: FLASK_GOLD, mote: { ...TITHE, color: [7, 4.6, 1.4] as const } }],
]);

/** Each arm is a string of motes, which takes `seconds` to wind from his feet to over his head. Metres. */
const SWIRL = { arms: 3, motes: 22, seconds: 1.1, lag: 0.5, turns: 1.75, height: 2.5, radius: [1.05, 0.25], size: 0.2 };

const place = new Vector3();

/** Embers wind up round the knight when he gains a level, or his flask is strengthened. */
export class Blessing implements BodyEffect {
  private mote = TITHE;
  private age = Number.POSITIVE_INFINITY;

  constructor(private readonly subject: Subject) {}

  observe({ events }: World): void {
    const { subject } = this;
    this.age += DT;
    for (const event of events) {
      const blessing = event.type === 'deal' && BLESSINGS.get(event.name);
      if (!blessing) continue;
      subject.air.emit(EMBER, subject.heart(), { count: 16, scale: 1.4 });
      // Several levels in a row do not cut each other's swirls short, nor flash.
      if (this.age < SWIRL.seconds) continue;
      this.mote = blessing.mote;
      this.age = 0;
      subject.flush(blessing.glow, 1.2);
      subject.air.emit(BALM_RING, subject.onGround(), { scale: 1.3 });
    }
  }

  draw(quads: Quads, played: number): void {
    const { arms, motes, seconds, lag, turns, height, radius, size } = SWIRL;
    if (this.age > seconds + lag) return;
    const foot = this.subject.onGround();
    for (let i = 0; i < arms * motes; i++) {
      const behind = Math.floor(i / arms) / motes;
      const t = (this.age + played * DT - behind * lag) / seconds;
      if (t < 0 || t > 1) continue;
      const angle = (t * turns + i / arms) * TAU;
      const out = mix(radius[0], radius[1], t);
      const width = size * (1 - behind * 0.7);
      quads.use(this.mote, smooth(0, 0.1, t) * smooth(1, 0.8, t));
      quads.sprite(place.set(Math.cos(angle) * out, t * t * height, Math.sin(angle) * out).add(foot), width, width);
    }
  }
}
