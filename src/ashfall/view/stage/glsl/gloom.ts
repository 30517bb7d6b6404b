import { CRESSET_COUNT } from '../lighting.ts';

/** How much of a place the gloom has taken, for a vertex or a fragment shader. It needs `LANTERN`. */
export const GLOOM_DEPTH = /* glsl */ `
// What lies behind the near walls counts as being where it is seen among them, so that a gloom hides all the distance.
vec3 amongWalls(vec3 place) {
  const float WALL_Z = -3.0;
  if (place.z > WALL_Z) return place;
  return mix(cameraPosition, place, (WALL_Z - cameraPosition.z) / (place.z - cameraPosition.z));
}

// From 0 to 1. The billow, from 0 to 1 as well, frays its edges.
float gloomDepth(vec3 near, float billow) {
  const vec2 EDGE = vec2(3.0, 1.5);
  float depth = 0.0;
  for (int i = 0; i < gloomCount; i++) {
    float beyond = length(max(max(glooms[i].xz - near.xy, near.xy - glooms[i].yw), 0.0) / EDGE);
    depth = max(depth, ramp(0.45 + billow * 0.75, billow * 0.35, beyond));
  }
  for (int i = 0; i < ${CRESSET_COUNT}; i++) {
    float away = length(vec3(near.xy - cressets[i].xy, (near.z + 0.7) * 0.7)) / cressets[i].z;
    depth *= 1.0 - cressets[i].w * pow(ramp(1.45 - billow * 0.3, 0.1, away), 1.5);
  }
  return depth;
}

// 1 by the lantern, and 0 at its reach. It is flatter than the light itself, so that all which counts as lit can be seen.
float lanternPool(vec3 place) {
  float away = length((place - lanternPlace.xyz) * vec3(1.0, 1.0, 0.75)) / max(lanternPlace.w, 0.01);
  return ramp(1.1, 0.2, away) * onLanternStorey(place.y);
}
`;

/** The gloom over air and what hangs in it. It is a part of `ATMOSPHERE`. */
export const GLOOM = /* glsl */ `
${GLOOM_DEPTH}

struct Gloom {
  float depth;
  vec3 color; // of its smoke, with the lantern's light in it
};

Gloom gloomAt(vec3 place) {
  const vec3 PITCH = vec3(0.0011, 0.0018, 0.0036);
  if (gloomCount == 0) return Gloom(0.0, vec3(0.0));
  vec3 near = amongWalls(place);
  vec3 direction = normalize(place - cameraPosition);
  vec2 at = onSheet(direction);
  vec2 curl = cloudsAt(at * 0.05 + time * vec2(0.006, -0.004), 1.0).rg;
  float billow = ramp(0.25, 0.75, cloudsAt(at * vec2(0.06, 0.1) + curl * 0.22 - time * vec2(0.007, 0.012), 0.5).b);
  vec3 smoke = lanternAt(vec3(at, lanternPlace.z)) * ramp(-0.4, -3.5, place.z) * (0.002 + billow * 0.009);
  vec3 halo = lanternHalo(direction, distance(place, cameraPosition)) * 0.7;
  return Gloom(gloomDepth(near, billow), PITCH * (0.4 + billow * billow * 2.4) + smoke + halo);
}

// A trace of the distance is left, so that the dark has a depth.
vec3 airInGloom(vec3 color, Gloom gloom) {
  return mix(color, gloom.color + color * 0.012, gloom.depth);
}

// The share that is left of a mist or a small flame.
float outOfGloom(vec3 place) {
  return 1.0 - gloomAt(place).depth * (0.99 - lanternPool(place) * 0.2);
}
`;
