// The whole-game timer. It counts the ticks in which a level's clock runs, so menus, cards and loading cost nothing.

import type { Timer } from './save.ts';

export const copyTimer = ({ attempts, latest, best, bestSegments }: Timer): Timer => ({
  attempts,
  latest: latest && { ...latest, splits: { ...latest.splits } },
  best: { ...best },
  bestSegments: { ...bestSegments },
});

export function startTimer(timer: Timer): void {
  timer.attempts++;
  timer.latest = { ticks: 0, splits: {}, assisted: false };
}

/** The level whose end is the next split. Undefined if no run is under way. */
export const levelDue = ({ latest }: Timer, order: string[]): string | undefined =>
  latest && order.find((id) => !(id in latest.splits));

/** Ends the level that is due. */
export function split(timer: Timer, order: string[]): void {
  const { latest, best, bestSegments } = timer;
  const id = levelDue(timer, order);
  if (!latest || !id) return;
  latest.splits[id] = latest.ticks;
  if (latest.assisted) return;
  const segment = latest.ticks - (latest.splits[order[order.indexOf(id) - 1]] ?? 0);
  bestSegments[id] = Math.min(segment, bestSegments[id] ?? segment);
  if (id === order.at(-1) && latest.ticks < (best[id] ?? Number.POSITIVE_INFINITY)) timer.best = { ...latest.splits };
}
