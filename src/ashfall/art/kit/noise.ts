import { mix, smooth } from './curves.ts';

/** A repeatable number in [0, 1) for three integers. */
export function hash(x: number, y = 0, z = 0): number {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(z, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  bits = Math.imul(bits ^ (bits >>> 16), 668265263);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** A period so long that it is never seen to repeat. */
export const UNTILED = 4096;

const wrap = (cell: number, period: number): number => ((cell % period) + period) % period;

/** Value noise in [0, 1) that tiles every `periodX` by `periodY` cells. */
export function noise(x: number, y: number, seed = 0, periodX = UNTILED, periodY = periodX): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = wrap(column, periodX);
  const right = wrap(column + 1, periodX);
  const bottom = wrap(row, periodY);
  const top = wrap(row + 1, periodY);
  const across = smooth(0, 1, x - column);
  return mix(
    mix(hash(left, bottom, seed), hash(right, bottom, seed), across),
    mix(hash(left, top, seed), hash(right, top, seed), across),
    smooth(0, 1, y - row),
  );
}
