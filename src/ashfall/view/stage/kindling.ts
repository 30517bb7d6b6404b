import { lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import type { Level } from '../../level/level.ts';
import type { World } from '../../sim/state.ts';
import { isFlagged } from '../../sim/world/flags.ts';

/** The shaders know the vigour of so many Wayshrines. More share their places, and those in sight have the say. */
export const SHRINE_SLOTS = 16;
const IN_SIGHT = 40;

const VIGOUR = { cold: 0.06, lit: 1, home: 1.3, flare: 2.4 };
/** Seconds in which a fire goes about two thirds of the way to the vigour that it is due. */
const CATCHING = 0.3;
const SETTLING = 0.7;
/** Ticks for which a rest feeds the fire, and before another can. Resting again and again must not make it strobe. */
const FLARE = { lasts: 45, every: 120 };

/** How strongly each Wayshrine burns: cold until it is first rested at, and highest where the knight will wake. */
export class Kindling {
  readonly uniform = new Float32Array(SHRINE_SLOTS);
  private shrines: Level['wayshrines'] = [];
  private sinceRest = FLARE.every;

  show({ wayshrines }: Level, world: World): void {
    this.shrines = wayshrines;
    this.reset(world);
  }

  /** Call once a tick. `flashes` scales the flare, from 0 to 1. */
  observe(world: World, flashes: number): void {
    this.sinceRest++;
    for (const { type } of world.events) {
      if (type === 'respawn') this.reset(world);
      else if (type === 'rest' && this.sinceRest > FLARE.every) this.sinceRest = 0;
    }
    const home = lerp(VIGOUR.home, VIGOUR.flare, this.sinceRest < FLARE.lasts ? flashes : 0);
    this.tend(world, home, false);
  }

  vigour(shrine: number): number {
    return this.uniform[shrine % SHRINE_SLOTS];
  }

  private reset(world: World): void {
    this.sinceRest = FLARE.every;
    this.tend(world, VIGOUR.home, true);
  }

  private tend(world: World, home: number, atOnce: boolean): void {
    const { shrines, uniform } = this;
    for (let i = 0; i < shrines.length; i++) {
      if (shrines.length > SHRINE_SLOTS && Math.abs(shrines[i].x - world.knight.x) > IN_SIGHT) continue;
      const now = this.vigour(i);
      const lit = i === world.wayshrine ? home : VIGOUR.lit;
      const due = isFlagged(world, shrines[i]) ? lit : VIGOUR.cold;
      uniform[i % SHRINE_SLOTS] = atOnce ? due : lerp(now, due, DT / (due > now ? CATCHING : SETTLING));
    }
  }
}
