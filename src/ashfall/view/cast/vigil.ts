import type { Course } from '../../sim/course.ts';
import type { Knight, World } from '../../sim/state.ts';
import { KNELT } from './clips/knight/respite.ts';

const RISEN = Number.POSITIVE_INFINITY;

/**
 * By the rules the knight stands idle once his `rest` is over, free to go. This keeps his model on its knee for as long
 * as he visits the Wayshrine, and then plays the rest of that clip, unless he does anything else.
 */
export class Vigil {
  /** Of the clip `rest`. */
  private tick = RISEN;

  /** Call once a tick. Returns the knight as he is to be shown. */
  follow({ knight, visiting, events }: World, { movesets }: Course): Knight {
    const { action, actionTick } = knight;
    const { length } = movesets[knight.moveset].rest;
    const rested = action === 'rest' ? actionTick : length;
    const goingDown = rested < length * KNELT.from;
    const busy = action !== 'rest' && action !== 'idle';
    if (busy || goingDown || events.some(({ type }) => type === 'respawn')) this.tick = RISEN;
    else if (visiting === 'wayshrine') {
      this.tick = Math.min(rested, Math.round(length * KNELT.to));
      return { ...knight, action: 'kneel' };
    }
    return ++this.tick < length ? { ...knight, action: 'rest', actionTick: this.tick } : knight;
  }
}
