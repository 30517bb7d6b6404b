import { BASIN } from './basin.ts';

/**
 * Rot water. It hides all that is under it, so whatever is sunk in it paints it. Laid over the finished picture, as plain
 * water is, it would hide the sparks and tells in front of it too. It needs `SHADING`.
 */
export const SCUM = /* glsl */ `
${BASIN}

const vec3 SCUM_OIL = vec3(0.012, 0.014, 0.004);
const vec3 SCUM_MAT = vec3(0.13, 0.15, 0.018);
const vec3 SCUM_GLOW = vec3(0.3, 0.4, 0.025);

// In some cells of a grid a blister swells, and bursts into a ring. Returns its dome, its highlight and its ring.
vec3 blister(vec2 at) {
  vec2 cell = floor(at);
  float clock = time * 0.3 + whiteNoise(cell) * 7.0;
  float chance = whiteNoise(cell + mod(floor(clock), 64.0) * 17.0);
  if (chance > 0.45) return vec3(0.0);
  vec2 outward = fract(at) - 0.5 - (fract(chance * vec2(131.0, 577.0)) - 0.5) * 0.3;
  float burst = (fract(clock) - 0.75) * 4.0;
  if (burst > 0.0) return vec3(0.0, 0.0, ramp(0.05, 0.0, abs(length(outward) - 0.12 - burst * 0.2)) * (1.0 - burst));
  // It stands up from the surface, so from the side it covers more depth than width.
  vec2 onDome = outward * vec2(1.0, 0.45) / (0.001 + sqrt(fract(clock)) * (0.07 + chance * 0.2));
  float dome = ramp(1.0, 0.85, length(onDome)) * ramp(0.6, 0.4, onDome.y);
  return vec3(dome, dome * (ramp(0.45, 0.1, distance(onDome, vec2(-0.3, -0.45))) + pow(saturate(length(onDome)), 4.0) * 0.4), 0.0);
}

vec3 scumColor(vec3 place, float depth) {
  vec3 direction = normalize(place - cameraPosition);
  float blur = ramp(0.0, -12.0, place.z) * 1.5;
  vec3 wake = wakes(place);
  vec2 curl = cloudsAt(place.xz * 0.07 + time * vec2(0.004, 0.003), 1.0).rg - 0.5;
  vec2 at = place.xz * vec2(0.13, 0.1) + curl * 0.3 + wake.xy * 0.012;
  vec4 growth = cloudsAt(at, blur);
  float grain = cloudsAt(at * 6.0, blur).a;
  // Mats gather at the shore, and a wader parts them.
  float shore = ramp(0.1, 0.0, depth);
  float thickness = growth.b + (grain - 0.5) * 0.22 + shore * 0.2 - wake.z * 0.3;
  float matted = ramp(0.45, 0.49, thickness);
  float seams = ramp(0.05, 0.0, abs(thickness - 0.46));
  float breath = 0.75 + 0.25 * sin(time * 1.1 + growth.r * 14.0);
  vec3 bubble = blister(place.xz * 1.3) * ramp(-9.0, -4.0, place.z);

  float sun = sunlight(toShadowMap(place), vec2(0.0)) * dappling(place) * max(sunDirection.y, 0.0);
  vec3 light = skyLight * 0.5 + sunColor * sun * 0.3 + lanternAt(place) * 0.3;
  vec3 color = mix(SCUM_OIL, SCUM_MAT * (0.3 + grain * 1.3), matted) * light;
  color += airColor(direction * vec3(1.0, -1.0, 1.0)) * (1.0 - matted) * 0.07;
  color += SCUM_GLOW * breath * (0.05 + matted * (0.05 + grain * grain * 0.6) + seams * 0.55 + shore * 0.35);
  color = mix(color, SCUM_GLOW * 0.2, bubble.x);
  return color + SCUM_GLOW * (bubble.y * 1.8 + bubble.z + ramp(0.05, 0.6, length(wake.xy)) * 0.8);
}

// What the eye gets of this fragment, through the air, or of the rot water over it.
vec3 throughScum(vec3 color) {
  vec3 place = vPlace;
  for (int i = 0; i < mereCount; i++) {
    vec4 over = surfaceOver(vPlace, meres[i]);
    if (over.w == 0.0) continue;
    float depth = over.y - vPlace.y;
    float cover = over.w * ramp(0.0, 0.015, depth);
    color = mix(color, scumColor(over.xyz, depth) * mix(vec3(1.0), foregroundShade, ramp(0.8, 4.5, over.z)), cover);
    place = mix(place, over.xyz, cover);
    break;
  }
  return throughAir(color, place);
}
`;
