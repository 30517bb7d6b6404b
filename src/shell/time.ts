import { TICKS_PER_SECOND } from '../core/ticks.ts';

const MINUTE = 60 * TICKS_PER_SECOND;

/** Minutes, seconds and hundredths: `1:07.25`. */
export function formatTime(ticks: number): string {
  const seconds = (ticks % MINUTE) / TICKS_PER_SECOND;
  return `${Math.floor(ticks / MINUTE)}:${seconds.toFixed(2).padStart(5, '0')}`;
}

/** Hours, minutes and seconds: `1:07:25`. */
export function formatTimePlayed(ticks: number): string {
  const parts = [(ticks / MINUTE) % 60, (ticks % MINUTE) / TICKS_PER_SECOND];
  return [Math.floor(ticks / MINUTE / 60), ...parts.map((part) => String(Math.floor(part)).padStart(2, '0'))].join(':');
}
