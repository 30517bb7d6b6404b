import { clamp } from '../../../core/maths.ts';

/**
 * Premultiplied RGBA packed in one integer, red in the lowest byte. With no alpha a colour adds light, so paint and
 * glow share one draw.
 */
export type Colour = number;

/** A colour, or a colour for each point. */
export type Paint = Colour | ((x: number, y: number) => Colour);

const red = (colour: Colour): number => colour & 255;
const green = (colour: Colour): number => (colour >> 8) & 255;
const blue = (colour: Colour): number => (colour >> 16) & 255;
const alpha = (colour: Colour): number => colour >>> 24;

const byte = (value: number): number => (value > 255 ? 255 : (value + 0.5) | 0);
const pack = (red: number, green: number, blue: number, alpha: number): Colour =>
  byte(red) | (byte(green) << 8) | (byte(blue) << 16) | (byte(alpha) << 24);

export const hex = (rgb: number): Colour => pack(rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255);

export const CLEAR: Colour = 0;
export const WHITE = hex(0xffffff);

export function mix(from: Colour, to: Colour, share: number): Colour {
  if (share <= 0 || share >= 1) return share <= 0 ? from : to;
  const kept = 1 - share;
  let mixed = 0;
  // A loop and no calls, since this is most of what painting does, and much of that before the engine has optimised it.
  for (let shift = 0; shift < 32; shift += 8)
    mixed |= (((from >> shift) & 255) * kept + ((to >> shift) & 255) * share + 0.5) << shift;
  return mixed;
}

export const fade = (colour: Colour, opacity: number): Colour => mix(CLEAR, colour, opacity);

/** One colour laid on another. */
export function over(under: Colour, upper: Colour): Colour {
  const kept = 1 - alpha(upper) / 255;
  return pack(
    red(under) * kept + red(upper),
    green(under) * kept + green(upper),
    blue(under) * kept + blue(upper),
    alpha(under) * kept + alpha(upper),
  );
}

export const shade = (colour: Colour, brightness: number): Colour =>
  pack(red(colour) * brightness, green(colour) * brightness, blue(colour) * brightness, alpha(colour));

/** The colour as light, which brightens what is behind it and hides nothing. */
export const light = (colour: Colour, strength: number): Colour => fade(colour, strength) & 0xffffff;

export const multiply = (colour: Colour, tint: Colour): Colour =>
  pack(
    (red(colour) * red(tint)) / 255,
    (green(colour) * green(tint)) / 255,
    (blue(colour) * blue(tint)) / 255,
    (alpha(colour) * alpha(tint)) / 255,
  );

/** The colour a share of the way along evenly spaced stops. */
export function ramp(stops: readonly Colour[], share: number): Colour {
  const place = clamp(share, 0, 1) * (stops.length - 1);
  const i = Math.min(stops.length - 2, Math.floor(place));
  return mix(stops[i], stops[i + 1], place - i);
}

/** A blend between the colours at two heights. */
export const upright =
  (fromY: number, from: Colour, toY: number, to: Colour): Paint =>
  (_, y) =>
    mix(from, to, (y - fromY) / (toY - fromY));

/** Red, green and blue from 0 to 1, for a shader. */
export const channels = (colour: Colour): number[] => [red(colour) / 255, green(colour) / 255, blue(colour) / 255];
