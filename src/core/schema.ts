// The units that tuning files and saves are written in.

import * as v from 'valibot';
import { toTicks } from './ticks.ts';

export const signed = v.pipe(v.number(), v.finite());
export const amount = v.pipe(signed, v.minValue(0));
export const positive = v.pipe(signed, v.gtValue(0));
export const share = v.pipe(amount, v.maxValue(1));

/** Written in seconds, read as whole ticks. */
export const ticks = v.pipe(amount, v.maxValue(3600), v.transform(toTicks));

/** As `ticks`, for something that cannot be over at once. */
export const someTicks = v.pipe(ticks, v.minValue(1, 'must last at least one tick (0.017 s)'));

export const count = v.pipe(amount, v.integer());

export const PointSchema = v.strictObject({ x: signed, y: signed });
