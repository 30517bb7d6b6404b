import { readFileSync, writeFileSync } from 'node:fs';
import { Library } from '../src/cli/content/library.ts';
import { TABLES } from './campaign/tables.ts';

for (const [manual, fill] of Object.entries(TABLES)) {
  writeFileSync(manual, fill(readFileSync(manual, 'utf8'), new Library('content')));
  console.log(`Wrote the tables in ${manual}`);
}
