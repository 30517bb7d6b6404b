import * as v from 'valibot';

/** CSS pixels. 60 is at least 9 mm on every phone measured. */
export const SIZES = { least: 60, most: 140 };

const within = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));

/** In CSS pixels from a bottom corner of the safe area to the control's middle, so that it stays under the same thumb. */
export const PlacementSchema = v.strictObject({
  side: v.picklist(['left', 'right']),
  x: within(0, 10_000),
  y: within(0, 10_000),
  size: within(SIZES.least, SIZES.most),
  opacity: within(0.1, 1),
});

export type Placement = v.InferOutput<typeof PlacementSchema>;

/** By control, or `stick`. */
export type TouchLayout = Record<string, Placement>;

export const place = (side: Placement['side'], x: number, y: number, size = SIZES.least): Placement => ({
  side,
  x,
  y,
  size,
  opacity: 0.7,
});
