import type { ThemeName } from '../../../shell/settings/options.ts';
import { type Colour, hex } from '../paint/colour.ts';

/** The player's colours. None is amber or red, and `ready` is far lighter than `spent`, so that they differ in grey. */
export interface Outfit {
  suit: Colour;
  /** Helmet, gloves, boots and scarf, with the dash ready and spent. */
  ready: Colour;
  spent: Colour;
  /** What an afterimage cools through. */
  trail: Colour[];
}

function outfit(colours: { suit: number; ready: number; spent: number; cooled: [number, number] }): Outfit {
  const [suit, ready, spent, cool, cold] = [colours.suit, colours.ready, colours.spent, ...colours.cooled].map(hex);
  return { suit, ready, spent, trail: [suit, ready, cool, cold, cold] };
}

export const OUTFITS: Record<ThemeName, Outfit> = {
  glacier: outfit({ suit: 0xf0fbff, ready: 0x2fe0ff, spent: 0x8a2cff, cooled: [0x3090ff, 0x4858f0] }),
  orchid: outfit({ suit: 0xfff4ff, ready: 0xe8a8ff, spent: 0x1c58f0, cooled: [0xb860ff, 0x7040e8] }),
  mint: outfit({ suit: 0xf4fff8, ready: 0x5cf2a0, spent: 0x5438f0, cooled: [0x20c0a0, 0x1880c0] }),
  pearl: outfit({ suit: 0xdce2f6, ready: 0xffffff, spent: 0x44508c, cooled: [0xb0b8e8, 0x7880c8] }),
};
