// Cuts the record of a visit down to what is worth watching.

import type { Play } from '../../core/play.ts';
import { replay } from '../../core/replay.ts';
import { formatStep, parseScript, type Step, ticksIn, ticksOf } from '../../core/script.ts';
import { toTicks } from '../../core/ticks.ts';

/** The most standing still that a run begins with. */
const LEAD_IN = toTicks(0.75);

/**
 * The script of a visit's last run: from its last restart, without the wait before it or the time after the goal. A
 * restart or a wait can leave something behind, so a cut is made only if what is left plays out just as it did.
 */
export function lastRun(recorded: string, start: () => Play): string {
  const { vocabulary, identity } = start();
  const { steps } = parseScript(recorded, vocabulary);
  const whole = pathOf(steps, start());
  const played = firstTicks(steps, whole.length);
  const restart = played.findLastIndex((step) => 'command' in step && step.command === 'restart');
  // A restart takes the tick that follows its command.
  const last = restart < 0 ? played : withoutTicks(played.slice(restart + 1), 1);
  const playsAlike = (cut: Step[]) => {
    const path = pathOf(cut, start());
    return path.length === ticksIn(cut) && path.every((place, i) => place === whole.at(i - path.length));
  };
  const kept = [withoutWait(last), last].find(playsAlike) ?? played;
  const lines = kept.map((step) => formatStep(step, vocabulary).trim());
  return [`@ map ${identity.map}`, `@ rules ${identity.rules}`, ...lines].join('\n');
}

function pathOf(steps: Step[], play: Play): string[] {
  return Array.from(replay({ recordedWith: [], steps }, play), () => {
    const { x, y, state } = play.trace();
    return `${x} ${y} ${state} ${play.finished}`;
  });
}

function firstTicks(steps: Step[], count: number): Step[] {
  let left = count;
  return steps.flatMap((step): Step[] => {
    if (left === 0) return [];
    const ticks = Math.min(left, ticksOf(step));
    left -= ticks;
    return ['ticks' in step ? { ...step, ticks } : step];
  });
}

/** Takes ticks off the first step. */
function withoutTicks(steps: Step[], count: number): Step[] {
  const [first, ...rest] = steps;
  if (!first || !('ticks' in first)) return steps;
  return first.ticks > count ? [{ ...first, ticks: first.ticks - count }, ...rest] : rest;
}

function withoutWait(steps: Step[]): Step[] {
  const [first] = steps;
  const waits = first && 'frame' in first && first.frame === 0 && first.ticks > LEAD_IN;
  return waits ? withoutTicks(steps, first.ticks - LEAD_IN) : steps;
}
