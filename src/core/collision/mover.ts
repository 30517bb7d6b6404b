import type { Box } from '../geometry.ts';
import { clamp } from '../maths.ts';
import { toTicks } from '../ticks.ts';

/** A platform that starts at its box, travels by (dx, dy) at a steady speed, and comes back. */
export interface Mover extends Box {
  dx: number;
  dy: number;
  /** Ticks for the round trip, rests included. */
  period: number;
  /** Ticks of rest on arriving at either end. */
  rest: number;
  oneWay: boolean;
}

/** How far out a mover is, from 0 to 1. A pure function of time, so every retry is alike. Ticks may be fractional. */
export function moverProgress({ period, rest }: Pick<Mover, 'period' | 'rest'>, ticks: number): number {
  const half = period / 2;
  const phase = ticks % period;
  return phase < half ? clamp(phase / (half - rest), 0, 1) : 1 - clamp((phase - half) / (half - rest), 0, 1);
}

/** All the space that it passes through. */
export const moverSpan = ({ left, right, bottom, top, dx, dy }: Box & Pick<Mover, 'dx' | 'dy'>): Box => ({
  left: left + Math.min(0, dx),
  right: right + Math.max(0, dx),
  bottom: bottom + Math.min(0, dy),
  top: top + Math.max(0, dy),
});

/** Takes a mover whose times are in seconds, as a map gives them. */
export const moverInTicks = (mover: Mover): Mover => ({
  ...mover,
  period: toTicks(mover.period),
  rest: toTicks(mover.rest),
});
