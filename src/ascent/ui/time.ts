import { TICKS_PER_SECOND } from '../../core/ticks.ts';

/** Minutes, seconds and hundredths: `1:07.25`. */
export function formatTime(ticks: number): string {
  const minute = 60 * TICKS_PER_SECOND;
  const seconds = (ticks % minute) / TICKS_PER_SECOND;
  return `${Math.floor(ticks / minute)}:${seconds.toFixed(2).padStart(5, '0')}`;
}
