import type { Box } from '../geometry.ts';
import { clamp } from '../maths.ts';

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
export function moverProgress({ period, rest }: Mover, ticks: number): number {
  const half = period / 2;
  const phase = ticks % period;
  return phase < half ? clamp(phase / (half - rest), 0, 1) : 1 - clamp((phase - half) / (half - rest), 0, 1);
}
