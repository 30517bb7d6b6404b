import { CLASSES } from '../../src/ascent/level/classes.ts';
import { readMap } from '../../src/tiled/read.ts';
import { saved, savedAll } from './tiled-files.ts';

/** The objects of a map given as text, or as data to save as TMX, beside some other files. */
export function objectsOf(map, files = {}) {
  const texts = savedAll(files);
  return [...readMap(typeof map === 'string' ? map : saved('map.tmx', map), (path) => texts[path]).objects(CLASSES)];
}

/** Left, top, right and bottom, in map pixels. */
export function edgesOf({ corners }) {
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}
