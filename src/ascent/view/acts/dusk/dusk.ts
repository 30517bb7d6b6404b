// Act II: the roofs of a city at sunset. Its mist is violet, because magenta would hide the lava.
import { fade, hex } from '../../paint/colour.ts';
import { path } from '../../paint/curves.ts';
import { fillBox, stroke } from '../../paint/shapes.ts';
import { DIAMOND } from '../../paint/stamps.ts';
import type { Theme } from '../../theme.ts';
import type { Act } from '../act.ts';
import { column, sag } from '../scenery/works.ts';
import { ROOFTOPS } from './ground.ts';
import { TETHER_TOWER } from './landmark.ts';
import { district } from './skyline.ts';

const DUSK: Theme = {
  sky: [hex(0x0b0f34), hex(0x1e1c5c), hex(0x522a80), hex(0x943a88)],
  sun: { high: hex(0xffbcd4), low: hex(0xf4528c), halo: hex(0x903058), glow: hex(0xd85888) },
  cloud: { shadow: hex(0x2c1c5c), lit: hex(0xf080ac) },
  star: hex(0x90b0ff),
  landmark: { body: hex(0x281852), mist: hex(0x783484), snow: hex(0xf080ac) },
  peaks: { body: hex(0x3c2670), mist: hex(0x4c2e7c), snow: hex(0xb888c0) },
  hills: { body: hex(0x221e58), mist: hex(0x282662) },
  forest: { body: hex(0x101336), mist: hex(0x151944) },
  stone: [hex(0x28315e), hex(0x5666a0), hex(0x9cacdc)],
  turf: hex(0x4a8fd0),
  strip: hex(0xd6f6ff),
  prop: hex(0x15153c),
  blossom: { shadow: hex(0x34296c), lit: hex(0xb078d8), petal: hex(0xd8b8f8) },
  wind: { x: 16, y: 14 },
};

export const ACT: Act = {
  theme: DUSK,
  sky: { sunRadius: 92, starDepth: 300, cirrus: 0.8 },
  landmark: TETHER_TOWER,
  planes: [
    district({ name: 'peaks', width: 26, height: 108, pane: 1.5 }),
    district({ name: 'hills', width: 46, height: 122, pane: 2.2 }),
    district({ name: 'forest', width: 82, height: 150, pane: 3.2 }),
  ],
  weather: {
    count: 80,
    motion: { sway: 18, flicker: 0.42, flickerPace: 1.7 },
    paintMote(pen, { blossom }, nearness) {
      pen.scale(0.6 + nearness * 1.2).stamp(DIAMOND, fade(blossom.petal, 0.6));
    },
  },
  paintFringe(pen, chance, colour) {
    const aerials = [-70, 0, 64].map((x) => ({ x: x + chance(-16, 16), y: chance(44, 82) }));
    for (const [i, { x, y }] of aerials.entries()) {
      stroke(pen, path([x, -4], [x, y]), colour, 4, 2);
      for (let bar = 0; bar < 3; bar++) fillBox(pen, column(x, 14 + bar * 7, y - 6 - bar * 7, y - 4 - bar * 7), colour);
      if (i > 0) stroke(pen, sag({ ...aerials[i - 1], y: 26 }, { x, y: 22 }, 12), colour, 1.6);
    }
    fillBox(pen, column(chance(-30, 30), 44, -4, 16), colour);
  },
  ground: ROOFTOPS,
};
