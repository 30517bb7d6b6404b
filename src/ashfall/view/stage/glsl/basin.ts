import { CONTACT_COUNT } from '../lighting.ts';

/** What plain water and rot water share: where a surface lies, and the rings round wading legs. It needs `ATMOSPHERE`. */
export const BASIN = /* glsl */ `
// Where the line of sight to a bed meets the surface of a box (left, right, bottom, top). w is how much water is there.
vec4 surfaceOver(vec3 bed, vec4 box) {
  if (bed.y >= box.w) return vec4(0.0);
  vec3 place = mix(cameraPosition, bed, (cameraPosition.y - box.w) / (cameraPosition.y - bed.y));
  // Toward the camera the ground is cut back from a basin, and the water follows it.
  float beyond = max(box.x - place.x, place.x - box.y) - max(place.z, 0.0) * 1.2;
  return vec4(place, ramp(0.6, 0.1, beyond) * ramp(-16.0, -11.0, place.z) * ramp(-0.9, -0.4, bed.y - box.z));
}

// Rings spread from each foot that stands in it. Returns their slope, and how much the water is stirred.
vec3 wakes(vec3 place) {
  vec3 wake = vec3(0.0);
  for (int i = 0; i < ${CONTACT_COUNT}; i++) {
    vec2 outward = place.xz - contacts[i].xz;
    float radius = length(outward);
    float wading = ramp(0.1, -0.05, contacts[i].y - place.y) * ramp(-1.6, -1.2, contacts[i].y - place.y) * contacts[i].w;
    wake += vec3(outward / (radius + 0.05) * sin(radius * 19.0 - time * 5.0), 1.0) * ramp(1.0, 0.1, radius) * wading;
  }
  return wake;
}
`;
