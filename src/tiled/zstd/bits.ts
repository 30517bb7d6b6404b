export const highestBit = (value: number): number => 31 - Math.clz32(value);

/** Up to 32 bits from a place counted in bits, low ones first. Places outside the bytes read as 0. */
function bitsAt(bytes: Uint8Array, place: number, count: number): number {
  if (place < 0) return place + count > 0 ? bitsAt(bytes, 0, place + count) << -place : 0;
  if (count > 24) return bitsAt(bytes, place, 16) + bitsAt(bytes, place + 16, count - 16) * 0x10000;
  const i = place >> 3;
  const word = bytes[i] | (bytes[i + 1] << 8) | (bytes[i + 2] << 16) | (bytes[i + 3] << 24);
  return (word >>> (place & 7)) & ((1 << count) - 1);
}

/** Headers are read from their first byte on. */
export class Forwards {
  private place = 0;

  constructor(private readonly bytes: Uint8Array) {}

  peek(count: number): number {
    return bitsAt(this.bytes, this.place, count);
  }

  read(count: number): number {
    const value = this.peek(count);
    this.place += count;
    if (this.place > this.bytes.length * 8) throw new Error('it is cut short');
    return value;
  }

  /** Moves on to a whole byte, and takes some bytes from there: by default, all that are left. */
  take(count?: number): Uint8Array {
    const start = (this.place + 7) >> 3;
    const end = count === undefined ? this.bytes.length : start + count;
    if (end > this.bytes.length) throw new Error('it is cut short');
    this.place = end * 8;
    return this.bytes.subarray(start, end);
  }
}

/** Coded streams are read from their end, which is marked by the last byte's highest bit. */
export class Backwards {
  /** Below 0 once more has been read than there was. */
  left: number;

  constructor(private readonly bytes: Uint8Array) {
    const last = bytes.at(-1);
    if (!last) throw new Error('a stream has no end mark');
    this.left = (bytes.length - 1) * 8 + highestBit(last);
  }

  peek(count: number): number {
    return bitsAt(this.bytes, this.left - count, count);
  }

  read(count: number): number {
    const value = this.peek(count);
    this.left -= count;
    return value;
  }

  finish(): void {
    if (this.left !== 0) throw new Error('a stream does not end where it should');
  }
}
