// Tells which of some files is the map to play. The reader may not have been downloaded, so this only glances at them.

import { byKey, COMPANION, EITHER, keyOf, MAP, type MapFiles, type TextFile } from './map-files.ts';
import { Refusal } from './refusal.ts';

function isCompanion({ name, text }: TextFile): boolean {
  if (!EITHER.test(name)) return COMPANION.test(name);
  // A map may have a tileset inside it, but only a map has layers.
  return /"type"\s*:\s*"(tileset|template)"|<(tileset|template)\b/.test(text) && !/"layers"\s*:|<map\b/.test(text);
}

/** The names of the files that a map's exits lead to, as XML or JSON writes them. */
function leadsTo({ text }: TextFile): string[] {
  const exits = text.matchAll(/name"?\s*[=:]\s*"\s*to\s*"[^{}<>]{0,200}?value"?\s*[=:]\s*"([^"]{0,1000})"/gi);
  return Array.from(exits, ([, path]) => keyOf(path.trim().replaceAll('\\', '/').replaceAll('&amp;', '&')));
}

/** Of an area's maps, the one that no exit leads to; or if a loop leads back to that, the one with the spawn. */
function firstOf(maps: TextFile[]): TextFile | undefined {
  if (maps.length <= 1) return maps.at(0);
  const chunks = new Set(maps.flatMap(leadsTo));
  const loose = maps.filter(({ name }) => !chunks.has(keyOf(name)));
  const spawning = maps.filter(({ text }) => /(type|class)"?\s*[=:]\s*"spawn"/i.test(text));
  const [first, second] = new Set([...loose, ...spawning]);
  if (!first || second) throw new Refusal('imports.severalMaps');
  return first;
}

/** Whether each is a new version of one of an area's chunks, or is led to from one of those. */
function areChunksOf({ map, companions }: MapFiles, maps: TextFile[]): boolean {
  const known = byKey(companions);
  const anyKnown = maps.some(({ name }) => known.has(keyOf(name)));
  const chunks = new Set([...known.keys(), ...(anyKnown ? maps.flatMap(leadsTo) : [])]);
  return maps.every(({ name }) => chunks.has(keyOf(name)) && keyOf(name) !== keyOf(map.name));
}

/**
 * The map to start from, if there is one, and its companions. Stray JSON beside a TMX or TMJ is neither. There is no
 * such map if all that came are chunks of the area being played.
 */
export function sortFiles(files: TextFile[], playing?: MapFiles): { map?: TextFile; companions: TextFile[] } {
  const named = files.filter(({ name }) => MAP.test(name));
  const maps = named.length > 0 ? named : files.filter((file) => !isCompanion(file));
  const map = playing && areChunksOf(playing, maps) ? undefined : firstOf(maps);
  return { map, companions: files.filter((file) => file !== map && (isCompanion(file) || maps.includes(file))) };
}
