import { TURN } from '../paint/curves.ts';
import { BLOCK_DECLARATION } from './block.ts';
import { CORNER_LOOKUP } from './corners.ts';
import { NOISE_CELLS } from './noise.ts';

/** The height of the view in world pixels, whatever the screen. */
export const VIEW_HEIGHT = 720;

/** How far apart the copies of a repeating sheet lie. */
export const PERIOD = 1920;

/** `inView` is measured from the middle of the view's bottom edge. */
const varyings = (way: 'in' | 'out'): string => /* glsl */ `
  ${way} vec4 tint;
  ${way} vec2 inGlow, onSheet, inView;
  ${way} float grain, grainDrift, mistFoot, mistDepth;
  ${way} vec3 mist, sunBleed;
`;

export const VERTEX_HEADER = /* glsl */ `
  ${BLOCK_DECLARATION}
  uniform highp sampler2D noise;
  ${CORNER_LOOKUP}
  ${varyings('out')}

  // Puts the corner at a place in the view, and hands its sheet's look on.
  void show(vec2 place) {
    tint = colour;
    inGlow = glow;
    onSheet = position;
    inView = place;
    grain = looks[sheet].grain;
    grainDrift = looks[sheet].grainDrift;
    mist = looks[sheet].mist;
    mistFoot = looks[sheet].mistFoot;
    mistDepth = looks[sheet].mistDepth;
    sunBleed = looks[sheet].sunBleed;
    gl_Position = vec4(2.0 * place / vec2(viewWidth, ${VIEW_HEIGHT}) - vec2(0, 1), 0, 1);
  }
`;

export const FRAGMENT_HEADER = /* glsl */ `
  precision highp float;
  ${BLOCK_DECLARATION}
  uniform highp sampler2D noise;
  ${varyings('in')}
  out vec4 pixel;

  // The tint, which in a glow dies away from the middle.
  vec4 paintHere() {
    float near = max(0.0, 1.0 - length(inGlow));
    return tint * near * near * sqrt(near);
  }

  // From 0 to 1, with about one large feature to the unit.
  float noiseAt(vec2 place) {
    return textureLod(noise, place / ${NOISE_CELLS}.0, 0.0).r;
  }

  // The player's brightness and palette. Being linear, they can be applied before blending.
  void put(vec3 colour, float cover) {
    pixel = vec4(mat3(paletteStart, paletteMiddle, paletteEnd) * colour, cover);
  }

  // Breaks up the bands in slow gradients.
  float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 128.0;
  }
`;

/** Slides each sheet as a whole. */
export const SLIDING = /* glsl */ `
  void main() {
    findSheet();
    int corners = int(looks[sheet].corners);
    if (corners == 0) {
      readPressedCorner();
      show(position + looks[sheet].offset);
      return;
    }
    int copy = number / corners;
    readCorner(stillWords(number - copy * corners));
    // On a sheet with a swell, each point goes round a small circle, as water does under a wave.
    float phase = position.x * ${(6 * TURN) / PERIOD} + position.y * 0.035 + seconds * 1.3;
    vec2 moved = looks[sheet].swell * vec2(cos(phase), sin(phase)) + looks[sheet].offset + vec2(copy * ${PERIOD}, 0);
    show(position + moved);
  }
`;

/** A sheet with a depth of mist is hazy, and any other is plain paint. */
export const PAINT_SHADER = /* glsl */ `
  // Grain that drifts makes stars twinkle.
  vec3 mottled(vec4 paint) {
    return paint.rgb * (1.0 + grain * (noiseAt(onSheet / 26.0 + seconds * grainDrift) - 0.5));
  }

  // Mixes drifting mist and the sun's bleed into a plane of the backdrop, so that haze needs no layer of its own.
  vec3 hazed(vec4 paint) {
    vec2 billowSize = vec2(${PERIOD / NOISE_CELLS}, 42);
    float billow = noiseAt(onSheet / billowSize + vec2(seconds * 0.04, mistFoot * 0.1)) - 0.5;
    float thickness = smoothstep(0.0, 1.0, 1.0 - (onSheet.y - mistFoot) / mistDepth + billow * 0.7);
    // From high in a level much of the view is mist, which must stay darker than the terrain.
    float shadow = 0.3 * smoothstep(-60.0, 110.0, mistFoot - onSheet.y);
    vec2 toSun = (inView - sun) / vec2(300, 210);
    vec3 bleed = sunBleed / (1.0 + 2.0 * dot(toSun, toSun));
    vec3 misted = mix(paint.rgb, mist * paint.a * (1.0 - shadow + flash * 0.3), thickness);
    return misted + (bleed + dither()) * paint.a;
  }

  void main() {
    vec4 paint = paintHere();
    if (mistDepth > 0.0) put(hazed(paint), paint.a);
    else put(mottled(paint), paint.a);
  }
`;
