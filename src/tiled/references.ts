// The files that a map refers to. Each is read once, and only when something is inherited from it.

import { check } from './check.ts';
import { type ObjectData, TemplateSchema, type TilesetEntry, TilesetSchema } from './document.ts';
import type { Budget } from './limits.ts';
import { MapError, quote, within } from './map.ts';
import { parseFile } from './parse.ts';
import { ID_BITS, type Tile, Tileset } from './tileset.ts';
import type { FileKind } from './tmx.ts';

/**
 * Gives the text of a file, or undefined if there is none; the message of an error that it throws is passed on as the
 * cause. The path has forward slashes, and starts from the map's folder unless the map gave it in full.
 */
export type LoadFile = (path: string) => string | undefined;

/** Finds the tile that an id stands for in one file. Throws a MapError at `place` if it cannot. */
export type FindTile = (gid: number, place: string) => Tile;

export interface Template {
  label: string;
  object: ObjectData;
  findTile: FindTile;
}

export class References {
  private readonly templates = new Map<string, Template>();
  private readonly tilesets = new Map<string, Tileset>();

  constructor(
    private readonly load: LoadFile,
    private readonly budget: Budget,
  ) {}

  template(reference: string, from: string): Template {
    return remember(this.templates, resolve(from, reference), (path) => {
      const label = `template ${quote(path)}`;
      const { object, tilesets } = check(TemplateSchema, this.read(path, 'template', label), label);
      // With this, and the same rule for tilesets, no chain is longer than map, template, tileset, and none is a cycle.
      if (object.template) throw new MapError(label, 'a template cannot be made from another template');
      return { label, object, findTile: this.tilesOf(tilesets, path) };
    });
  }

  /** @param file The path of the file that lists the entries; empty for the map. */
  tilesOf(entries: TilesetEntry[], file: string): FindTile {
    const sorted = entries.toSorted((a, b) => a.firstgid - b.firstgid);
    const opened = new Map<TilesetEntry, Tileset>();
    return (gid, place) =>
      within(place, () => {
        const id = gid & ID_BITS;
        const entry = sorted.findLast(({ firstgid }) => firstgid <= id);
        if (!entry) throw new MapError(`tile ${id}`, 'it is in none of the tilesets');
        return remember(opened, entry, () => this.tileset(entry, file)).tile(id - entry.firstgid);
      });
  }

  private tileset(entry: TilesetEntry, file: string): Tileset {
    const open = (data: unknown, label: string) => new Tileset(check(TilesetSchema, data, label), label);
    if (entry.source === undefined)
      return open(entry, `tileset ${quote(typeof entry.name === 'string' ? entry.name : '')}`);
    return remember(this.tilesets, resolve(file, entry.source), (path) => {
      const label = `tileset ${quote(path)}`;
      return open(this.read(path, 'tileset', label), label);
    });
  }

  private read(path: string, kind: FileKind, label: string): unknown {
    const text = this.text(path, label);
    return within(label, () => parseFile(text, kind, this.budget));
  }

  text(path: string, label: string): string {
    this.budget.spend('files', 1, label);
    const text = this.textOf(path, label);
    if (text === undefined) throw new MapError(label, 'the file is missing');
    return text;
  }

  private textOf(path: string, label: string): string | undefined {
    if (path.startsWith('//'))
      throw new MapError(label, 'files on other computers are not read; copy it beside the map');
    try {
      // An accent can be written as one character or as two, and macOS chooses differently from the rest.
      return this.load(path) ?? this.load(path.normalize('NFC')) ?? this.load(path.normalize('NFD'));
    } catch (error) {
      throw new MapError(label, (error as Error).message);
    }
  }
}

export function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  const value = known.get(key) ?? make(key);
  known.set(key, value);
  return value;
}

/** The path of a file that `from` refers to, with no `.` and with `..` only at its start. */
export function resolve(from: string, reference: string): string {
  const path = reference.replaceAll('\\', '/');
  if (/^(\/|[a-z]+:)/i.test(path)) return path;
  const parts = from.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}
