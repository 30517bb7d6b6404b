// A kept level as it is stored, and the rules for adding one. `docs/sharing.md` describes the format.

import * as v from 'valibot';
import { MEGABYTE, pack, unpack } from '../storage/packing.ts';
import { digestOf, type ImportedMap, LONGEST, type MapFiles, MapFilesSchema, MOST, renamed } from './map-files.ts';
import { Refusal } from './refusal.ts';

const VERSION = 1;

/** For each game. Megabytes are counted packed. */
export const ROOM = { levels: 200, megabytes: 20 };

/** JSON may write a character of a map as two. */
const LARGEST_UNPACKED = 3 * MOST.megabytes * MEGABYTE;

/** Every version has these fields, and whatever a record holds it can be listed and removed. */
export const EntrySchema = v.object({
  /** The map's file name, and the record's key. */
  file: v.string(),
  version: v.fallback(v.number(), 0),
  title: v.fallback(v.string(), '?'),
  digest: v.fallback(v.string(), ''),
  keptAt: v.fallback(v.number(), 0),
  packed: v.fallback(v.instance(Uint8Array<ArrayBufferLike>), new Uint8Array()),
});

export type Entry = v.InferOutput<typeof EntrySchema>;

export function entryOf({ files, title, digest }: Omit<ImportedMap<unknown>, 'level'>, keptAt: number): Entry {
  return { file: files.map.name, version: VERSION, title, digest, keptAt, packed: pack(files).packed };
}

/** Throws a Refusal if they cannot be had whole. */
export function filesOf({ file, version, digest, packed }: Entry): MapFiles {
  if (version > VERSION) throw new Refusal('imports.newer');
  const unpacked = unpack(packed, LARGEST_UNPACKED);
  const files = 'data' in unpacked ? unpacked.data : undefined;
  if (!v.is(MapFilesSchema, files) || digestOf(files) !== digest) throw new Refusal('imports.damaged');
  return renamed(files, file);
}

/**
 * The file name under which a level would cost nobody another. With `replacing` it may take the place of the level of
 * its name, unless that is a later version's.
 */
export function freeName({ file, digest }: Pick<Entry, 'file' | 'digest'>, kept: Entry[], replacing = false): string {
  const givesWay = (other: Entry) => other.version <= VERSION && (replacing || other.digest === digest);
  const taken = new Set(kept.filter((other) => !givesWay(other)).map((other) => other.file));
  let name = file;
  for (let copy = 2; taken.has(name); copy++)
    name = file.replace(/(\.\w{1,9})?$/, ` (${copy})$1`).slice(-LONGEST.fileName);
  return name;
}

/** The entry as it should be stored beside some others; undefined if there is no room. */
export function admitted(entry: Entry, kept: Entry[], replacing: boolean): Entry | undefined {
  const file = freeName(entry, kept, replacing);
  const all = [entry, ...kept.filter((other) => other.file !== file)];
  const bytes = all.reduce((sum, { packed }) => sum + packed.length, 0);
  return all.length <= ROOM.levels && bytes <= ROOM.megabytes * MEGABYTE ? { ...entry, file } : undefined;
}
