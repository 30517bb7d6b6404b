// Finite state entropy: each state of a table gives a symbol, and says how to read the next state.

import { type Backwards, type Forwards, highestBit } from './bits.ts';

export type StateTable = { symbol: number; bits: number; base: number }[];

/** The share of a symbol that is rarer than one state in the table. It still gets one, at the end. */
const RARE = -1;

export function tableOf(shares: readonly number[]): StateTable {
  const size = shares.reduce((sum, share) => sum + Math.abs(share), 0);
  const symbols = new Array<number>(size);
  let end = size;
  for (const [symbol, share] of shares.entries()) if (share === RARE) symbols[--end] = symbol;
  const stride = (size >> 1) + (size >> 3) + 3;
  let place = 0;
  for (const [symbol, share] of shares.entries()) {
    for (let i = 0; i < share; i++) {
      symbols[place] = symbol;
      do place = (place + stride) % size;
      while (place >= end);
    }
  }
  const next = shares.map(Math.abs);
  return symbols.map((symbol) => {
    const bits = highestBit(size) - highestBit(next[symbol]);
    return { symbol, bits, base: (next[symbol]++ << bits) - size };
  });
}

export function readTable(input: Forwards, most: { accuracy: number; symbols: number }): StateTable {
  const accuracy = input.read(4) + 5;
  if (accuracy > most.accuracy) throw new Error('a table is too large');
  const shares: number[] = [];
  for (let left = 1 << accuracy; left > 0; ) {
    const share = readUpTo(input, left + 1) - 1;
    left -= Math.abs(share);
    shares.push(share);
    for (let zeros = share === 0 ? 3 : 0; zeros === 3 && shares.length <= most.symbols; ) {
      zeros = input.read(2);
      for (let i = 0; i < zeros; i++) shares.push(0);
    }
    if (shares.length > most.symbols) throw new Error('a table has too many symbols');
  }
  input.take(0);
  return tableOf(shares);
}

/** The smallest values are written with one bit fewer. */
function readUpTo(input: Forwards, greatest: number): number {
  const bits = highestBit(greatest);
  const shortOnes = (2 << bits) - 1 - greatest;
  if (input.peek(bits) < shortOnes) return input.read(bits);
  const value = input.read(bits + 1);
  return value >> bits ? value - shortOnes : value;
}

export class StateReader {
  private state: StateTable[number];

  constructor(
    private readonly table: StateTable,
    private readonly stream: Backwards,
  ) {
    this.state = table[stream.read(highestBit(table.length))];
  }

  get symbol(): number {
    return this.state.symbol;
  }

  advance(): void {
    this.state = this.table[this.state.base + this.stream.read(this.state.bits)];
  }
}
