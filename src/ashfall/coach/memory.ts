// The last few seconds of play, kept as a state now and then and the inputs between.

import type { InputFrame } from '../../core/input.ts';
import { toTicks } from '../../core/ticks.ts';
import type { Course } from '../sim/course.ts';
import type { Cause, World } from '../sim/state.ts';
import { sceneOf, step } from '../sim/step.ts';

const REMEMBERED = toTicks(5);
/** Ticks between two states. A command is not kept, so what it did shows up to this late. */
const STRETCH = 30;

interface Stretch {
  from: World;
  inputs: InputFrame[];
}

export interface Death {
  cause: Cause;
  tick: number;
  stretches: Stretch[];
}

/** For plain data. It is several times quicker than `structuredClone`, which would show as a late frame twice a second. */
function copyOf<T>(data: T): T {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copyOf) as T;
  const copy = { ...data };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

export class Memory {
  /** The last one. */
  death: Death | undefined;
  private stretches: Stretch[] = [];

  /** Call after every tick. */
  note(world: World): void {
    const { stretches } = this;
    if (world.events.some(({ type }) => type === 'respawn')) stretches.length = 0;
    const last = stretches.at(-1);
    last?.inputs.push(world.held);
    for (const event of world.events) {
      if (event.type !== 'death' || event.fighter !== 0 || !last) continue;
      const untilNow = stretches.map(({ from, inputs }) => ({ from, inputs: [...inputs] }));
      this.death = { cause: event.cause, tick: world.tick, stretches: untilNow };
    }
    if (last && last.inputs.length < STRETCH) return;
    stretches.push({ from: copyOf({ ...world, phantom: undefined }), inputs: [] });
    if (stretches.length > REMEMBERED / STRETCH + 1) stretches.shift();
  }
}

/** Plays a death again, in worlds of its own, pausing after each tick. */
export function* relive({ stretches }: Death, course: Course): Generator<World, undefined> {
  for (const { from, inputs } of stretches) {
    const world = copyOf(from);
    for (const input of inputs) {
      world.events = [];
      step(sceneOf(world, course), input);
      yield world;
    }
  }
}
