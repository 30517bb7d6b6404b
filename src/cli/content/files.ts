// Reads and writes files that people edit, and names the file in whatever goes wrong.

import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { parse as parseToml, TomlError } from 'smol-toml';
import type * as v from 'valibot';
import { ScriptError } from '../../core/script.ts';
import { check } from '../../tiled/check.ts';
import { LIMITS, MEGABYTE } from '../../tiled/limits.ts';
import { MapError } from '../../tiled/map.ts';
import type { LoadFile } from '../../tiled/references.ts';
import { BadInput } from '../bad-input.ts';

const UNREADABLE = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission to read it was denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'this is not UTF-8 text; save it as UTF-8',
};

const UNWRITABLE = {
  ENOENT: 'its folder does not exist',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission to write it was denied',
};

function faultAt(path: string, error: unknown, causes: Record<string, string>): BadInput {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new BadInput(`${path}: ${causes[code] ?? message}`);
}

export function readText(path: string): string {
  try {
    if (statSync(path).size > LIMITS.megabytes * MEGABYTE) throw new Error(`it is larger than ${LIMITS.megabytes} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw faultAt(path, error, UNREADABLE);
  }
}

/** Tiled's maps, tilesets and templates. */
const TILED_FILE = /\.(tm[xj]|ts[xj]|t[xj])$/i;

function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) => (existsSync(path) ? realpathSync.native(path) : undefined));
  return first !== undefined && first === second;
}

/** Refuses a place for a result before the long work, and not after it. A slip must not cost a designer their map. */
export function checkOutput(path: string, inputs: string[]): void {
  if (path === '') throw new BadInput('--out: the name is empty');
  if (!existsSync(dirname(path))) throw new BadInput(`${path}: ${UNWRITABLE.ENOENT}`);
  if (!existsSync(path)) return;
  if (statSync(path).isDirectory()) throw new BadInput(`${path}: ${UNWRITABLE.EISDIR}`);
  if (TILED_FILE.test(path) || inputs.some((input) => isSameFile(input, path)))
    throw new BadInput(`${path}: --out would write over this map or route; give another name`);
}

export function writeText(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw faultAt(path, error, UNWRITABLE);
  }
}

/** Gives a map the templates and tilesets that it refers to. */
export const filesBeside =
  (map: string): LoadFile =>
  (reference) => {
    const path = isAbsolute(reference) ? reference : join(dirname(map), reference);
    if (!existsSync(path)) return undefined;
    // A device or a pipe might never end.
    if (!statSync(path).isFile()) throw new BadInput('this is not a plain file');
    return readText(path);
  };

/** Runs work that reads a file's content, and puts the file's name before any fault that it finds there. */
export function blaming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof MapError || error instanceof ScriptError) throw new BadInput(`${path}: ${error.message}`);
    if (error instanceof TomlError) throw new BadInput(`${path}: line ${error.line}: ${error.message.split('\n')[0]}`);
    throw error;
  }
}

export const readData = <Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> =>
  blaming(path, () => check(schema, parseToml(readText(path)), 'the data'));
