// A ringed planet over the rim of the world. It is lit from the lower right, by a sun just under the clouds.
import { createChance, noise } from '../../paint/chance.ts';
import { CLEAR, type Colour, fade, hex, light, mix, type Paint, ramp } from '../../paint/colour.ts';
import { sample, smoothstep } from '../../paint/curves.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { band, ring, stroke } from '../../paint/shapes.ts';
import { GLOW } from '../../paint/stamps.ts';
import type { Theme } from '../../theme.ts';
import type { Landmark } from '../act.ts';

const PLANET = { x: -30, y: 480, radius: 160, tilt: 0.3 };
const SUNRISE = { x: 300, y: 272 };
/** The rings' height as seen, for their width. */
const OPENNESS = 0.2;
const BELTS = [0x3030a8, 0x4868e0, 0x7068dc, 0xa080f0, 0xc8a0f4, 0xe4d0ff].map(hex);
const NIGHT_SIDE = hex(0x100e44);
const RINGS = { shadow: hex(0x34349c), lit: hex(0xb898e8) };

/** From 0 to 1, at a place on a globe of radius 1. */
function daylight(u: number, v: number): number {
  const toward = Math.sqrt(Math.max(0, 1 - u * u - v * v));
  return smoothstep(-0.15, 0.85, u * 0.76 - v * 0.42 + toward * 0.24);
}

/** A line of latitude across a globe of radius 1, bowed because the globe is seen a little from above. */
const parallel = (latitude: number) =>
  sample(28, (t) => {
    const girth = Math.cos(latitude);
    const ripple = 0.012 * (noise(t * 11, latitude * 14 + 40) - 0.5);
    const bow = Math.sin(t * Math.PI) * girth * (OPENNESS * girth + ripple);
    return { x: -Math.cos(t * Math.PI) * girth, y: Math.sin(latitude) - bow };
  });

function paintGlobe(pen: Pen, { sun }: Theme): void {
  const belted = (latitude: number): Paint => {
    const belt = ramp(BELTS, noise(latitude * 4.2 + 20, 3) * 0.7 + noise(latitude * 17 + 40, 5) * 0.36);
    return (u, v) => {
      const day = daylight(u, v);
      return mix(mix(mix(NIGHT_SIDE, belt, 0.13), belt, day), sun.glow, (u * u + v * v) ** 6 * (0.1 + day * 0.5));
    };
  };
  const latitudes = sample(84, (t) => (t - 0.5) * Math.PI);
  pen.push(0, 0).scale(PLANET.radius);
  ring(pen, { inner: 0.99, outer: 1.13, steps: 64 }, (u, v) => light(sun.glow, 0.07 + 0.4 * daylight(u, v)), CLEAR);
  for (let i = 1; i < latitudes.length; i++) {
    const [south, north] = [latitudes[i - 1], latitudes[i]];
    band(pen, parallel(south), parallel(north), belted(south), belted(north - 0.015));
  }
  pen.pop();
}

/** The far half, which starts at 0, or the near one, which starts at pi. */
function paintRings(pen: Pen, from: number): void {
  pen.push(0, 0).scale(PLANET.radius, PLANET.radius * OPENNESS);
  for (let inner = 1.3; inner < 2.2; inner += 0.03) {
    const density = 0.1 + 0.62 * smoothstep(0.2, 0.8, noise(inner * 15, 3));
    const paint = (x: number): Colour => fade(mix(RINGS.shadow, RINGS.lit, smoothstep(-1.7, 2, x)), density);
    ring(pen, { inner, outer: inner + 0.03, from, to: from + Math.PI, steps: 32 }, paint);
  }
  pen.pop();
}

function paint(pen: Pen, theme: Theme): void {
  const chance = createChance(35);
  // Far stations, strung on the tether that has climbed here from the city.
  stroke(
    pen,
    sample(1, (t) => ({ x: -520 + t * 26, y: t * 960 })),
    fade(theme.star, 0.35),
    1,
  );
  for (let y = 330; y < 900; y += chance(110, 190)) {
    pen.push(-520 + (y * 26) / 960, y).scale(chance(9, 18), 3.5);
    ring(pen, { inner: 0.6, outer: 1, steps: 14 }, (x) =>
      mix(theme.landmark.body, theme.landmark.snow, 0.25 + x * 0.3),
    );
    pen.pop();
  }
  paintRings(pen.push(PLANET.x, PLANET.y).turn(PLANET.tilt), 0);
  paintGlobe(pen, theme);
  paintRings(pen, Math.PI);
  pen.pop();
  pen.push(SUNRISE.x, SUNRISE.y).scale(420, 70).stamp(GLOW, fade(theme.sun.low, 0.8)).pop();
}

const MOON = sketch((pen) => {
  const lit: Paint = (u, v) => mix(NIGHT_SIDE, BELTS[5], daylight(u, v));
  for (const inner of [0, 0.5]) ring(pen, { inner, outer: inner + 0.5, steps: 20 }, lit);
});

const MOONS = [
  { orbit: 1.55, radius: 15, speed: 0.02, phase: 2.3 },
  { orbit: 2.5, radius: 7, speed: 0.012, phase: 2.75 },
  { orbit: 1.9, radius: 9, speed: -0.016, phase: 0.9 },
];

function paintLife(pen: Pen, _: Theme, seconds: number): void {
  for (const { orbit, radius, speed, phase } of MOONS) {
    const angle = phase + seconds * speed;
    const reach = orbit * PLANET.radius;
    pen.push(PLANET.x + Math.cos(angle) * reach, PLANET.y + Math.sin(angle) * reach * 0.8);
    pen.scale(radius).stamp(MOON).pop();
  }
}

export const RINGED_PLANET: Landmark = { light: SUNRISE, focus: 450, paint, paintLife };
