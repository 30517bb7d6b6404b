import { readFileSync, writeFileSync } from 'node:fs';
import { Library } from '../src/cli/content/library.ts';
import { MANUAL, withLevelTable } from './campaign/table.ts';

writeFileSync(MANUAL, withLevelTable(readFileSync(MANUAL, 'utf8'), new Library('content')));
console.log(`Wrote the table of levels in ${MANUAL}`);
