// Moves as the simulation plays them, and which of them each fighter has.

import { lerp } from '../../../core/maths.ts';
import { harmOf, type WrittenMove, type WrittenMoves } from './moves.ts';

export interface Move extends Omit<WrittenMove, 'travel' | 'flight'> {
  /** In ticks. */
  length: number;
  /** `travel[t]` is the metres covered once tick t has run. */
  travel: number[];
  /** Its `heights` are by tick too. */
  flight: (Omit<NonNullable<WrittenMove['flight']>, 'heights'> & { heights: number[] }) | undefined;
  attack: boolean;
}

/** By name. A stance is not in it. */
export type Moveset = Record<string, Move>;

/** Metres covered once a tick has run. It may be before the move, or after its end. */
export const travelled = ({ travel, length }: Move, tick: number): number =>
  tick < 0 ? 0 : travel[Math.min(tick, length - 1)];

/** Whether a roll may cut an attack short on a tick: only in the second half of its recovery. */
export const yieldsToRoll = ({ length, phases }: Move, tick: number): boolean => length - tick <= phases[2] / 2;

/** Whether a move lets its missile go, or begins its eruption, on a tick. */
export const looses = ({ salvos, phases }: Move, tick: number): boolean => salvos.includes(tick - phases[0]);

/** The first tick after this one on which it does. */
export function nextSalvo({ salvos, phases }: Move, tick: number): number | undefined {
  const time = salvos.find((salvo) => phases[0] + salvo > tick);
  return time === undefined ? undefined : phases[0] + time;
}

/** A string may open with one harmless move, such as a step to the knight's back. */
export const firstBlowOf = (opener: string, moves: Moveset): string =>
  moves[opener]?.attack ? opener : (moves[opener]?.leadsTo ?? opener);

/** Metres on each tick, from [phase time, metres] pairs in rising order of time. */
function byTick(phases: number[], pairs: number[][]): number[] {
  const keys = [[0, 0], ...pairs];
  const metres: number[] = [];
  let next = 1;
  for (const [phase, length] of phases.entries()) {
    for (let tick = 1; tick <= length; tick++) {
      const time = phase + tick / length;
      while (next < keys.length && keys[next][0] < time) next++;
      const [from, to] = [keys[next - 1], keys.at(next)];
      metres.push(to ? lerp(from[1], to[1], (time - from[0]) / (to[0] - from[0])) : from[1]);
    }
  }
  return metres;
}

/** What a move may leave out. Each starts from this, so that all have one hidden class. */
const blank = () => ({
  strike: undefined,
  missile: undefined,
  eruption: undefined,
  next: undefined,
  leadsTo: undefined,
  untouchable: undefined,
  aerial: undefined,
  dive: undefined,
  burrows: undefined,
  charges: undefined,
  rush: undefined,
  flight: undefined,
});

function playable(written: WrittenMove): Move {
  const { phases } = written;
  const travel = byTick(phases, written.travel);
  const flight = written.flight && { ...written.flight, heights: byTick(phases, written.flight.heights) };
  const derived = { length: travel.length, travel, flight, attack: Boolean(harmOf(written)) };
  return Object.assign(blank(), written as Omit<WrittenMove, keyof typeof derived>, derived);
}

export const movesetOf = (written: WrittenMoves): Moveset =>
  Object.fromEntries(Object.entries(written).map(([name, move]) => [name, playable(move)]));

/** The moves of strings, or `all` attacks, with their wind-ups scaled. */
function hastened(moves: WrittenMoves, tempo: number, all: boolean): WrittenMoves {
  const followUps = Object.values(moves).map(({ leadsTo }) => leadsTo);
  return Object.fromEntries(
    Object.entries(moves)
      .filter(([name, move]) => move.leadsTo || followUps.includes(name) || (all && harmOf(move)))
      .map(([name, move]) => [name, { ...move, phases: move.phases.with(0, Math.ceil(move.phases[0] * tempo)) }]),
  );
}

/** One for each of its phases. */
export function movesetsOfEnemy(
  { moves, boss }: { moves: WrittenMoves; boss?: { hastens: string; phases: { tempo: number }[] } },
  common: Moveset,
): Moveset[] {
  const first = { ...common, ...movesetOf(moves) };
  const all = boss?.hastens === 'all';
  return [first, ...(boss?.phases ?? []).map(({ tempo }) => ({ ...first, ...movesetOf(hastened(moves, tempo, all)) }))];
}
