/** Rings on standing water. It needs `ATMOSPHERE`. */
export const RIPPLES = /* glsl */ `
// One drop at a time lands in each cell of a grid. Returns the slope of its ring, and how fresh its splash is.
vec3 dropRing(vec2 at, float rate, float share) {
  vec2 cell = floor(at);
  float clock = time * rate + whiteNoise(cell) * 7.0;
  float age = fract(clock);
  float chance = whiteNoise(cell + mod(floor(clock), 64.0) * 17.0);
  if (chance >= share) return vec3(0.0);
  vec2 outward = fract(at) - 0.5 - (fract(chance * vec2(131.0, 577.0)) - 0.5) * 0.3;
  float radius = length(outward);
  float behind = radius - age * 0.34;
  float ring = sin(behind * 70.0) * ramp(0.08, 0.0, abs(behind)) * (1.0 - age);
  return vec3(outward / (radius + 0.01) * ring, ramp(0.06, 0.0, abs(behind)) * ramp(0.55, 0.1, age));
}

vec3 dropRings(vec2 at) {
  vec3 rings = vec3(0.0);
  if (rainShare > 0.0) rings += dropRing(at * 3.1, 2.2, rainShare * 0.8);
  if (dripShare > 0.0) rings += dropRing(at * 0.8, 0.5, dripShare * 0.4);
  return rings;
}
`;
