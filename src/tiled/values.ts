// The kinds of value that maps hold. XML has only text, and so has a property in Tiled unless it is told otherwise.

import * as v from 'valibot';
import { LIMITS } from './limits.ts';

export const numeric = v.pipe(
  v.union([v.string(), v.number()], 'must be a number'),
  v.transform((value) => (typeof value === 'string' && value.trim() === '' ? Number.NaN : Number(value))),
  v.finite('must be a number such as 12 or 0.5'),
);

export const pixels = v.pipe(
  numeric,
  v.check((value) => Math.abs(value) <= LIMITS.pixels, `must be within ${LIMITS.pixels} pixels of 0`),
);

export const between = (low: number, high: number) =>
  v.pipe(
    numeric,
    v.check((value) => value >= low && value <= high, `must be from ${low} to ${high}`),
  );

export const wholeBetween = (low: number, high: number) =>
  v.pipe(between(low, high), v.integer('must be a whole number'));

export const anyText = v.pipe(v.union([v.string(), v.number(), v.boolean()], 'must be text'), v.transform(String));

/** From the folder of the map that gives it. The Tiled project offers a file picker. */
export const filePath = v.pipe(anyText, v.trim());

/** Names mean the same however they are spaced or capitalised. */
export const tidy = (name: string): string => name.trim().toLowerCase();

/** One of some words. The Tiled project offers them as an enum. */
export function word<const Words extends readonly string[]>(words: Words) {
  const message = `must be one of ${words.join(', ')}`;
  return v.pipe(
    v.union([v.string(), v.boolean()], message),
    v.transform(String),
    v.transform(tidy),
    v.picklist(words, message),
  );
}

export const yesOrNo = v.pipe(
  word(['true', 'false']),
  v.transform((value) => value === 'true'),
);
