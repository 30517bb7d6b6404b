// A designer's own files. They are what is kept and shared, so that every version reads the level afresh.

import * as v from 'valibot';
import { hashOf } from '../../core/hash.ts';
import { MEGABYTE } from '../storage/packing.ts';
import { Refusal } from './refusal.ts';

/** The same as the reader's limits, so that nothing is read into memory only to be refused. */
export const MOST = { megabytes: 16, companions: 1000 };

/** Characters. */
export const LONGEST = { fileName: 255, title: 48 };

const FileSchema = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(LONGEST.fileName)),
  text: v.string(),
});

/** The companions are the map's chunks, tilesets and templates. A browser gives their names without their folders. */
export const MapFilesSchema = v.object({
  map: FileSchema,
  companions: v.pipe(v.array(FileSchema), v.maxLength(MOST.companions)),
});

export type MapFiles = v.InferOutput<typeof MapFilesSchema>;
export type TextFile = MapFiles['map'];

/** Files, and the level that they were read as. */
export interface ImportedMap<Level> {
  files: MapFiles;
  level: Level;
  /** For the player to read. */
  title: string;
  digest: string;
}

export const MAP = /\.tm[xj]$/i;
export const COMPANION = /\.(ts[xj]|t[xj])$/i;
/** Tiled also saves any of the three under these. */
export const EITHER = /\.(json|xml)$/i;

export const isTiledName = (name: string): boolean => [MAP, COMPANION, EITHER].some((kind) => kind.test(name));

/** Leaves the map's name out, so that a copy under another name is known for the same level. */
export const digestOf = ({ map, companions }: MapFiles): string => hashOf([map.text, companions]);

export const renamed = (files: MapFiles, name: string): MapFiles => ({ ...files, map: { ...files.map, name } });

/** Reads what was dropped or picked. Pictures and the like are passed over, unless there is nothing else. */
export async function readFiles(given: File[]): Promise<TextFile[]> {
  const known = given.filter(({ name }) => isTiledName(name));
  const files = known.length > 0 ? known : given.slice(0, 1);
  checkAmount(files.map(({ size }) => size));
  return Promise.all(files.map(readFile));
}

function checkAmount(sizes: number[]): void {
  if (sizes.length > MOST.companions + 1 || sizes.reduce((sum, size) => sum + size, 0) > MOST.megabytes * MEGABYTE)
    throw new Refusal('imports.tooLarge', { megabytes: String(MOST.megabytes), files: String(MOST.companions) });
}

async function readFile(file: File): Promise<TextFile> {
  const name = file.name.normalize().slice(-LONGEST.fileName);
  try {
    // A byte-order mark is left in, so that a download gives back the same bytes.
    return { name, text: new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await file.arrayBuffer()) };
  } catch {
    throw new Refusal('imports.notText', { file: legible(name) });
  }
}

/** File systems differ on letter case, and on how an accent is written. */
export const keyOf = (path: string): string =>
  path
    .slice(path.lastIndexOf('/') + 1)
    .normalize()
    .toLowerCase();

export const byKey = (files: TextFile[]) => new Map(files.map((file) => [keyOf(file.name), file]));

/** A map with the companions that it came with, and those of its earlier version that did not come again. */
export function updated(earlier: MapFiles | undefined, { map, companions }: MapFiles): MapFiles {
  const all = [...byKey([...(earlier?.companions ?? []), ...companions]).values()];
  checkAmount([map, ...all].map(({ text }) => text.length));
  return { map, companions: all };
}

/** Finds a file by the last part of a path. A chunk may lead back to the map, even one kept as `name (2).tmx`. */
export function finderOf({ map, companions }: MapFiles): (path: string) => string | undefined {
  const files = byKey([{ ...map, name: map.name.replace(/( \(\d+\))+(?=\.\w+$)/, '') }, map, ...companions]);
  return (path) => files.get(keyOf(path))?.text;
}

/** On one line, short, and without the marks that would turn the text around it backwards. */
export function legible(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  const letters = [...plain.slice(0, LONGEST.title * 2 + 1)];
  return letters.length > LONGEST.title ? `${letters.slice(0, LONGEST.title - 1).join('')}…` : plain;
}

/** As the map names itself, or else as its file is named. */
export const titleOf = (name: string, { map }: MapFiles): string =>
  legible(name) || legible(map.name.replace(/(?<=.)\.\w+$/, '')) || '?';
