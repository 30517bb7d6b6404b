import { AIR } from '../../core/collision/body.ts';
import type { World } from './state.ts';

/** In metres with y up. */
export function traceOf({ tick, knight, enemies, embers, bloodstain, character, events }: World) {
  const { x, y, vx, vy, hp, maxHp, stamina, maxStamina, flasks, afflictions } = knight;
  return {
    tick,
    x,
    y,
    vx,
    vy,
    grounded: knight.ground !== AIR,
    state: hp > 0 ? knight.action : 'dead',
    events: events.map((event) => ({ ...event })),
    hp,
    maxHp,
    stamina,
    maxStamina,
    flasks,
    statuses: Object.fromEntries(afflictions.map(({ status, meter }) => [status, meter])),
    embers,
    bloodstain: bloodstain ? { ...bloodstain } : null,
    level: character.stats.level,
    enemies: enemies.map(({ kind, x, y, hp, state }) => ({ kind, x, y, hp, state })),
  };
}
