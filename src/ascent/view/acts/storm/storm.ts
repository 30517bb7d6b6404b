// Act IV: a sea fort in a gale.
import { CLEAR, fade, hex } from '../../paint/colour.ts';
import type { Theme } from '../../theme.ts';
import type { Act } from '../act.ts';
import { paintReeds } from '../scenery/reeds.ts';
import { SEA_FORT } from './ground.ts';
import { LIGHTHOUSE, paintBolt } from './landmark.ts';
import { paintStacks, paintWaves } from './sea.ts';

const STORM: Theme = {
  sky: [hex(0x090d1e), hex(0x141c36), hex(0x243454), hex(0x3a5474)],
  sun: { high: hex(0xdce4ff), low: hex(0x93a8f0), halo: hex(0x101828), glow: hex(0x6078b8) },
  cloud: { shadow: hex(0x0d1228), lit: hex(0x8498d0) },
  star: hex(0x90b0ff),
  landmark: { body: hex(0x1c2a46), mist: hex(0x385672), snow: hex(0x9cb2d4) },
  peaks: { body: hex(0x1c2e48), mist: hex(0x2a4862), snow: hex(0x9cb2d4) },
  hills: { body: hex(0x11213a), mist: hex(0x1a324c) },
  forest: { body: hex(0x091226), mist: hex(0x0e1e34) },
  stone: [hex(0x293456), hex(0x586a94), hex(0xa0b6d8)],
  turf: hex(0x4b93a8),
  strip: hex(0xdcfaff),
  prop: hex(0x0d152a),
  blossom: { shadow: hex(0x20385c), lit: hex(0x78a8c8), petal: hex(0xc8e4f8) },
  wind: { x: -340, y: -900 },
};

export const ACT: Act = {
  theme: STORM,
  sky: { sunRadius: 0, starDepth: 0, overcast: 0.95 },
  landmark: LIGHTHOUSE,
  planes: [
    {
      paint(pen, theme, chance) {
        paintStacks(pen, theme, chance);
        paintWaves(pen, theme, chance, 0);
      },
    },
    { paint: (pen, theme, chance) => paintWaves(pen, theme, chance, 1), drift: -16, swell: 5 },
    { paint: (pen, theme, chance) => paintWaves(pen, theme, chance, 2), drift: -38, swell: 11 },
  ],
  weather: {
    count: 760,
    paintMote(pen, { blossom, wind }, nearness) {
      const colour = fade(blossom.petal, 0.1 + nearness * 0.28);
      /** Seconds of its fall that a drop is smeared over. */
      const smear = 0.042 * nearness;
      pen.corner(0, 0, colour).corner(0.5 + nearness, 0, colour);
      pen.corner(-wind.x * smear, -wind.y * smear, CLEAR);
    },
  },
  paintFringe: paintReeds,
  ground: SEA_FORT,
  paintBolt,
};
