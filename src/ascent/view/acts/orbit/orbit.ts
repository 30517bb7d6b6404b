// Act V: above the sky.
import { fade, hex, light, mix } from '../../paint/colour.ts';
import { DIAMOND, GLOW } from '../../paint/stamps.ts';
import type { Theme } from '../../theme.ts';
import { type Act, FOOT, type Plane } from '../act.ts';
import { paintBank, paintSummits } from './clouds.ts';
import { SKY_ISLANDS } from './ground.ts';
import { RINGED_PLANET } from './landmark.ts';

const ORBIT: Theme = {
  sky: [hex(0x04030f), hex(0x090724), hex(0x150e3e), hex(0x2c1c68)],
  sun: { high: hex(0xffe8fc), low: hex(0xf0b8f0), halo: hex(0xc890d8), glow: hex(0xb060d0) },
  cloud: { shadow: hex(0x2c1a68), lit: hex(0xa078e8) },
  star: hex(0x90b0ff),
  landmark: { body: hex(0x3c2c88), mist: hex(0x543898), snow: hex(0xd8c0f8) },
  peaks: { body: hex(0x30226e), mist: hex(0x402c88), snow: hex(0xa080dc) },
  hills: { body: hex(0x1e185c), mist: hex(0x261c68) },
  forest: { body: hex(0x100e3c), mist: hex(0x13103e) },
  stone: [hex(0x2c3870), hex(0x6074b4), hex(0xb0c4f0)],
  turf: hex(0x60a0f8),
  strip: hex(0xeef2ff),
  prop: hex(0x171346),
  blossom: { shadow: hex(0x3c2c88), lit: hex(0xc070e0), petal: hex(0xffb0e8) },
  wind: { x: 22, y: 52 },
};

const bank =
  (name: 'peaks' | 'hills' | 'forest', size: number, sheen: number): Plane['paint'] =>
  (pen, theme, chance) => {
    const { body } = theme[name];
    paintBank(pen, chance, { foot: FOOT[name], size, body, crown: mix(body, theme.cloud.lit, sheen) });
  };

export const ACT: Act = {
  theme: ORBIT,
  sky: { sunRadius: 0, starDepth: 500, nebula: 1.25 },
  landmark: RINGED_PLANET,
  planes: [
    {
      paint(pen, theme, chance) {
        paintSummits(pen, theme, chance);
        bank('peaks', 27, 1)(pen, theme, chance);
      },
    },
    { paint: bank('hills', 40, 0.6), drift: 5 },
    { paint: bank('forest', 56, 0.36), drift: 12 },
  ],
  weather: {
    count: 130,
    motion: { sway: 20, rock: 0.5, flicker: 0.39, flickerPace: 2.1 },
    paintMote(pen, { blossom }, nearness) {
      pen.turn(-0.3).scale(nearness * 1.3, nearness * 2.8);
      pen.stamp(DIAMOND, light(blossom.petal, 0.9));
      pen.scale(2.2, 1.7).stamp(DIAMOND, light(blossom.lit, 0.225));
    },
  },
  paintFringe(pen, chance, colour) {
    for (let puff = 0; puff < 5; puff++) {
      pen.push(chance(-40, 40), -8).scale(90, chance(50, 84));
      pen.stamp(GLOW, fade(mix(colour, ORBIT.peaks.mist, 0.8), 0.6)).pop();
    }
  },
  ground: SKY_ISLANDS,
};
