import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Play } from '../../core/play.ts';
import { replay, resultOf } from '../../core/replay.ts';
import { parseScript, type Script } from '../../core/script.ts';
import { BadInput } from '../bad-input.ts';
import { blaming, readText } from '../content/files.ts';
import type { Library } from '../content/library.ts';

/** Characters. One write for each line would cost more than the simulation does. */
const BATCH = 65_536;

export async function run(
  library: Library,
  level: string,
  options: { inputs: string; trace?: boolean },
): Promise<void> {
  const play = library.open(level);
  const ticks = blaming(options.inputs, () => replay(readScript(options.inputs, play), play));
  await pipeline(Readable.from(report(ticks, play, options.trace === true)), process.stdout, { end: false });
}

function readScript(path: string, { vocabulary }: Play): Script {
  const text = readText(path);
  try {
    return parseScript(text, vocabulary);
  } catch (error) {
    if (!path.endsWith('.route')) throw error;
    throw new BadInput(`${path}: ${(error as Error).message}. If this is a route, "bot LEVEL --route FILE" plays it`);
  }
}

function* report(ticks: Iterable<void>, play: Play, trace: boolean): Generator<string> {
  let text = '';
  for (const _ of ticks) {
    if (trace) text += `${JSON.stringify(play.trace())}\n`;
    if (text.length < BATCH) continue;
    yield text;
    text = '';
  }
  yield `${text}${JSON.stringify(resultOf(play))}\n`;
}
