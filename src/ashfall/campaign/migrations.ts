// From each earlier version of the save to the next. What these make is checked against the present schema.

import * as v from 'valibot';
import { amount, count } from '../../core/schema.ts';
import { writeStrides } from './strides.ts';

const Purse = v.looseObject({ embers: amount });

/** The earliest, from before he had a character, keep their Embers under `journey`. */
const FirstVersion = v.looseObject({
  embers: v.optional(amount),
  journey: v.optional(Purse),
  bloodstain: v.optional(Purse),
});

/** Version 1 had another Village, whose places and pieces mean nothing in this one. He brings along all that he had. */
function intoRedrawnVillage(data: unknown) {
  const { journey, bloodstain, ...save } = v.parse(FirstVersion, data);
  const embers = v.parse(amount, save.embers ?? journey?.embers) + (bloodstain?.embers ?? 0);
  return { ...save, embers, flags: {}, bloodstain: undefined, wayshrine: undefined, outing: undefined };
}

/** Version 2 knew one area. Nothing of it changes, but a game of that time must leave a later save alone. */
const intoManyAreas = (data: unknown) => data;

const pair = v.strictTuple([v.number(), v.number()]);

const StrideSchema = v.strictObject({
  action: v.string(),
  from: count,
  frozen: v.boolean(),
  facing: v.number(),
  at: pair,
  by: pair,
  ticks: count,
});

const ThirdVersion = v.looseObject({ attempt: v.optional(v.looseObject({ strides: v.array(StrideSchema) })) });

/** Version 3 had an object for each stride of an attempt. */
function intoWrittenStrides(data: unknown) {
  const { attempt, ...save } = v.parse(ThirdVersion, data);
  return { ...save, attempt: attempt && { ...attempt, ...writeStrides(attempt.strides) } };
}

export const MIGRATIONS = [intoRedrawnVillage, intoManyAreas, intoWrittenStrides];
