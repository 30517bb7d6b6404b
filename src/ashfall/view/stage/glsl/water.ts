import { BASIN } from './basin.ts';
import { RIPPLES } from './ripples.ts';

/** Water, laid over a finished picture by its depth. It needs `ATMOSPHERE`, `picture` and `onScreen`. */
export const WATER = /* glsl */ `
${RIPPLES}
${BASIN}
uniform highp sampler2D depths;

// Scenery stands in lanes, so a reflected ray need only be tried at each of these z.
const float LANES[7] = float[](2.4, 0.0, -1.2, -2.5, -4.5, -8.0, -14.0);
const vec3 ABSORPTION = vec3(2.4, 1.3, 1.2); // for each metre

vec3 placeAt(vec2 at) {
  vec4 place = fromScreen * vec4(vec3(at, textureLod(depths, at, 0.0).r) * 2.0 - 1.0, 1.0);
  return place.xyz / place.w;
}

vec2 whereRayMeets(vec3 from, vec3 ray, float z) {
  return onScreen(from + ray * max(0.0, (z - from.z) / ray.z));
}

// Open is the share of the air's light that a gloom leaves.
vec3 mirroredAlong(vec3 from, vec3 ray, float open) {
  float nearest = from.z + 0.3;
  vec2 hit = whereRayMeets(from, ray, -40.0);
  for (int i = 0; i < LANES.length(); i++) {
    if (LANES[i] > from.z) continue;
    vec2 at = whereRayMeets(from, ray, LANES[i]);
    vec3 found = placeAt(at);
    float reach = 0.6 - min(LANES[i], 0.0) * 0.2;
    if (found.z > LANES[i] - reach && found.z < nearest && found.y > from.y) {
      hit = at;
      break;
    }
    nearest = LANES[i] + 0.2;
  }
  const vec2 SMEAR = vec2(0.0, 0.004);
  vec3 seen = (textureLod(picture, hit + SMEAR, 0.0).rgb + textureLod(picture, hit - SMEAR, 0.0).rgb) / 2.0;
  return mix(min(seen, 6.0), airColor(ray) * 0.4 * open, ramp(0.97, 1.15, hit.y));
}

// The place is on the surface, and the bed is what the picture shows through it.
vec3 waterColor(vec3 color, vec2 at, vec3 place, vec3 bed, float flow) {
  vec3 direction = normalize(place - cameraPosition);
  float haste = min(abs(flow), 1.5);
  vec2 carried = place.xz - vec2(flow * time, 0.0);
  vec4 swell = cloudsAt(carried * vec2(0.12, 0.6) + vec2(0.0, time * 0.015), 1.0);
  vec4 chop = cloudsAt((carried - vec2(flow * time * 0.4, 0.0)) * vec2(0.3, 0.9) + swell.rg * 0.12 - time * 0.02, 0.5);
  vec3 rings = dropRings(place.xz);
  vec2 slope = (swell.rg - 0.5) * 0.024 + (chop.rg - 0.5) * (0.008 + haste * 0.07) + rings.xy * 0.05 + wakes(place).xy * 0.035;
  float depth = place.y - bed.y;

  float open = 1.0 - gloomAt(place).depth;
  vec3 under = color;
#ifdef REFRACTION
  vec2 bent = at + slope * vec2(0.35, 0.7) * min(depth * 3.0, 1.0);
  if (placeAt(bent).y < place.y) under = textureLod(picture, bent, 0.0).rgb;
#endif
  vec3 shade = mix(vec3(1.0), foregroundShade, ramp(0.5, 4.5, place.z));
  under = mix(fogCool * 0.3 * shade * open, under, exp(-distance(place, bed) * ABSORPTION));

  vec3 ray = reflect(direction, normalize(vec3(slope.x, 1.0, slope.y)));
  float fresnel = 0.42 + 0.58 * pow(saturate(1.0 + direction.y), 4.0);
  vec3 water = mix(under, mirroredAlong(place, ray, open) * mix(shade, vec3(1.0), 0.6), fresnel);

  float froth = ramp(0.11, 0.02, depth) * ramp(0.35, 0.7, chop.b) * (0.25 + haste) + ramp(0.66, 0.85, chop.b) * haste * 0.5;
  water += ((skyLight * 0.4 + fogWarm * 0.5) * open + lanternAt(place) * 0.12) * shade * (froth * 0.6 + rings.z * 0.35);
  return mix(color, water, ramp(0.0, 0.05, depth));
}

vec3 underWater(vec3 color, vec2 at) {
  if (waterCount == 0) return color;
  vec3 bed = placeAt(at);
  for (int i = 0; i < waterCount; i++) {
    vec4 over = surfaceOver(bed, waters[i]);
    if (over.w > 0.0) return mix(color, waterColor(color, at, over.xyz, bed, flows[i]), over.w);
  }
  return color;
}
`;
