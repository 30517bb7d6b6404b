import { hashOf } from './hash.ts';
import type { InputFrame } from './input.ts';
import type { Play } from './play.ts';
import { formatStep, type Script, ScriptError, type Step } from './script.ts';

/** Drives a game and writes down what it was given. */
export class Recorder {
  private readonly steps: Step[] = [];

  constructor(private readonly play: Play) {}

  step(frame: InputFrame): void {
    const last = this.steps.at(-1);
    if (last && 'frame' in last && last.frame === frame) last.ticks++;
    else this.steps.push({ ticks: 1, frame });
    this.play.step(frame);
  }

  command(command: string): void {
    this.steps.push({ command });
    this.play.command(command);
  }

  /** Of a script that plays the same. */
  get lines(): string[] {
    return this.steps.map((step) => formatStep(step, this.play.vocabulary));
  }

  /** A script that names the map and the rules it was played under. */
  toText(): string {
    const { identity } = this.play;
    return [`@ map ${identity.map}`, `@ rules ${identity.rules}`, ...this.lines, ''].join('\n');
  }
}

const MISMATCH = {
  map: 'this replay was recorded on another level, or on another version of this one',
  rules: 'this replay was recorded under other rules or tuning',
};

/**
 * Plays a script, pausing after each tick, until it ends or the goal is reached with no restart to follow. Throws a
 * ScriptError at once if it was recorded under other conditions.
 */
export function replay(script: Script, play: Play): Generator<void> {
  for (const { key, hash, line } of script.recordedWith) {
    if (hash !== play.identity[key])
      throw new ScriptError(line, `${MISMATCH[key]}; delete this line to play its inputs anyway`);
  }
  return playSteps(script, play);
}

function* playSteps(script: Script, play: Play): Generator<void> {
  const lastCommand = script.steps.findLastIndex((step) => 'command' in step);
  for (const [index, step] of script.steps.entries()) {
    if ('command' in step) play.command(step.command);
    else {
      for (let tick = 0; tick < step.ticks; tick++) {
        if (play.finished && index > lastCommand) return;
        play.step(step.frame);
        yield;
      }
    }
  }
}

export interface Result {
  outcome: 'goal' | 'running';
  ticks: number;
  deaths: number;
  hash: string;
}

export const resultOf = (play: Play): Result => ({
  outcome: play.finished ? 'goal' : 'running',
  ticks: play.trace().tick,
  deaths: play.deaths,
  hash: hashOf(play.state),
});

export function playToEnd(script: Script, play: Play): Result {
  for (const _ of replay(script, play));
  return resultOf(play);
}
