import { lerp } from '../../../core/maths.ts';
import { smoothstep } from './curves.ts';

/** The next number between two bounds, 0 and 1 unless given. */
export type Chance = (low?: number, high?: number) => number;

/** A number from 0 to 1 that depends only on the whole parts of x and y. */
export function hash(x: number, y: number): number {
  const mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263) + 1013;
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((stirred ^ (stirred >>> 16)) >>> 0) / 2 ** 32;
}

export function createChance(seed: number): Chance {
  let drawn = 0;
  return (low = 0, high = 1) => lerp(low, high, hash(drawn++ * 7919, seed));
}

/** Chance that belongs to a place, so that scenery is the same whenever and in whatever order it is painted. */
export const chanceAt = (x: number, y: number): Chance => createChance(hash(x, y) * 2 ** 31);

/** Wanders smoothly between 0 and 1, turning about once for each unit of x. */
export function noise(x: number, seed: number): number {
  const cell = Math.floor(x);
  return lerp(hash(cell, seed), hash(cell + 1, seed), smoothstep(0, 1, x - cell));
}
