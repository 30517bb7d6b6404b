// A boss comes and goes in shards. That moves each of its thousands of triangles, so it is left to the vertex shader.
import { AMBER } from '../theme.ts';
import { NOISE_SIZE } from './noise.ts';

/** Applies the block's `breakage` to the corner that has been read, given the middle of its triangle. */
export const SHATTER = /* glsl */ `
  // From 0 to 1: the low digits of the noise. It reads a whole texel, so that every corner of a shard gets the very same.
  float luckOf(ivec2 cell) {
    return fract(texelFetch(noise, (cell * 13) & ${NOISE_SIZE - 1}, 0).r * 64.0);
  }

  void shatter(vec2 middle) {
    // Triangles whose middles share a square of this size fly as one shard.
    const float SHARD = 20.0;
    const float FLIGHT = 260.0;
    vec2 from = breakage.xy;
    float flown = breakage.z;
    vec2 cell = round((middle - from) / SHARD);
    float spread = SHARD + flown * FLIGHT * (0.3 + luckOf(ivec2(cell))) / sqrt(dot(cell, cell) + 0.5);
    float spin = (luckOf(ivec2(cell.yx)) - 0.5) * 9.0 * flown;
    mat2 turn = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * (1.0 - flown * flown);
    position = from + cell * spread + turn * (position - from - cell * SHARD);
    colour = mix(colour, colourOf(${AMBER}) * colour.a, breakage.w);
  }
`;
