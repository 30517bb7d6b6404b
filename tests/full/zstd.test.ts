import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { unpack } from '../../src/tiled/unpack.ts';
import { sampleBytes } from '../support/zstd-samples.ts';

const LENGTHS = [0, 1, 40, 300, 5000, 70_000, 600_000];
const VARIETIES = [1, 2, 5, 16, 60, 256];

test.each(['--fast=9', '-1', '-3', '-9', '-19'])('whatever `zstd %s` packs comes back', (level) => {
  for (const length of LENGTHS) {
    for (const variety of VARIETIES) {
      const input = sampleBytes(length, variety, length + variety);
      // Tiled states the size and adds no checksum; other writers do the opposite.
      for (const header of [[`--stream-size=${length}`, '--no-check'], []]) {
        const bytes = new Uint8Array(length);
        expect(unpack(execFileSync('zstd', [level, '--stdout', ...header], { input }), 'zstd', bytes)).toBe(length);
        expect(Buffer.compare(bytes, input), `${length} bytes of variety ${variety}`).toBe(0);
      }
    }
  }
});
