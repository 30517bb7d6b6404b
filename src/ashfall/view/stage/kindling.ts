import { Vector3 } from 'three';
import { lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import { NO_SHRINE } from '../../art/village/cards.ts';
import type { World } from '../../sim/state.ts';

const SMOULDER = 0.8;
const BLAZE = 1.3;
const FLARE = 2.4;
/** Seconds for a flare to lose about two thirds of its excess. */
const FLARE_TIME = 0.7;

/** How strongly each Wayshrine burns. The one last rested at flares, and then stays brighter than the others. */
export class Kindling {
  /** The lit Wayshrine, its vigour, and that of the others. */
  readonly uniform = new Vector3(NO_SHRINE, BLAZE, SMOULDER);

  reset(shrine: number): void {
    this.uniform.set(shrine, BLAZE, SMOULDER);
  }

  /** Call once a tick. `flashes` scales the flare, from 0 to 1. */
  observe({ wayshrine, events }: Pick<World, 'wayshrine' | 'events'>, flashes: number): void {
    const { uniform } = this;
    uniform.x = wayshrine;
    uniform.y += ((BLAZE - uniform.y) * DT) / FLARE_TIME;
    // Resting again and again must not make it strobe.
    const settled = uniform.y < BLAZE + 0.1;
    if (settled && events.some(({ type }) => type === 'rest')) uniform.y = lerp(BLAZE, FLARE, flashes);
  }

  vigour(shrine: number): number {
    return shrine === this.uniform.x ? this.uniform.y : SMOULDER;
  }
}
