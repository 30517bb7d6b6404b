import { mapProperties } from '../../tiled/common-classes.ts';
import { blaming } from '../content/files.ts';
import type { Library } from '../content/library.ts';

export function levels(library: Library, { json }: { json?: boolean }): void {
  const list = library
    .levels()
    .map(({ id, game, path }) => ({ id, game, name: blaming(path, () => mapProperties(library.map(id).map)).name }));
  if (json) console.log(JSON.stringify(list));
  else for (const { id, name } of list) console.log(`${id.padEnd(24)}${name}`);
}
