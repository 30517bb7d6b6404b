import { readLevel } from '../../ascent/level/read.ts';
import { checkLevel } from '../../ascent/level/rules/check.ts';
import { brokenRules } from '../../ashfall/bot/ways/check.ts';
import { blaming } from '../content/files.ts';
import type { Library } from '../content/library.ts';
import { surveyOf } from '../ways.ts';

function checkAscent(library: Library, level: string) {
  const { path, map } = library.map(level);
  const rules = library.ascentRules();
  const broken = blaming(path, () => checkLevel(map, rules));
  // The rules read a draft of the level, which the game may still refuse.
  if (broken.length === 0) blaming(path, () => readLevel(map, rules));
  return broken;
}

export function check(library: Library, level: string): void {
  const survey = surveyOf(library, level);
  const broken = survey ? brokenRules(survey) : checkAscent(library, level);
  for (const { rule, object, problem } of broken) console.log(`${level}: ${rule}: ${object} ${problem}`);
  if (broken.length > 0) process.exitCode = 1;
  else console.log(`${level}: every level rule holds`);
}
