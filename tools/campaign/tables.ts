import { windowText } from '../../src/ascent/solver/report.ts';
import type { Library } from '../../src/cli/content/library.ts';
import { secondsText } from '../../src/cli/solving.ts';
import { withEconomyTables } from './economy.ts';
import { withRows } from './markdown.ts';
import { surveyCampaign } from './survey.ts';

function withLevelTable(manual: string, library: Library): string {
  const rows = surveyCampaign(library).map(({ level, idea, ticks, window, tall, turns, forks }) => {
    const shape = Object.entries({ tall, turns, forks }).flatMap(([word, holds]) => (holds ? word : []));
    return [level.number, level.name, idea, shape.join(', '), secondsText(ticks.fast), windowText(window)];
  });
  return withRows(manual, ['', 'Level', 'Idea', 'Shape', 'Quickest', 'Window'], rows);
}

/** For each manual that has generated tables, what brings its text up to date. */
export const TABLES = { 'docs/ascent.md': withLevelTable, 'docs/ashfall.md': withEconomyTables };
