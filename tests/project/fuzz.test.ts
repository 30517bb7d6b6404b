import { expect, test } from 'vitest';
import { FUZZERS, fuzz } from '../support/fuzz.ts';

const CASES = Number(process.env.FUZZ_CASES ?? 500);

test.each(Object.keys(FUZZERS))('%s are played or refused, with no crash and no hang', (name) => {
  const played = fuzz(name, CASES);
  // A fuzzer whose files all fail at once, or never do, shows little.
  expect(played).toBeGreaterThan(0.2);
  expect(played).toBeLessThan(0.95);
});
