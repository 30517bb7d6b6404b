/** Light that spills in the lens. It needs `ATMOSPHERE` and `picture`. */
export const GLARE = /* glsl */ `
varying float vSunSeen;

vec3 glareColor() {
  return fogHot / max(max(fogHot.r, fogHot.g), max(fogHot.b, 0.01));
}

#ifdef BLOOM
// Blurs come from the picture's own mip chain. Their sizes are in pixels of a picture this high.
const float NOMINAL_HEIGHT = 576.0;
const float GOLDEN_ANGLE = 2.39996;

// One infinite or undefined pixel spoils a whole block of the chain. Most GPUs clamp it to a number.
vec3 blurred(vec2 at, float level) {
  const float BRIGHTEST = 1000.0;
  vec3 light = textureLod(picture, at, level + log2(float(textureSize(picture, 0).y) / NOMINAL_HEIGHT)).rgb;
  return clamp(light, 0.0, BRIGHTEST);
}

vec3 bloom(vec2 at, vec2 aspect) {
  vec3 total = vec3(0.0);
  for (int i = 0; i < 18; i++) {
    float level = 2.0 + float(i / 6) * 1.5;
    vec2 offset = rotated(vec2(exp2(level) * 1.1 / NOMINAL_HEIGHT, 0.0), float(i) * GOLDEN_ANGLE);
    vec3 light = blurred(at + offset / aspect, level);
    total += light * ramp(0.15, 1.5, max(light.r, light.g));
  }
  return total / 18.0;
}

float rays(vec2 at, vec2 aspect, float dither) {
  if (sunRays == 0.0) return 0.0;
  float total = 0.0;
  for (int i = 0; i < 16; i++) {
    vec3 light = blurred(mix(at, sunOnScreen, (float(i) + dither * 0.5) / 16.0 * 0.92), 3.0);
    total += clamp(max(light.r, light.g) - 0.75, 0.0, 1.4);
  }
  return total / 16.0 * exp(-length((at - sunOnScreen) * aspect) * 2.4);
}

vec3 glare(vec2 at, vec2 aspect, float dither) {
  return bloom(at, aspect) * bloomStrength + glareColor() * rays(at, aspect, dither) * sunRays;
}
#else
// A plain glare stands in for both, as bright as the sun is clear of the roofs.
vec3 glare(vec2 at, vec2 aspect, float dither) {
  return glareColor() * vSunSeen * sunRays * 1.3 * exp(-length((at - sunOnScreen) * aspect) * 6.0);
}
#endif
`;
