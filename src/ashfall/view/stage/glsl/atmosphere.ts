import { LAYER } from '../../../art/layers.ts';
import { HAZY_LAMP_COUNT } from '../lighting.ts';
import { GLOOM } from './gloom.ts';
import { LANTERN } from './lantern.ts';
import { MATHS } from './maths.ts';

/** Noise, the sun's shadow, the sky and the fog, for any fragment shader. */
export const ATMOSPHERE = /* glsl */ `
${MATHS}
${LANTERN}
uniform highp sampler2DArray surfaces;
uniform highp sampler2DShadow shadowMap;

// Four tiling noises: red and green are soft, blue and alpha rough.
vec4 clouds(vec2 at) {
  return texture(surfaces, vec3(at, ${LAYER.noise}.0));
}

// For use in a branch or after a discard, where the sharpness cannot be worked out from neighbouring pixels.
vec4 cloudsAt(vec2 at, float level) {
  return textureLod(surfaces, vec3(at, ${LAYER.noise}.0), level);
}

// The share of the sun that comes through leaves overhead.
float dappling(vec3 place) {
  if (canopy == 0.0) return 1.0;
  vec2 below = place.xz - sunDirection.xz * place.y / max(sunDirection.y, 0.2);
  float gaps = cloudsAt(below * vec2(0.13, 0.1) + sin(windDrift * vec2(1.3, 0.9)) * 0.004, 0.5).a;
  return mix(1.0, ramp(0.47, 0.58, gaps) * 1.3, canopy);
}

vec3 toShadowMap(vec3 place) {
  const float BIAS = 0.0006;
  return (shadowMatrix * vec4(place, 1.0)).xyz * 0.5 + vec3(0.5, 0.5, 0.5 - BIAS);
}

// 1 in the sun, 0 in shadow. Shadows fade out toward the edge of the map, which travels with the camera.
float sunlight(vec3 onMap, vec2 offset) {
  float lit = textureLod(shadowMap, vec3(onMap.xy + offset, min(onMap.z, 1.0)), 0.0);
  vec2 outward = abs(onMap.xy - 0.5);
  return max(lit, ramp(0.44, 0.5, max(outward.x, outward.y)));
}

// The air's colour depends on the direction of view: this is the whole split between teal and amber.
vec3 airColor(vec3 direction) {
  float fromSun = length((direction - glowDirection) * vec3(1.0, 1.45, 1.0));
  vec3 air = mix(fogCool, fogWarm, exp(-fromSun * fromSun * 4.6)) + fogHot * exp(-fromSun * 6.5);
  // Smoke leaves a pale band at the height of the street, for fighters to stand against.
  air *= 1.0 - smoke * ramp(-0.08, 0.17, direction.y);
  return air + sunDisc * 1.2 * exp(-fromSun * 22.0) * (1.0 - smoke);
}

// It forks once, and is lost in the cloud above.
float boltAt(vec2 at) {
  float across = at.x - (bolt.y - 0.5) * 0.9;
  vec4 kinks = cloudsAt(vec2(bolt.y * 9.0, at.y * 1.1), 0.0) - 0.5;
  float trunk = abs(across + kinks.b * 0.13);
  float fork = abs(across + mix(kinks.b, kinks.a, ramp(0.2, 0.15, at.y)) * 0.13 - max(0.0, 0.2 - at.y) * 0.55);
  return ramp(0.0034, 0.0008, trunk) * 14.0 + ramp(0.0022, 0.0005, fork) * 7.0 * ramp(0.03, 0.15, at.y) + exp(-trunk * 45.0) * 0.5;
}

// The tops of the clouds under the horizon, with the light on their far sides.
vec3 overCloudSea(vec3 air, vec3 direction) {
  if (cloudSea == 0.0 || direction.y > 0.0) return air;
  vec2 below = direction.xz / (0.11 - direction.y) * vec2(0.1, 0.17) + vec2(cameraPosition.x * 0.0015 - windDrift * 0.004, 0.0);
  float swell = cloudsAt(below, 0.5).b;
  float lining = saturate((swell - cloudsAt(below - vec2(0.0, 0.016), 0.5).b) * 5.0 + swell - 0.2);
  return mix(air, mix(air * 0.6, air * 1.3 + fogWarm * 0.7, lining), cloudSea * ramp(0.0, -0.06, direction.y));
}

// Arms of cloud that wind in to a clear eye, and are lit from it.
vec3 underVortex(vec3 sky, vec3 air, vec3 direction) {
  if (vortex == 0.0) return sky;
  vec2 fromEye = (direction.xy - glowDirection.xy - vec2(0.0, 0.04)) * vec2(1.0, 2.4);
  float radius = length(fromEye);
  vec2 wound = rotated(fromEye, log(radius + 0.02) * 1.7 + time * 0.04) * 0.36 / sqrt(radius + 0.05);
  float density = cloudsAt(wound, 0.5).b;
  float lining = saturate((density - cloudsAt(wound * 0.93, 0.5).b) * 5.5 + 0.2);
  vec3 cloud = mix(air * 0.25 + fogCool * 0.2, air * 1.4 + fogWarm * 0.45, lining);
  return mix(sky, cloud, vortex * ramp(0.05, 0.13, radius) * ramp(0.01, 0.13, direction.y));
}

vec3 skyColor(vec3 direction) {
  vec3 air = airColor(direction);
  vec2 overhead = direction.xz / (max(direction.y, 0.0) + 0.16) * vec2(0.13, 0.2) + vec2(0.37 - windDrift * 0.007, 0.2);
  vec2 sunward = normalize(glowDirection.xy - direction.xy) * vec2(0.008, -0.012);
  float density = clouds(overhead).b;
  float lining = saturate((density - clouds(overhead + sunward).b) * 7.0 + 0.15);
  vec3 cloud = mix(air * 0.42 + fogCool * 0.25, air * 1.35 + fogWarm * 0.22, lining);
  float fromSun = length(direction - glowDirection);
  float cover = ramp(-0.1, 0.1, density + cloudCover - 0.96) * ramp(0.02, 0.16, direction.y) * ramp(0.03, 0.14, fromSun);
  float wisps = ramp(0.3, 0.7, clouds(direction.xy * vec2(1.6, 5.0) - vec2(time * 0.012, 0.0)).b);
  float disc = ramp(0.026, 0.017, fromSun / (1.0 + smoke * 0.6)) * (1.0 - smoke * wisps);
  vec3 sky = mix(air, cloud, cover * 0.95) + sunDisc * (9.0 * disc + 1.3 * smoke * exp(-fromSun * 14.0));
  sky = overCloudSea(underVortex(sky, air, direction), direction);
  if (bolt.x > 0.0) sky += vec3(0.75, 0.72, 1.0) * bolt.x * boltAt(direction.xy) * (1.0 - cover * ramp(0.4, 0.7, density) * 0.8);
  return sky;
}

// Light scattered by the air around the lantern, and around the nearest lamps, integrated along the ray in closed form.
vec3 lampHaze(vec3 direction, float reach) {
  vec3 haze = lanternHalo(direction, reach);
  for (int i = 0; i < ${HAZY_LAMP_COUNT}; i++) {
    if (lampPlaces[i].w == 0.0) continue;
    vec3 toLamp = lampPlaces[i].xyz - cameraPosition;
    float along = dot(toLamp, direction);
    float miss = length(toLamp - direction * along) + 0.06;
    float swept = atan((reach - along) / miss) + atan(along / miss);
    haze += lampColors[i] * lampPlaces[i].w * swept / miss * exp(-miss * 0.8);
  }
  return haze;
}

// Where a line of sight crosses the sheet just behind the fighters, in which smoke and beams hang.
vec2 onSheet(vec3 direction) {
  const float SHEET_Z = -1.4;
  return cameraPosition.xy + direction.xy * (SHEET_Z - cameraPosition.z) / direction.z;
}

// Low and billowing. It parts the fighters from a near wall, where the fog has no depth to gather in.
vec3 throughSmoke(vec3 color, vec3 place, vec3 direction) {
  if (smoke == 0.0) return color;
  vec2 at = onSheet(direction);
  float billows = ramp(0.2, 0.8, cloudsAt(at * vec2(0.055, 0.12) - time * vec2(0.008, 0.004), 0.0).b);
  float cover = smoke * ramp(-0.3, -2.3, place.z) * ramp(-16.0, -3.0, place.z);
  return mix(color, fogWarm, cover * (0.15 + billows * 0.6) * exp(-max(at.y - mistFloor, 0.0) * 0.55));
}

// Beams slant down from the side that the sun is on.
float beamsAt(vec2 at) {
  float lean = clamp(sunDirection.x / max(sunDirection.y, 0.01), -0.42, 0.42);
  vec4 gaps = cloudsAt(vec2((at.x - at.y * lean) * 0.06, time * 0.002), 0.5);
  return ramp(0.48, 0.75, gaps.r) * (0.25 + ramp(0.35, 0.65, gaps.a));
}

vec3 beams(vec3 direction, float z) {
  if (beamColor.g == 0.0) return vec3(0.0);
  vec2 at = onSheet(direction);
  return beamColor * beamsAt(at) * (0.35 + ramp(0.0, 5.0, at.y - mistFloor)) * ramp(-0.3, -2.3, z);
}

${GLOOM}

vec3 throughAir(vec3 color, vec3 place) {
  float reach = distance(place, cameraPosition);
  vec3 direction = (place - cameraPosition) / reach;
  float depth = max(0.0, cameraPosition.z - place.z - fogStart);
  float density = fogDensity + mistDensity * exp(-max(place.y - mistFloor, 0.0) * mistFalloff);
  density += cloudSea * max(mistFloor - place.y - 3.0, 0.0) * 0.009;
  float fog = 1.0 - exp(-depth * density);
  vec3 air = mix(fogCool * 1.1, airColor(direction), ramp(-0.12, 0.6, fog));
  if (cloudSea > 0.0 && fog > 0.5) air = mix(air, overCloudSea(air, direction), ramp(0.5, 0.9, fog));
  return throughSmoke(mix(color, air, fog), place, direction) + beams(direction, place.z) + lampHaze(direction, reach);
}
`;
