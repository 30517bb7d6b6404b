import { LAYER, LAYER_SIZE } from '../../../art/layers.ts';

/** For the scenery's vertex shader, once its varyings are set. */
export const SWAY = /* glsl */ `
// Thin things sway, in gusts that travel down the street. A leaf card bends from its root, in its own time.
vec3 blown(float height) {
  float gust = 0.6 + 0.4 * sin(time * 0.9 - vPlace.x * 0.35);
  if (abs(vSurface.z - ${LAYER.leaves}.0) < 0.5) {
    float fromRoot = fract(vUv.y * 2.0);
    float phase = time * (1.7 + vSurface.w) + vSurface.w * 40.0;
    vec3 lean = vec3(0.5 + sin(phase) + 0.3 * sin(phase * 2.7), cos(phase * 1.3) * 0.5, 0.4 * cos(phase));
    vec3 thrash = vec3(1.0 + 0.45 * sin(phase * 6.0), 0.5 * sin(phase * 7.3), 0.0);
    return (lean * 0.08 * wind * gust + thrash * 0.06 * clamp(gale, -5.0, 5.0)) * fromRoot * fromRoot;
  }
  float flutter = sin(time * 2.7 - vPlace.x * 1.9 + vPlace.z * 2.3 + vPlace.y * 4.0);
  return vec3(0.22, 0.0, 0.1) * (wind * gust * flutter + gale * (0.2 + 0.1 * flutter)) * vExtra.z * min(height, 0.7);
}
`;

/** It needs `SHADING`. */
export const FOLIAGE = /* glsl */ `
// Mipmaps average a leaf with the gaps about it, which would thin a far tree to nothing.
float leafCover(float mask) {
  float blur = log2(max(1.0, min(length(dFdx(vUv)), length(dFdy(vUv))) * ${LAYER_SIZE}.0));
  return saturate((mask * (1.0 + blur * 0.14) - 0.5) / max(fwidth(mask), 0.001) + 0.5);
}
`;
