import { LAYER } from '../../../art/layers.ts';
import { HAZY_LAMP_COUNT, LAMP_COUNT } from '../lighting.ts';
import { LANTERN } from './lantern.ts';
import { MATHS } from './maths.ts';

/** Noise, the sun's shadow, the sky and the fog, for any fragment shader that is given the lighting's uniforms. */
export const ATMOSPHERE = /* glsl */ `
${MATHS}
${LANTERN}
uniform highp sampler2DArray surfaces;
uniform highp sampler2DShadow shadowMap;
uniform mat4 shadowMatrix;
uniform vec2 shadowTexel;
uniform vec3 sunDirection, sunColor, sunDisc, glowDirection, fogCool, fogWarm, fogHot;
uniform float time, fogStart, fogDensity, mistDensity, mistFalloff, mistFloor, smoke;
uniform vec4 lampPlaces[${LAMP_COUNT}];
uniform vec3 lampColors[${LAMP_COUNT}];

// Four tiling noises: red and green are soft, blue and alpha rough.
vec4 clouds(vec2 at) {
  return texture(surfaces, vec3(at, ${LAYER.noise}.0));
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

vec3 skyColor(vec3 direction) {
  vec3 air = airColor(direction);
  vec2 overhead = direction.xz / (max(direction.y, 0.0) + 0.16) * vec2(0.13, 0.2) + vec2(0.37 - time * 0.0012, 0.2);
  vec2 sunward = normalize(glowDirection.xy - direction.xy) * vec2(0.008, -0.012);
  float density = clouds(overhead).b;
  float lining = saturate((density - clouds(overhead + sunward).b) * 7.0 + 0.15);
  vec3 cloud = mix(air * 0.42 + fogCool * 0.25, air * 1.35 + fogWarm * 0.22, lining);
  float fromSun = length(direction - glowDirection);
  float cover = ramp(0.36, 0.56, density) * ramp(0.02, 0.16, direction.y) * ramp(0.03, 0.14, fromSun);
  float wisps = ramp(0.3, 0.7, clouds(direction.xy * vec2(1.6, 5.0) - vec2(time * 0.012, 0.0)).b);
  float disc = ramp(0.026, 0.017, fromSun / (1.0 + smoke * 0.6)) * (1.0 - smoke * wisps);
  return mix(air, cloud, cover * 0.95) + sunDisc * (9.0 * disc + 1.3 * smoke * exp(-fromSun * 14.0));
}

// Light scattered by the air around the lantern, and around the nearest lamps, integrated along the ray in closed form.
vec3 lampHaze(vec3 direction, float reach) {
  vec3 haze = lanternHalo(direction, reach);
  for (int i = 0; i < ${HAZY_LAMP_COUNT}; i++) {
    vec3 toLamp = lampPlaces[i].xyz - cameraPosition;
    float along = dot(toLamp, direction);
    float miss = length(toLamp - direction * along) + 0.06;
    float swept = atan((reach - along) / miss) + atan(along / miss);
    haze += lampColors[i] * lampPlaces[i].w * swept / miss * exp(-miss * 0.8);
  }
  return haze;
}

// A sheet of smoke hangs just behind the fighters, low and billowing, and beams of what light there is slant through it.
// It parts them from a near wall, where the fog has no depth to gather in.
vec3 throughSmoke(vec3 color, vec3 place, vec3 direction) {
  const float SHEET_Z = -1.4;
  if (smoke == 0.0) return color;
  vec2 at = cameraPosition.xy + direction.xy * (SHEET_Z - cameraPosition.z) / direction.z;
  float height = max(at.y - mistFloor, 0.0);
  float billows = ramp(0.2, 0.8, clouds(at * vec2(0.055, 0.12) - time * vec2(0.008, 0.004)).b);
  vec4 gaps = clouds(vec2((at.x + at.y * 0.36) * 0.06, time * 0.002));
  float beams = ramp(0.45, 0.75, gaps.r) * (0.25 + ramp(0.35, 0.65, gaps.a)) * (0.6 + billows * 0.4) * (0.5 + ramp(0.0, 5.0, height));
  float cover = smoke * ramp(-0.3, -2.3, place.z) * ramp(-16.0, -3.0, place.z);
  return mix(color, fogWarm, cover * (0.15 + billows * 0.6) * exp(-height * 0.55)) + fogHot * beams * cover * 0.75;
}

vec3 throughAir(vec3 color, vec3 place) {
  float reach = distance(place, cameraPosition);
  vec3 direction = (place - cameraPosition) / reach;
  float depth = max(0.0, cameraPosition.z - place.z - fogStart);
  float density = fogDensity + mistDensity * exp(-max(place.y - mistFloor, 0.0) * mistFalloff);
  float fog = 1.0 - exp(-depth * density);
  vec3 air = mix(fogCool * 1.1, airColor(direction), ramp(-0.12, 0.6, fog));
  return throughSmoke(mix(color, air, fog), place, direction) + lampHaze(direction, reach);
}
`;
