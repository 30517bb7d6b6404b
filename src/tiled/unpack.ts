import { Gunzip, Unzlib } from 'fflate';
import { unzstd } from './zstd/frame.ts';

/** Bytes. Deflate packs at most 1032 to 1, so no more than about 4 MB is made between two checks of the size. */
const SIP = 4096;

/** Gzip files may follow one another, and even an empty one is slow to start. Tiled writes one. */
function refuseAnother(): never {
  throw new Error('it holds more than one gzip file');
}

/** Fills `into` from its start, and gives the count of bytes. Throws as soon as they do not fit, or make no sense. */
export function unpack(packed: Uint8Array, compression: 'gzip' | 'zlib' | 'zstd', into: Uint8Array): number {
  let length = 0;
  const claim = (count: number): number => {
    if (length + count > into.length) throw new Error('it unpacks to more cells than the layer has');
    length += count;
    return length - count;
  };
  if (compression === 'zstd') unzstd(packed, { bytes: into, claim });
  else {
    const stream = new (compression === 'gzip' ? Gunzip : Unzlib)((bytes) => into.set(bytes, claim(bytes.length)));
    if (stream instanceof Gunzip) stream.onmember = refuseAnother;
    for (let i = 0; i < packed.length; i += SIP) stream.push(packed.subarray(i, i + SIP), i + SIP >= packed.length);
  }
  return length;
}
