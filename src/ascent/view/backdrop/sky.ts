import { createChance } from '../paint/chance.ts';
import { channels, light, mix, WHITE } from '../paint/colour.ts';
import { smoothstep } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { DIAMOND, SPARKLE, spot } from '../paint/stamps.ts';
import type { Uniforms } from '../stage/program.ts';
import { PERIOD, VIEW_HEIGHT } from '../stage/shaders.ts';
import type { Theme } from '../theme.ts';

/** What is in an act's sky. A strength left out is 0, and costs nothing. */
export interface Sky {
  sunRadius: number;
  /** How far below the top of the view the last star is. */
  starDepth: number;
  rays?: number;
  cirrus?: number;
  overcast?: number;
  aurora?: number;
  nebula?: number;
}

/** One program for every act, so that none is compiled between levels. */
export const SKY_SHADER = /* glsl */ `
  uniform vec3 gradient[4];
  uniform vec3 sunHigh, sunLow, sunHalo, sunGlow;
  uniform vec3 cloudShadow, cloudLit;
  uniform float sunRadius, rays, cirrus, overcast, aurora, nebula;

  const float GRADIENT_STEP = ${VIEW_HEIGHT / 5}.0;

  // Adds light without clipping a channel, which would turn a pink glow neon.
  vec3 brighten(vec3 sky, vec3 glow) {
    return sky + (1.0 - sky) * glow;
  }

  vec3 clearSky() {
    float stop = (${VIEW_HEIGHT}.0 - inView.y) / GRADIENT_STEP;
    vec3 sky = mix(gradient[0], gradient[1], clamp(stop, 0.0, 1.0));
    sky = mix(sky, gradient[2], clamp(stop - 1.0, 0.0, 1.0));
    return mix(sky, gradient[3], clamp(stop - 2.0, 0.0, 1.0));
  }

  float sunbeams(vec2 fromSun) {
    float angle = atan(fromSun.x, fromSun.y + 0.001);
    float fans = sin(angle * 7.0 + seconds * 0.11) + sin(angle * 12.0 - seconds * 0.17 + 1.0);
    return smoothstep(-0.5, 2.0, fans + 0.6 * sin(angle * 23.0 + seconds * 0.07));
  }

  vec3 withSun(vec3 sky, vec2 fromSun) {
    float reach = length(fromSun);
    sky = mix(sky, sunHigh, 0.9 * pow(max(0.0, 1.0 - reach / (sunRadius * 2.3)), 2.6));
    vec3 disc = mix(sunLow, sunHigh, 0.5 + 0.5 * fromSun.y / sunRadius);
    return mix(sky, disc, clamp((sunRadius - reach) / fwidth(reach) + 0.5, 0.0, 1.0));
  }

  // A flat deck of cloud seen in perspective, so that it draws into streaks toward the horizon.
  float cloudDensity(vec2 place) {
    float depth = 520.0 / max(place.y, 120.0);
    float ripple = 0.06 * sin(place.x / 67.0 + place.y / 41.0) + 0.08 * sin(place.x / 131.0 - place.y / 29.0);
    return noiseAt(vec2(place.x * depth / 400.0 + seconds * 0.014 + 2.0, depth * 15.0 + place.x / 900.0 + ripple + 3.0));
  }

  // A cloud is lit by how much thinner it gets one step toward the sun.
  vec4 cloud(vec2 fromSun, float nearSun) {
    float density = cloudDensity(inView);
    float thinning = density - cloudDensity(inView - fromSun * 9.0 / (length(fromSun) + 30.0));
    float lit = clamp(0.25 + thinning * 6.0, 0.0, 1.0) * (0.14 + nearSun * 1.35);
    float deck = smoothstep(270.0, 420.0, inView.y) * (1.0 - smoothstep(560.0, 780.0, inView.y));
    float cover = cirrus * smoothstep(0.52, 0.66, density) * deck;
    return vec4(mix(cloudShadow, cloudLit, min(1.0, lit + nearSun * nearSun * 0.8)), cover);
  }

  float billows(vec2 place) {
    float depth = 520.0 / max(place.y, 120.0);
    float warp = noiseAt(place / vec2(520, 260) + seconds * 0.02);
    return noiseAt(vec2(place.x / 300.0 + seconds * 0.07, depth * 4.6) + warp * 0.45);
  }

  // A low roof of cloud over slanting curtains of rain. Lightning shows its folds.
  vec3 withStorm(vec3 sky, float nearSun) {
    float curtain = noiseAt(vec2((inView.x - inView.y * 0.38) / 240.0 + seconds * 0.12, inView.y / 2400.0));
    sky = mix(sky, cloudShadow, 0.5 * smoothstep(0.42, 0.75, curtain) * smoothstep(200.0, 470.0, inView.y));
    float density = billows(inView);
    float lit = clamp(0.3 + (density - billows(inView - vec2(3, 8))) * 6.5, 0.0, 1.0);
    float thinnest = 0.62 - 0.44 * smoothstep(320.0, 590.0, inView.y);
    float cover = overcast * smoothstep(thinnest, thinnest + 0.14, density) * smoothstep(280.0, 430.0, inView.y);
    return mix(sky, mix(cloudShadow, cloudLit, lit * (0.27 + nearSun * 0.4 + flash * 0.5)), cover);
  }

  // One curtain: a sharp, waving hem, with rays that die away above it.
  vec3 auroraCurtain(float hem, float phase) {
    float along = inView.x + phase * 400.0;
    float waves = 46.0 * sin(along / 190.0 + seconds * 0.13) + 17.0 * sin(along / 71.0 - seconds * 0.29);
    float above = inView.y - hem - waves;
    float ray = noiseAt(vec2((along - above * 0.25) / 64.0 + seconds * 0.05, phase + seconds * 0.03));
    float strength = smoothstep(-14.0, 8.0, above) * exp(-max(0.0, above) / (12.0 + 130.0 * ray * ray));
    float surge = smoothstep(-0.7, 0.7, sin(along / 330.0 - seconds * 0.1 + 3.6));
    return mix(vec3(0.12, 0.86, 0.72), vec3(0.48, 0.31, 1), clamp(above / 100.0, 0.0, 1.0)) * strength * ray * surge;
  }

  // A slanting river of gas, parted by lanes of dust.
  vec3 gas() {
    float warp = noiseAt(inView / 420.0 + seconds * 0.004);
    float across = (inView.y - 500.0 - inView.x * 0.26 + (warp - 0.5) * 300.0) / 150.0;
    float density = noiseAt(inView / 210.0 + warp * 1.6);
    float lanes = smoothstep(0.3, 0.6, noiseAt(inView / 130.0 + vec2(3.0, warp * 2.0 - seconds * 0.008)));
    vec3 tint = mix(vec3(0.14, 0.36, 0.9), vec3(0.74, 0.25, 0.76), smoothstep(0.38, 0.62, warp));
    return tint * exp(-across * across) * density * density * (0.25 + lanes);
  }

  void main() {
    vec2 fromSun = inView - sun;
    float reach = length(fromSun * vec2(0.75, 1.0));
    float nearSun = exp(-reach / 260.0);
    vec3 sky = brighten(clearSky(), sunGlow * (nearSun * nearSun * 0.85 + flash * 0.16));
    sky = brighten(sky, sunHalo * exp(-reach / 100.0));
    if (rays > 0.0) sky += rays * sunGlow * nearSun * smoothstep(40.0, 150.0, reach) * sunbeams(fromSun);
    if (aurora > 0.0) sky += aurora * (auroraCurtain(475.0, 0.0) + 0.65 * auroraCurtain(580.0, 2.3));
    if (nebula > 0.0) sky += nebula * gas();
    if (sunRadius > 0.0) sky = withSun(sky, fromSun);
    if (overcast > 0.0) sky = withStorm(sky, nearSun);
    if (cirrus > 0.0) {
      vec4 veil = cloud(fromSun, nearSun);
      sky = mix(sky, veil.rgb, veil.a);
    }
    put(sky + dither(), 1.0);
  }
`;

export const skyUniforms = (theme: Theme, sky: Sky): Uniforms => ({
  rays: 0,
  cirrus: 0,
  overcast: 0,
  aurora: 0,
  nebula: 0,
  ...sky,
  gradient: theme.sky.flatMap(channels),
  sunHigh: channels(theme.sun.high),
  sunLow: channels(theme.sun.low),
  sunHalo: channels(theme.sun.halo),
  sunGlow: channels(theme.sun.glow),
  cloudShadow: channels(theme.cloud.shadow),
  cloudLit: channels(theme.cloud.lit),
});

/** About 430 are in a 16:9 view. */
const STAR_COUNT = 640;

export function paintStars(pen: Pen, theme: Theme, { starDepth }: Sky): void {
  if (starDepth === 0) return;
  const chance = createChance(11);
  for (let i = 0; i < STAR_COUNT; i++) {
    const depth = chance() ** 1.4 * starDepth;
    const place = { x: chance(0, PERIOD), y: VIEW_HEIGHT - depth };
    const size = chance() ** 5;
    const colour = light(mix(WHITE, theme.star, chance()), chance(0.2, 0.6) * smoothstep(starDepth, 40, depth));
    if (size > 0.85) spot(pen, SPARKLE, place, 5, colour);
    else spot(pen, DIAMOND, place, 0.9 + size, colour);
  }
}
