// Unpacks Zstandard (RFC 8878). A library would be better, but those in WebAssembly start asynchronously, and fzstd
// cannot be stopped inside a block, where two dozen bytes can ask for gigabytes of copying.

import { Forwards } from './bits.ts';
import { Literals } from './literals.ts';
import { Sequences } from './sequences.ts';

interface Output {
  bytes: Uint8Array;
  /** Reserves the next bytes and gives the index of the first, or throws. Nothing is written without it. */
  claim(count: number): number;
}

const MAGIC = 0xfd2fb528;
const [RAW, REPEATED, COMPRESSED] = [0, 1, 2];

export function unzstd(packed: Uint8Array, output: Output): void {
  const input = new Forwards(packed);
  const checksumBytes = readHeader(input);
  const readers = { literals: new Literals(), sequences: new Sequences() };
  for (let last = false; !last; ) {
    last = input.read(1) === 1;
    const kind = input.read(2);
    const size = input.read(21);
    if (kind === RAW) append(output, input.take(size));
    else if (kind === REPEATED) {
      const start = output.claim(size);
      output.bytes.fill(input.read(8), start, start + size);
    } else if (kind === COMPRESSED) {
      const block = new Forwards(input.take(size));
      expand(readers.literals.read(block), readers.sequences.read(block), output);
    } else throw new Error('a block is of no known kind');
  }
  if (input.take().length !== checksumBytes) throw new Error('it does not end after its last block');
}

/** Passes over the sizes, since the whole output is kept, and gives the length of the checksum that ends the frame. */
function readHeader(input: Forwards): number {
  if (input.read(32) !== MAGIC) throw new Error('it does not begin as zstd does');
  if (input.read(2) !== 0) throw new Error('it needs a dictionary');
  const hasChecksum = input.read(1);
  input.read(2);
  const hasNoWindow = input.read(1);
  const sizeBytes = [hasNoWindow, 2, 4, 8][input.read(2)];
  input.take(sizeBytes + (hasNoWindow ? 0 : 1));
  return hasChecksum ? 4 : 0;
}

const append = (output: Output, bytes: Uint8Array): void => output.bytes.set(bytes, output.claim(bytes.length));

function expand(pool: Uint8Array, sequences: ReturnType<Sequences['read']>, output: Output): void {
  const { bytes } = output;
  let used = 0;
  for (const { literals, distance, copied } of sequences) {
    let place = output.claim(literals + copied);
    if (used + literals > pool.length || distance < 1 || distance > place + literals)
      throw new Error('it copies from nowhere');
    for (let i = 0; i < literals; i++) bytes[place++] = pool[used++];
    // Byte by byte, because a copy may run on into what it has just written.
    for (const end = place + copied; place < end; place++) bytes[place] = bytes[place - distance];
  }
  append(output, pool.subarray(used));
}
