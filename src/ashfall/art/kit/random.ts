import type { Vector3 } from 'three';
import { mix, vec } from './curves.ts';
import { hash } from './noise.ts';

/** Cosmetic chance: one integer seed always gives the same sequence. */
export class Random {
  private drawn = 0;

  constructor(private readonly seed: number) {}

  range(from = 0, to = 1): number {
    return mix(from, to, hash(this.drawn++, this.seed, 3));
  }

  /** A whole number from 0, such as a seed for `noise`. */
  below(count: number): number {
    return Math.floor(this.range(0, count));
  }

  /** Up to `amount` to either side of zero. */
  jitter(amount: number): number {
    return this.range(-amount, amount);
  }

  /** True for this share of calls. */
  chance(share: number): boolean {
    return this.range() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** A jitter on each axis. */
  offset(amount: number): Vector3 {
    return vec(this.jitter(amount), this.jitter(amount), this.jitter(amount));
  }
}
