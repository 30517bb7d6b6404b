// The page's way to the reader. It is downloaded when a player first opens a map.

import { mapProperties } from '../../tiled/common-classes.ts';
import { readMap } from '../../tiled/read.ts';
import type { LoadFile } from '../../tiled/references.ts';
import { readLevel } from './read.ts';
import type { Rules } from './rules/rules.ts';

export function openMap(text: string, loadFile: LoadFile, rules: Rules) {
  const map = readMap(text, loadFile);
  const { game } = mapProperties(map);
  return game === 'ashfall' ? { level: readLevel(map, rules) } : { game };
}
