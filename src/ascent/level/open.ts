// The page's way to the reader. It is downloaded when a player first opens a map.

import { mapProperties } from '../../tiled/common-classes.ts';
import { readMap } from '../../tiled/read.ts';
import type { LoadFile } from '../../tiled/references.ts';
import { readLevel } from './read.ts';
import type { Tuning } from './tuning.ts';

export function openMap(text: string, loadFile: LoadFile, tuning: Tuning) {
  const map = readMap(text, loadFile);
  const { game } = mapProperties(map);
  return game === 'ascent' ? { level: readLevel(map, tuning) } : { game };
}
