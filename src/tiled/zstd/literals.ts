// A block's literals: the bytes that are not copies of earlier ones.

import { Backwards, Forwards, highestBit } from './bits.ts';
import { readTable, StateReader } from './states.ts';

const [RAW, REPEATED, CODED] = [0, 1, 2];
const LONGEST_CODE = 11;
const MOST_SYMBOLS = 256;

/** Huffman's codes, looked up by the next `longest` bits. */
interface Codes {
  longest: number;
  symbols: Uint8Array;
  lengths: Uint8Array;
}

export class Literals {
  /** A block may use the codes of the one before. */
  private codes: Codes | undefined;

  read(input: Forwards): Uint8Array {
    const kind = input.read(2);
    if (kind === RAW || kind === REPEATED) {
      const count = input.read(1) === 0 ? input.read(5) : input.read(input.read(1) === 0 ? 12 : 20);
      return kind === RAW ? input.take(count) : new Uint8Array(count).fill(input.read(8));
    }
    const format = input.read(2);
    const sizeBits = [10, 10, 14, 18][format];
    const literals = new Uint8Array(input.read(sizeBits));
    const coded = new Forwards(input.take(input.read(sizeBits)));
    if (kind === CODED) this.codes = codesOf(readWeights(coded));
    if (!this.codes) throw new Error('a block has no codes');
    // The sizes of all the streams but the last, of which there are one or four.
    const sizes = format === 0 ? [] : [coded.read(16), coded.read(16), coded.read(16)];
    const share = Math.ceil(literals.length / (sizes.length + 1));
    for (let i = 0; i <= sizes.length; i++)
      decode(new Backwards(coded.take(sizes.at(i))), this.codes, literals.subarray(i * share, (i + 1) * share));
    return literals;
  }
}

function decode(stream: Backwards, { longest, symbols, lengths }: Codes, into: Uint8Array): void {
  for (let i = 0; i < into.length; i++) {
    const code = stream.peek(longest);
    into[i] = symbols[code];
    stream.left -= lengths[code];
  }
  stream.finish();
}

function readWeights(input: Forwards): number[] {
  const header = input.read(8);
  if (header >= 128) {
    const count = header - 127;
    return [...input.take(Math.ceil(count / 2))].flatMap((pair) => [pair >> 4, pair & 15]).slice(0, count);
  }
  const coded = new Forwards(input.take(header));
  const table = readTable(coded, { accuracy: 6, symbols: LONGEST_CODE + 2 });
  const stream = new Backwards(coded.take());
  const readers = [new StateReader(table, stream), new StateReader(table, stream)];
  const weights: number[] = [];
  while (stream.left >= 0 && weights.length < MOST_SYMBOLS) {
    const reader = readers[weights.length % 2];
    weights.push(reader.symbol);
    reader.advance();
  }
  return [...weights, readers[weights.length % 2].symbol];
}

/** The last symbol's weight is not written: it is whatever fills the table. */
function codesOf(written: number[]): Codes {
  const total = written.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
  const longest = highestBit(total) + 1;
  const rest = (1 << longest) - total;
  if (total === 0 || longest > LONGEST_CODE || rest & (rest - 1) || written.length >= MOST_SYMBOLS)
    throw new Error('its codes do not add up');
  const weights = [...written, highestBit(rest) + 1];
  const codes = { longest, symbols: new Uint8Array(1 << longest), lengths: new Uint8Array(1 << longest) };
  let place = 0;
  for (let weight = 1; weight <= longest; weight++) {
    for (let symbol = weights.indexOf(weight); symbol >= 0; symbol = weights.indexOf(weight, symbol + 1)) {
      const end = place + (1 << (weight - 1));
      codes.symbols.fill(symbol, place, end);
      codes.lengths.fill(longest + 1 - weight, place, end);
      place = end;
    }
  }
  return codes;
}
