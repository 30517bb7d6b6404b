import { Color, LinearSRGBColorSpace } from 'three';
import { lerp } from '../../../core/maths.ts';
import { saturate, smooth } from '../../art/kit/curves.ts';
import type { GRADING, MoodRules } from '../../level/rules/moods.ts';
import { Texture } from './gpu/texture.ts';

/** Entries along each axis of a table. */
export const LUT_SIZE = 16;
const CHANNELS = 4;
const STRIDES = [1, LUT_SIZE, LUT_SIZE ** 2];

export type Grading = Pick<MoodRules, keyof typeof GRADING>;

const NEUTRAL: Grading = {
  lutShadows: ['#000000', 0],
  lutMidtones: ['#000000', 0],
  lutHighlights: ['#000000', 0],
  lutSaturation: 1,
  lutContrast: 0,
};

const lumaOf = (channels: number[]): number => channels[0] * 0.3 + channels[1] * 0.59 + channels[2] * 0.11;

/** Tables work on colours as they are displayed, so these are taken as written. */
const channelsOf = ([colour, power]: Grading['lutShadows']): number[] =>
  new Color().setStyle(colour, LinearSRGBColorSpace).multiplyScalar(power).toArray();

/** What is left of a colour without its brightness. */
const castOf = (channels: number[]): number[] => channels.map((channel) => channel - lumaOf(channels));

/** RGBA bytes for each displayed colour, with red running fastest. */
export function bakeLut({ lutShadows, lutMidtones, lutHighlights, lutSaturation, lutContrast }: Grading): Uint8Array {
  const lift = channelsOf(lutShadows);
  const midtones = castOf(channelsOf(lutMidtones));
  const highlights = castOf(channelsOf(lutHighlights));
  const table = new Uint8ClampedArray(LUT_SIZE ** 3 * CHANNELS);
  const steps = Array.from({ length: LUT_SIZE }, (_, i) => i / (LUT_SIZE - 1));
  const contrasted = steps.map((step) => lerp(step, smooth(0, 1, step), lutContrast));
  // A table may be baked during play, so the loop allocates nothing.
  const curved = [0, 0, 0];
  for (let i = 0; i < LUT_SIZE ** 3; i++) {
    for (let axis = 0; axis < 3; axis++) curved[axis] = contrasted[Math.floor(i / STRIDES[axis]) % LUT_SIZE];
    const luma = lumaOf(curved);
    // Strong reds are the knight's cloak, fire and the tells, which must look the same in every mood.
    const graded = smooth(0.4, 0.12, curved[0] - Math.max(curved[1], curved[2]));
    const darkness = (1 - luma) ** 5;
    for (let axis = 0; axis < 3; axis++) {
      const cast = midtones[axis] * 4 * luma * (1 - luma) + highlights[axis] * smooth(0.4, 1, luma);
      const toned = lerp(luma, curved[axis], lerp(1, lutSaturation, graded)) + cast * graded;
      table[i * CHANNELS + axis] = saturate(toned + lift[axis] * darkness) * 255;
    }
  }
  return new Uint8Array(table.buffer);
}

class Lut extends Texture {
  constructor(readonly table = bakeLut(NEUTRAL)) {
    super({ kind: 'TEXTURE_3D', width: LUT_SIZE, height: LUT_SIZE, depth: LUT_SIZE }, table);
  }
}

/** The two colour tables that the grade fades between. */
export class LutFade {
  readonly from = new Lut();
  readonly to = new Lut();
  /** From 0, all `from`, to 1. */
  readonly share = { value: 1 };

  /** Starts toward a table from `share` of the way through the last fade. */
  begin(table: Uint8Array, share: number): void {
    const { from, to } = this;
    for (let i = 0; i < table.length; i++) from.table[i] = Math.round(lerp(from.table[i], to.table[i], share));
    to.table.set(table);
    from.touch();
    to.touch();
  }
}
