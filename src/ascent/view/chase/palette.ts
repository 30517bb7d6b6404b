import { fade, hex } from '../paint/colour.ts';

// What catches is red, and pale at its edges because pure red vanishes in greyscale.
export const GORE = hex(0x3c0626);
export const BLOOD = hex(0x9c1048);
export const HOT = hex(0xffd0e0);

// What cannot catch is a cold shadow that the level shows through.
export const SHADOW = fade(hex(0x0a0720), 0.9);
export const DUSK = fade(hex(0x34286c), 0.8);
export const WRAITH = hex(0xa9a0f4);
