// The shipped proofs, as the page gets them: one small file for a level, fetched when it is first wanted.

import type { InputFrame } from '../../core/input.ts';
import { parseScript, ticksIn } from '../../core/script.ts';
import { ACTION } from '../sim/actions.ts';
import type { Course } from '../sim/course.ts';
import { createRun, type Run } from '../sim/state.ts';
import { step } from '../sim/step.ts';
import { LONGEST_TRACK } from './ghost.ts';

/** Ticks: the longest track, and as long a wait before it. */
const LONGEST_PROOF = 2 * LONGEST_TRACK;

const FOLDER = '../../../content/ascent/proofs/';

const ADDRESSES = import.meta.glob<string>(
  ['../../../content/ascent/proofs/*.txt', '!../../../content/ascent/proofs/*.*.txt'],
  { query: '?url&no-inline', import: 'default', eager: true },
);

const addressOf = (level: string): string | undefined => ADDRESSES[`${FOLDER}${level.split('/')[1]}.txt`];

export const hasProof = (level: string): boolean => addressOf(level) !== undefined;

/** A frame for each tick. */
export type Proof = InputFrame[];

/** Undefined for a text that is no script, or is longer than any run that is kept. */
export function parseProof(text: string): Proof | undefined {
  try {
    const { steps } = parseScript(text, { actions: ACTION, commands: [] });
    const inputs = steps.filter((held) => 'frame' in held);
    if (ticksIn(inputs) > LONGEST_PROOF) return undefined;
    return inputs.flatMap(({ ticks, frame }) => Array<InputFrame>(ticks).fill(frame));
  } catch {
    return undefined;
  }
}

/** Gives the one run after each tick, up to the goal. */
export function* playProof(proof: Proof, course: Course): Generator<Run> {
  const run = createRun(course);
  for (let i = 0; i < proof.length && !run.finished; i++) {
    step(run, proof[i], course);
    yield run;
  }
}

export class Proofs {
  private readonly fetched = new Map<string, Promise<Proof | undefined>>();

  /** Undefined if it cannot be had. Then it is asked for again the next time. */
  of(level: string): Promise<Proof | undefined> {
    const proof = this.fetched.get(level) ?? this.fetch(level);
    this.fetched.set(level, proof);
    return proof;
  }

  private async fetch(level: string): Promise<Proof | undefined> {
    const address = addressOf(level);
    if (!address) return undefined;
    const text = await fetch(address)
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
    const proof = text === undefined ? undefined : parseProof(text);
    if (!proof) this.fetched.delete(level);
    return proof;
  }
}
