export const MATHS = /* glsl */ `
#ifndef saturate
#define saturate(x) clamp(x, 0.0, 1.0)
#endif

// Like smoothstep, but defined for reversed edges too. A macro, since a driver is slow to inline a hundred calls.
#define ramp(from, to, x) smoothstep(0.0, 1.0, ((x) - (from)) / ((to) - (from)))

// Like normalize, but defined for a vector of no length too.
vec3 unit(vec3 vector) {
  return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

float whiteNoise(vec2 at) {
  vec3 mixed = fract(at.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

vec2 rotated(vec2 point, float angle) {
  return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
}
`;
