import { expect, test } from 'vitest';
import { range } from '../../../tests/support/maps.ts';
import { PACKED_SAMPLES, sampleBytes } from '../../../tests/support/zstd-samples.ts';
import { unpack } from '../unpack.ts';

test.each(PACKED_SAMPLES)('$length bytes packed by zstd itself come back', ({ length, variety, base64 }) => {
  const bytes = new Uint8Array(length);
  expect(unpack(Buffer.from(base64, 'base64'), 'zstd', bytes)).toBe(length);
  expect(bytes).toEqual(sampleBytes(length, variety));
});

test.each(PACKED_SAMPLES)('$length bytes are refused, wherever they are cut off', ({ length, base64 }) => {
  const packed = Buffer.from(base64, 'base64');
  for (const end of range(packed.length))
    expect(() => unpack(packed.subarray(0, end), 'zstd', new Uint8Array(length))).toThrow(/cut short|does not end/);
});
