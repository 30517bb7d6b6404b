import type { Point } from '../../../core/geometry.ts';
import { createChance } from '../paint/chance.ts';
import { channels, light, mix, WHITE } from '../paint/colour.ts';
import { smoothstep } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { DIAMOND, SPARKLE, spot } from '../paint/stamps.ts';
import { PERIOD, VIEW_HEIGHT } from '../stage/shaders.ts';
import type { Theme } from '../theme.ts';

/** The gradient, the sun with its slowly turning rays, and the clouds that drift across it. */
export const SKY_SHADER = /* glsl */ `
  uniform vec3 gradient[4];
  uniform vec2 sun;
  uniform vec3 sunHigh, sunLow, sunHalo, sunGlow;
  uniform vec3 cloudShadow, cloudLit;

  const float SUN_RADIUS = 64.0;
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

  float rays(vec2 fromSun) {
    float angle = atan(fromSun.x, fromSun.y + 0.001);
    float fans = sin(angle * 7.0 + seconds * 0.11) + sin(angle * 12.0 - seconds * 0.17 + 1.0);
    return smoothstep(-0.5, 2.0, fans + 0.6 * sin(angle * 23.0 + seconds * 0.07));
  }

  vec3 withSun(vec3 sky, vec2 fromSun) {
    float reach = length(fromSun);
    sky = mix(sky, sunHigh, 0.9 * pow(max(0.0, 1.0 - reach / (SUN_RADIUS * 2.3)), 2.6));
    vec3 disc = mix(sunLow, sunHigh, 0.5 + 0.5 * fromSun.y / SUN_RADIUS);
    return mix(sky, disc, clamp((SUN_RADIUS - reach) / fwidth(reach) + 0.5, 0.0, 1.0));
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
    float cover = 0.8 * smoothstep(0.52, 0.66, density) * deck;
    return vec4(mix(cloudShadow, cloudLit, min(1.0, lit + nearSun * nearSun * 0.8)), cover);
  }

  void main() {
    vec2 fromSun = inView - sun;
    float reach = length(fromSun * vec2(0.75, 1.0));
    float nearSun = exp(-reach / 260.0);
    vec3 sky = brighten(clearSky(), sunGlow * nearSun * nearSun * 0.85);
    sky = brighten(sky, sunHalo * exp(-reach / 100.0));
    sky += sunGlow * nearSun * 0.17 * smoothstep(40.0, 150.0, reach) * rays(fromSun);
    vec4 veil = cloud(fromSun, nearSun);
    put(mix(withSun(sky, fromSun), veil.rgb, veil.a) + dither(), 1.0);
  }
`;

export const skyUniforms = (theme: Theme, sun: Point): Record<string, unknown> => ({
  gradient: theme.sky.flatMap(channels),
  sun,
  sunHigh: channels(theme.sun.high),
  sunLow: channels(theme.sun.low),
  sunHalo: channels(theme.sun.halo),
  sunGlow: channels(theme.sun.glow),
  cloudShadow: channels(theme.cloud.shadow),
  cloudLit: channels(theme.cloud.lit),
});

/** About 430 are in a 16:9 view. */
const STAR_COUNT = 640;
/** How far below the top of the view the dawn has washed the last of them out. */
const STAR_DEPTH = 320;

export function paintStars(pen: Pen, theme: Theme): void {
  const chance = createChance(11);
  for (let i = 0; i < STAR_COUNT; i++) {
    const depth = chance() ** 1.4 * STAR_DEPTH;
    const place = { x: chance(0, PERIOD), y: VIEW_HEIGHT - depth };
    const size = chance() ** 5;
    const colour = light(mix(WHITE, theme.star, chance()), chance(0.2, 0.6) * smoothstep(STAR_DEPTH, 40, depth));
    if (size > 0.85) spot(pen, SPARKLE, place, 5, colour);
    else spot(pen, DIAMOND, place, 0.9 + size, colour);
  }
}
