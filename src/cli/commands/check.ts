import { readLevel } from '../../ascent/level/read.ts';
import { checkLevel } from '../../ascent/level/rules/check.ts';
import { blaming } from '../content/files.ts';
import type { Library } from '../content/library.ts';
import { ascentMap } from '../solving.ts';

export function check(library: Library, level: string): void {
  const { path, map } = ascentMap(library, level);
  const rules = library.ascentRules();
  const broken = blaming(path, () => checkLevel(map, rules));
  for (const { rule, object, problem } of broken) console.log(`${level}: ${rule}: ${object} ${problem}`);
  if (broken.length > 0) process.exitCode = 1;
  else {
    // The rules read a draft of the level, which the game may still refuse.
    blaming(path, () => readLevel(map, rules));
    console.log(`${level}: every level rule holds`);
  }
}
