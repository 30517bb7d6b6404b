// A level or a run as the fragment of an address, which no server sees. `docs/sharing.md` describes the format.

import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hashOf } from '../../core/hash.ts';
import { signed } from '../../core/schema.ts';
import { MapFilesSchema } from '../imports/map-files.ts';
import { Refusal } from '../imports/refusal.ts';
import { MEGABYTE, pack, unpack } from '../storage/packing.ts';

const VERSION = 1;
const MARK = '#share=';
const CHECKSUM_LENGTH = 8;

/** Of the fragment, and of its JSON. */
export const LINK_LIMITS = { characters: 60_000, megabytes: 2 };

/** Wrapping and quoting can make a link this many times longer. */
const SWELLING = 2;

/** Map pixels: twice as far out as any piece can be. */
const FURTHEST = 2_000_000;

const pixels = v.pipe(signed, v.minValue(-FURTHEST), v.maxValue(FURTHEST));

const SharedSchema = v.object({
  game: v.picklist(['ascent', 'ashfall']),
  /** A shipped level's id, or a designer's files. */
  level: v.union([v.pipe(v.string(), v.maxLength(100)), MapFilesSchema]),
  at: v.optional(v.object({ x: pixels, y: pixels })),
  /** A script that names its map and rules. */
  run: v.optional(v.string()),
  /** A run to race. The game checks it. */
  ghost: v.optional(v.unknown()),
});

export type Shared = Omit<v.InferOutput<typeof SharedSchema>, 'game'> & { game: string };

/** Base64 in letters and digits alone, since chat programs drop, turn or take as markup every other character. */
const ESCAPES: Record<string, string> = { z: 'z0', '+': 'z1', '/': 'z2', '=': '' };

const toLetters = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replace(/[z+/=]/g, (sign) => ESCAPES[sign]);

const fromLetters = (letters: string): Uint8Array =>
  strToU8(atob(letters.replace(/z([012])/g, (_, digit) => 'z+/'[digit])), true);

const checksumOf = (letters: string): string => hashOf(letters).slice(0, CHECKSUM_LENGTH);

export const tooLarge = () =>
  new Refusal('link.tooLarge', { characters: `${LINK_LIMITS.characters}`, megabytes: `${LINK_LIMITS.megabytes}` });

export const isLink = (fragment: string): boolean => fragment.startsWith(MARK);

/** Puts packed bytes under the header. */
export function sealed(packed: Uint8Array): string {
  const letters = toLetters(packed);
  return `${MARK}${VERSION}x${letters.length}x${checksumOf(letters)}${letters}`;
}

/** Throws a Refusal rather than write what would not be read. */
export function writeLink(shared: Shared): string {
  const { packed, size } = pack(shared);
  if (size > LINK_LIMITS.megabytes * MEGABYTE) throw tooLarge();
  const fragment = sealed(packed);
  if (fragment.length > LINK_LIMITS.characters) throw tooLarge();
  return fragment;
}

/** Length, version, checksum, unpack, validate. Throws a Refusal. */
export function readLink(fragment: string): Shared {
  if (fragment.length > LINK_LIMITS.characters * SWELLING) throw tooLarge();
  const unpacked = unpack(unsealed(fragment), LINK_LIMITS.megabytes * MEGABYTE);
  if ('fault' in unpacked) throw unpacked.fault === 'large' ? tooLarge() : new Refusal('link.altered');
  const { success, output } = v.safeParse(SharedSchema, unpacked.data, { abortEarly: true });
  if (!success) throw new Refusal('link.altered');
  return output;
}

function unsealed(fragment: string): Uint8Array {
  // Line breaks, quoting marks and their like go, as they are or as an address escapes them.
  const clean = fragment.slice(MARK.length).replace(/%[0-9a-f]{2}|[^0-9a-z]/gi, '');
  if (Number(/^\d+(?=x)/.exec(clean)?.[0]) > VERSION) throw new Refusal('link.newer');
  const header = new RegExp(`^${VERSION}x(\\d{1,9})x(\\w{${CHECKSUM_LENGTH}})`).exec(clean);
  if (!header) throw new Refusal(/^\d*(x\d*(x\w{0,7})?)?$/.test(clean) ? 'link.cutOff' : 'link.altered');
  const [{ length: start }, length, checksum] = header;
  if (MARK.length + start + Number(length) > LINK_LIMITS.characters) throw tooLarge();
  // Whatever follows, such as the rest of a sentence, is no part of it.
  const letters = clean.slice(start, start + Number(length));
  if (letters.length < Number(length)) throw new Refusal('link.cutOff');
  if (checksumOf(letters) !== checksum) throw new Refusal('link.altered');
  try {
    return fromLetters(letters);
  } catch {
    throw new Refusal('link.altered');
  }
}

/** The address of a game's page, beside this one, with a fragment. */
export const addressOf = (game: string, fragment: string): string =>
  new URL(`../${game}/${fragment}`, location.href).href;
