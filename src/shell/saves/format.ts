// A save as text, the same in storage and in an exported file. `docs/saves.md` describes it.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';

/** How one game's saves are checked and brought up to date. */
export interface SaveFormat<Data> {
  game: string;
  /** Pure functions: the first takes version 1 to 2, and so on. The present version is one more than their number. */
  migrations: readonly ((data: unknown) => unknown)[];
  schema: v.GenericSchema<unknown, Data>;
}

export type Unreadable = 'damaged' | 'newer' | 'foreign';

export type Decoded<Data> = { data: Data; savedAt: number } | { fault: Unreadable };

const HEADING = 'ashfall-ascent-save';

/** Characters of text, and bytes once unpacked. */
export const LONGEST_SAVE = 256 * 1024;
const LARGEST_UNPACKED = 2 * 1024 * 1024;

/** Bytes. Deflating would be most of the time that a save takes, so it is kept for one that might not fit without. */
const LARGEST_PLAIN = 128 * 1024;

/** The version is inside the payload, where the checksum covers it. */
const Payload = v.object({
  game: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  data: v.unknown(),
});

export const encodeSave = <Data>(format: SaveFormat<Data>, data: Data, savedAt: number): string =>
  encodeJson(format, JSON.stringify(data), savedAt);

/** For data that is JSON already. */
export function encodeJson({ game, migrations }: SaveFormat<unknown>, json: string, savedAt: number): string {
  const bytes = strToU8(`{"game":"${game}","version":${migrations.length + 1},"savedAt":${savedAt},"data":${json}}`);
  const payload = gzipSync(bytes, { mtime: 0, level: bytes.length > LARGEST_PLAIN ? 6 : 0 });
  return `${HEADING}\n${bytesToHex(sha256(payload))}\n${toBase64(payload)}\n`;
}

/** The browser's own, where it has one, is many times quicker. */
const toBase64 = (bytes: Uint8Array & { toBase64?(): string }): string =>
  bytes.toBase64?.() ?? btoa(strFromU8(bytes, true));

/** Whether a save is small enough to be read back. UTF-8 takes up to three bytes for one unit of a string. */
export const isWithinLimits = (json: string, text: string): boolean =>
  text.length <= LONGEST_SAVE && 3 * json.length < LARGEST_UNPACKED;

/** Checksum, refuse what is newer, migrate, validate. */
export function decodeSave<Data>({ game, migrations, schema }: SaveFormat<Data>, text: string): Decoded<Data> {
  try {
    const payload = v.parse(Payload, unpack(text));
    if (payload.game !== game) return { fault: 'foreign' };
    if (payload.version > migrations.length + 1) return { fault: 'newer' };
    const migrated = migrations.slice(payload.version - 1).reduce((data, migrate) => migrate(data), payload.data);
    return { data: v.parse(schema, migrated), savedAt: payload.savedAt };
  } catch {
    return { fault: 'damaged' };
  }
}

function unpack(text: string): unknown {
  if (text.length > LONGEST_SAVE) throw new Error('too long');
  // Editors and mail change line ends and wrap long lines, so any white space parts the fields.
  const [heading, checksum, ...base64] = text.trim().split(/\s+/);
  const payload = strToU8(atob(base64.join('')), true);
  if (heading !== HEADING || checksum !== bytesToHex(sha256(payload))) throw new Error('altered');
  // A gzip ends with its unpacked size. No more than that is made, so a false one only cuts the JSON short.
  const size = new DataView(payload.slice(-4).buffer).getUint32(0, true);
  if (size > LARGEST_UNPACKED) throw new Error('too large');
  return JSON.parse(strFromU8(gunzipSync(payload, { out: new Uint8Array(size) })));
}
