// Plain data as deflated JSON: the form in which levels are kept, and in which links carry them.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

export const MEGABYTE = 1_048_576;

/** Bytes. Deflate packs at most 1032 to 1, so no more than about 1 MB is made between two checks of the size. */
const SIP = 1024;

/** `size` is in bytes, before packing. */
export function pack(data: unknown): { packed: Uint8Array; size: number } {
  const json = strToU8(JSON.stringify(data));
  return { packed: deflateSync(json), size: json.length };
}

/** Stops as soon as there are more than `largest` bytes. */
export function unpack(packed: Uint8Array, largest: number): { data: unknown } | { fault: 'large' | 'damaged' } {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let i = 0; i < packed.length; i += SIP) {
      stream.push(packed.subarray(i, i + SIP), i + SIP >= packed.length);
      if (size > largest) return { fault: 'large' };
    }
    return { data: JSON.parse(strFromU8(joined(parts, size))) };
  } catch {
    return { fault: 'damaged' };
  }
}

function joined(parts: Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
