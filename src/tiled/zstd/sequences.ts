// A block's sequences. Each says: take so many literals, then copy so many bytes from so far back.

import { Backwards, type Forwards } from './bits.ts';
import { readTable, StateReader, type StateTable, tableOf } from './states.ts';

export interface Sequence {
  literals: number;
  distance: number;
  copied: number;
}

const times = (count: number, value: number): number[] => new Array(count).fill(value);

/** A code stands for a range of lengths, and its extra bits choose among them. The ranges follow one another. */
function lengthCodes(shortest: number, extraBits: number[]) {
  let next = shortest;
  return extraBits.map((bits) => {
    next += 1 << bits;
    return { bits, base: next - (1 << bits) };
  });
}

const LONG_CODES = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const LITERAL_CODES = lengthCodes(0, [...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, ...LONG_CODES]);
const COPY_CODES = lengthCodes(3, [...times(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...LONG_CODES]);

/** For the count of literals, the distance and the count copied: the bounds on a table, and the standard one. */
const FIELDS = [
  {
    accuracy: 9,
    symbols: LITERAL_CODES.length,
    standard: tableOf([4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)]),
  },
  { accuracy: 8, symbols: 31, standard: tableOf([...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)]) },
  {
    accuracy: 9,
    symbols: COPY_CODES.length,
    standard: tableOf([1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)]),
  },
];

const [STANDARD, ONE_SYMBOL, WRITTEN] = [0, 1, 2];

export class Sequences {
  /** A block may use the tables of the one before. */
  private tables: StateTable[] = [];
  /** The last three distances, which can be named in fewer bits. */
  private readonly recent = [1, 4, 8];

  *read(input: Forwards): Generator<Sequence> {
    const count = readCount(input);
    if (count === 0) return;
    const modes = input.read(8);
    this.tables = FIELDS.map((_, field) => this.tableFor(field, (modes >> (6 - 2 * field)) & 3, input));
    const stream = new Backwards(input.take());
    const [literalCode, distanceCode, copyCode] = this.tables.map((table) => new StateReader(table, stream));
    const lengthOf = ({ base, bits }: { base: number; bits: number }) => base + stream.read(bits);
    for (let left = count - 1; left >= 0; left--) {
      const written = (1 << distanceCode.symbol) + stream.read(distanceCode.symbol);
      const copied = lengthOf(COPY_CODES[copyCode.symbol]);
      const literals = lengthOf(LITERAL_CODES[literalCode.symbol]);
      yield { literals, copied, distance: this.distanceOf(written, literals) };
      if (left > 0) for (const reader of [literalCode, copyCode, distanceCode]) reader.advance();
    }
    stream.finish();
  }

  private tableFor(field: number, mode: number, input: Forwards): StateTable {
    if (mode === STANDARD) return FIELDS[field].standard;
    if (mode === WRITTEN) return readTable(input, FIELDS[field]);
    const table = mode === ONE_SYMBOL ? [{ symbol: input.read(8), bits: 0, base: 0 }] : this.tables.at(field);
    if (!table || table[0].symbol >= FIELDS[field].symbols) throw new Error('a block has no usable table');
    return table;
  }

  /** 1 to 3 name a recent distance, one further along if no literals came first; past the third is the latest less 1. */
  private distanceOf(written: number, literals: number): number {
    const { recent } = this;
    const index = written > 3 ? 3 : written - (literals > 0 ? 1 : 0);
    const distance = written > 3 ? written - 3 : (recent.at(index) ?? recent[0] - 1);
    for (let i = Math.min(index, 2); i > 0; i--) recent[i] = recent[i - 1];
    recent[0] = distance;
    return distance;
  }
}

function readCount(input: Forwards): number {
  const first = input.read(8);
  if (first < 128) return first;
  return first < 255 ? ((first - 128) << 8) + input.read(8) : input.read(16) + 0x7f00;
}
