// Act III: a mountain pass under the moon and the aurora.
import { fade, hex, mix, WHITE } from '../../paint/colour.ts';
import { sketch } from '../../paint/pen.ts';
import { arc, fan } from '../../paint/shapes.ts';
import { DIAMOND } from '../../paint/stamps.ts';
import type { Theme } from '../../theme.ts';
import type { Act } from '../act.ts';
import { paintReeds } from '../scenery/reeds.ts';
import { paintForest, paintPeaks, paintWoodedHills } from '../scenery/ridges.ts';
import { SNOWBOUND } from './ground.ts';
import { MONASTERY } from './landmark.ts';

const NIGHT: Theme = {
  sky: [hex(0x040820), hex(0x08163c), hex(0x0e2856), hex(0x1c4c7c)],
  sun: { high: hex(0xe4f0ff), low: hex(0x8fb0e0), halo: hex(0x203860), glow: hex(0x5890d0) },
  cloud: { shadow: hex(0x14295a), lit: hex(0x6c98cc) },
  star: hex(0x90b0ff),
  landmark: { body: hex(0x1c3a70), mist: hex(0x245484), snow: hex(0x90b8e8) },
  peaks: { body: hex(0x162e5e), mist: hex(0x1a426e), snow: hex(0x6490c8) },
  hills: { body: hex(0x0e2048), mist: hex(0x13305a) },
  forest: { body: hex(0x07112c), mist: hex(0x0c1e42) },
  stone: [hex(0x2b3264), hex(0x5a66a2), hex(0x9cb0e4)],
  turf: hex(0xbcd2f8),
  strip: hex(0xffffff),
  prop: hex(0x0c183c),
  blossom: { shadow: hex(0x1c3a70), lit: hex(0x90b8e8), petal: hex(0xe8f4ff) },
  wind: { x: -38, y: -62 },
};

/** Out of focus. */
const NEAR_FLAKE = sketch((pen) =>
  fan(pen, [{ x: 0, y: 0 }, ...arc(1, { steps: 7 })], (x, y) => fade(WHITE, 1 - Math.hypot(x, y))),
);

export const ACT: Act = {
  theme: NIGHT,
  sky: { sunRadius: 0, starDepth: 440, cirrus: 0.3, aurora: 1.15 },
  landmark: MONASTERY,
  planes: [
    { paint: paintPeaks },
    { paint: paintWoodedHills },
    { paint: (pen, theme, chance) => paintForest(pen, theme, chance, mix(theme.forest.body, theme.peaks.mist, 0.75)) },
  ],
  weather: {
    count: 420,
    motion: { sway: 16 },
    paintMote(pen, { blossom }, nearness) {
      if (nearness > 1.3) pen.scale(nearness * 3.6).stamp(NEAR_FLAKE, fade(blossom.petal, 0.6));
      else pen.scale(0.3 + nearness * 1.7).stamp(DIAMOND, fade(blossom.petal, 0.15 + nearness * 0.45));
    },
  },
  paintFringe: paintReeds,
  ground: SNOWBOUND,
};
