import { approach } from '../../../../core/maths.ts';
import { type Channels, createChannels } from './channels.ts';
import type { Take } from './take.ts';

/** The share of its strength that it loses in each tick, once cut short. */
const FADE = 0.2;

/** A short clip that is added to whatever else is playing, such as the lurch of a stop. */
export class Accent {
  private readonly added = createChannels();
  private take: Take | undefined;
  private tick = 0;
  private strength = 0;
  private cut = false;

  /** One that is under way is left to finish, since a new start would make the pose jump. */
  start(take: Take | undefined, strength: number): void {
    if (this.take) return;
    this.take = take;
    this.tick = 0;
    this.strength = strength;
    this.cut = false;
  }

  cutShort(): void {
    this.cut = true;
  }

  stop(): void {
    this.take = undefined;
  }

  /** Call once a tick. */
  apply(pose: Channels): void {
    const { take, added } = this;
    if (!take) return;
    if (this.cut) this.strength = approach(this.strength, 0, FADE);
    take.sample(++this.tick, added);
    for (let i = 0; i < pose.length; i++) pose[i] += added[i] * this.strength;
    if (this.strength === 0 || this.tick >= take.settled) this.stop();
  }
}
