// How a vertex shader finds its corner. There are no attributes: every corner is looked up in a table by its number, so
// all the sheets that share a program are one draw, whether they stand still or move.
import { GLOW_SPAN } from '../paint/stamps.ts';
import { SHATTER } from './shards.ts';
import { UNITS } from './table.ts';

/** Texels across a table of corners. The least that WebGL 2 allows a texture is this many each way. */
export const CORNERS_IN_ROW = 2048;
/** A slug that has fewer corners to show leaves the rest with no area. */
export const CORNERS_IN_SLUG = 24;
/** Texels across the table of marks, each of which has three. */
export const MARK_ROW = 192;

/** It copies no struct, since some phones' drivers lose a struct's precision, or its values, in a copy. */
export const CORNER_LOOKUP = /* glsl */ `
  uniform highp isampler2D ${Object.keys(UNITS)};

  // This corner's sheet, and its number among that sheet's.
  int sheet, number;
  // The corner, once it has been read.
  vec2 position, glow;
  vec4 colour;

  void findSheet() {
    vec4 here = vec4(gl_VertexID);
    sheet = int(dot(step(firsts[0], here) + step(firsts[1], here) + step(firsts[2], here), vec4(1))) - 1;
    number = gl_VertexID - int(firsts[sheet / 4][sheet % 4]);
  }

  ivec2 inRows(int texel) {
    return ivec2(texel % ${CORNERS_IN_ROW}, texel / ${CORNERS_IN_ROW});
  }

  vec4 colourOf(int word) {
    return vec4((ivec4(word) >> ivec4(0, 8, 16, 24)) & 255) / 255.0;
  }

  void readCorner(ivec4 words) {
    position = intBitsToFloat(words.xy);
    colour = colourOf(words.z);
    glow = vec2(ivec2(words.w << 16, words.w) >> 16) * (${GLOW_SPAN}.0 / 32767.0);
  }

  ivec4 stillWords(int texel) {
    return texelFetch(scenery, inRows(int(looks[sheet].start) + texel), 0);
  }

  ${SHATTER}

  ivec4 markWords(int texel) {
    return texelFetch(marks, ivec2(texel % ${MARK_ROW}, texel / ${MARK_ROW}), 0);
  }

  ivec4 stockWords(int corner) {
    return texelFetch(stock, inRows(corner), 0);
  }

  void readPressedCorner() {
    int listed = int(looks[sheet].start) + number / ${CORNERS_IN_SLUG};
    int own = number % ${CORNERS_IN_SLUG};
    int texel = markWords(listed / 4)[listed % 4];
    ivec4 start = markWords(texel), middle = markWords(texel + 1), rest = markWords(texel + 2);
    mat3x2 points = mat3x2(intBitsToFloat(start), intBitsToFloat(middle.xy));
    ivec3 colours = ivec3(middle.zw, rest.x);
    bool broken = rest.y != 0;
    int corner = rest.z + listed * ${CORNERS_IN_SLUG} + own, end = rest.w;
    vec3 toMiddle = vec3(1.0 / 3.0);
    if (end == 0) {
      position = points[min(own, 2)];
      colour = colourOf(colours[min(own, 2)]);
      glow = vec2(0);
    } else {
      readCorner(stockWords(min(corner, end - 1)));
      position = points * vec3(position, 1);
      colour *= colourOf(colours.x);
      if (broken) {
        int triangle = min(corner - own % 3, end - 3);
        toMiddle = vec3(0, 0, 1);
        for (int i = 0; i < 3; i++) toMiddle.xy += intBitsToFloat(stockWords(triangle + i).xy) / 3.0;
      }
    }
    if (broken) shatter(points * toMiddle);
  }
`;
