import type { Library } from '../content/library.ts';

export function levels(library: Library, { json }: { json?: boolean }): void {
  const list = library.levels().map(({ id, game }) => ({ id, game, name: library.open(id).course.level.name }));
  if (json) console.log(JSON.stringify(list));
  else for (const { id, name } of list) console.log(`${id.padEnd(24)}${name}`);
}
