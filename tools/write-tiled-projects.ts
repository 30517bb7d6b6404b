import { writeFileSync } from 'node:fs';
import { Library } from '../src/cli/content/library.ts';
import { tiledProjects } from './tiled/project.ts';

for (const { path, project } of tiledProjects(new Library('content'))) {
  writeFileSync(path, `${JSON.stringify(project, undefined, 4)}\n`);
  console.log(`Wrote ${path}`);
}
