import { windowText } from '../../src/ascent/solver/report.ts';
import type { Library } from '../../src/cli/content/library.ts';
import { secondsText } from '../../src/cli/solving.ts';
import { surveyCampaign } from './survey.ts';

export const MANUAL = 'docs/ascent.md';

const HEAD = '| | Level | Idea | Shape | Quickest | Window |\n|---|---|---|---|---|---|\n';

/** The manual, with the rows under the table's head made anew. */
export function withLevelTable(manual: string, library: Library): string {
  const rows = surveyCampaign(library).map(({ level, idea, ticks, window, tall, turns, forks }) => {
    const shape = Object.entries({ tall, turns, forks }).flatMap(([word, holds]) => (holds ? word : []));
    const cells = [level.number, level.name, idea, shape.join(', '), secondsText(ticks.fast), windowText(window)];
    return `| ${cells.join(' | ')} |\n`;
  });
  const [before, after] = manual.split(HEAD);
  return before + HEAD + rows.join('') + after.replace(/^(\|.*\n)*/, '');
}
