import { TICKS_PER_SECOND } from '../core/ticks.ts';

const MINUTE = 60 * TICKS_PER_SECOND;

const twoDigits = (count: number): string => (count < 10 ? `0${count}` : `${count}`);

/** Minutes, seconds and hundredths: `1:07.25`. */
export function formatTime(ticks: number): string {
  const hundredths = Math.round(((ticks % MINUTE) * 100) / TICKS_PER_SECOND);
  return `${Math.floor(ticks / MINUTE)}:${twoDigits(Math.floor(hundredths / 100))}.${twoDigits(hundredths % 100)}`;
}

/** Hours, minutes and seconds: `1:07:25`. */
export function formatTimePlayed(ticks: number): string {
  const parts = [(ticks / MINUTE) % 60, (ticks % MINUTE) / TICKS_PER_SECOND];
  return [Math.floor(ticks / MINUTE / 60), ...parts.map((part) => twoDigits(Math.floor(part)))].join(':');
}
