import { type Colour, hex } from './paint/colour.ts';

// These mean the same in every act: lethal is red, helpful is mint, and amber belongs to the goal alone.
export const INK = hex(0x090a1e);
export const ICE = hex(0xf0fbff);
export const STEEL = hex(0x8497c8);
export const DANGER = hex(0xff2d62);
export const MINT = hex(0x5dffc4);
export const AMBER = hex(0xffb42e);
export const PALE_AMBER = hex(0xfff0b8);

/** A plane of the backdrop: its own colour, and the mist that its foot dissolves into. */
interface Plane {
  body: Colour;
  mist: Colour;
}

/** Every colour that belongs to one act. */
export interface Theme {
  /** From the top of the view down to the horizon. */
  sky: [Colour, Colour, Colour, Colour];
  sun: { high: Colour; low: Colour; halo: Colour; glow: Colour };
  cloud: { shadow: Colour; lit: Colour };
  star: Colour;
  landmark: Plane & { snow: Colour };
  peaks: Plane & { snow: Colour };
  hills: Plane;
  forest: Plane;
  /** From the deep core, through the face, to the edge. */
  stone: [Colour, Colour, Colour];
  turf: Colour;
  /** Marks what can be landed on. */
  strip: Colour;
  /** Things that stand just behind the plane of play. */
  prop: Colour;
  blossom: { shadow: Colour; lit: Colour; petal: Colour };
  /** Pixels a second. */
  wind: { x: number; y: number };
}

export const DAWN: Theme = {
  sky: [hex(0x182458), hex(0x35448c), hex(0x8062a8), hex(0xdc84a4)],
  sun: { high: hex(0xfff4f6), low: hex(0xffc4d4), halo: hex(0xffb0a8), glow: hex(0xf88488) },
  cloud: { shadow: hex(0x645498), lit: hex(0xffb8c0) },
  star: hex(0x90b0ff),
  landmark: { body: hex(0x464690), mist: hex(0xc07cac), snow: hex(0xffc0d4) },
  peaks: { body: hex(0x383c84), mist: hex(0x7860a8), snow: hex(0xb888c0) },
  hills: { body: hex(0x252e6c), mist: hex(0x444a90) },
  forest: { body: hex(0x141c48), mist: hex(0x242e68) },
  stone: [hex(0x272e5a), hex(0x5c68a0), hex(0xa4aed8)],
  turf: hex(0x3fa7a8),
  strip: hex(0xd8fff4),
  prop: hex(0x1c2152),
  blossom: { shadow: hex(0x352c78), lit: hex(0xc088d4), petal: hex(0xf0c8f0) },
  wind: { x: -30, y: -8 },
};
