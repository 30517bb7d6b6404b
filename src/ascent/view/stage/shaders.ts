import { TURN } from '../paint/curves.ts';
import { NOISE_CELLS } from './noise.ts';

/** The height of the view in world pixels, whatever the screen. */
export const VIEW_HEIGHT = 720;

/** How far apart the copies of a repeating sheet lie. */
export const PERIOD = 1920;

/** Serves every sheet. `inView` is measured from the middle of the view's bottom edge. */
export const VERTEX_SHADER = /* glsl */ `
  uniform vec2 offset;
  uniform float viewWidth;
  uniform float seconds;
  uniform float swell;
  in vec2 position;
  in vec4 colour;
  out vec4 paint;
  out vec2 onSheet;
  out vec2 inView;

  void main() {
    paint = colour;
    onSheet = position;
    // On a sheet with a swell, each point goes round a small circle, as water does under a wave.
    float phase = position.x * ${(6 * TURN) / PERIOD} + position.y * 0.035 + seconds * 1.3;
    inView = position + swell * vec2(cos(phase), sin(phase)) + offset + vec2(gl_InstanceID * ${PERIOD}, 0);
    gl_Position = vec4(2.0 * inView / vec2(viewWidth, ${VIEW_HEIGHT}) - vec2(0, 1), 0, 1);
  }
`;

/** What every fragment shader starts with. */
export const FRAGMENT_HEADER = /* glsl */ `
  precision highp float;
  uniform highp sampler2D noise;
  uniform float seconds;
  // Lightning, from 0 to 1.
  uniform float flash;
  uniform mat3 palette;
  in vec4 paint;
  in vec2 onSheet;
  in vec2 inView;
  out vec4 pixel;

  // From 0 to 1, with about one large feature to the unit.
  float noiseAt(vec2 place) {
    return texture(noise, place / ${NOISE_CELLS}.0).r;
  }

  // The player's brightness and palette. Being linear, they can be applied before blending.
  void put(vec3 colour, float cover) {
    pixel = vec4(palette * colour, cover);
  }

  // Breaks up the bands in slow gradients.
  float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 128.0;
  }
`;

/** Paint as it is, or mottled by `grain`. Grain that drifts makes stars twinkle. */
export const PAINT_SHADER = /* glsl */ `
  uniform float grain;
  uniform float grainDrift;

  void main() {
    float mottle = noiseAt(onSheet / 26.0 + seconds * grainDrift) - 0.5;
    put(paint.rgb * (1.0 + grain * mottle), paint.a);
  }
`;

/** Mixes drifting mist and the sun's bleed into a plane of the backdrop, so that haze needs no layer of its own. */
export const HAZE_SHADER = /* glsl */ `
  uniform vec3 mist;
  uniform float mistFoot;
  uniform float mistDepth;
  uniform vec2 sun;
  uniform vec3 sunBleed;

  void main() {
    vec2 billowSize = vec2(${PERIOD / NOISE_CELLS}, 42);
    float billow = noiseAt(onSheet / billowSize + vec2(seconds * 0.04, mistFoot * 0.1)) - 0.5;
    float thickness = smoothstep(0.0, 1.0, 1.0 - (onSheet.y - mistFoot) / mistDepth + billow * 0.7);
    // From high in a level much of the view is mist, which must stay darker than the terrain.
    float shadow = 0.3 * smoothstep(-60.0, 110.0, mistFoot - onSheet.y);
    vec2 toSun = (inView - sun) / vec2(300, 210);
    vec3 bleed = sunBleed / (1.0 + 2.0 * dot(toSun, toSun));
    put(mix(paint.rgb, mist * paint.a * (1.0 - shadow + flash * 0.3), thickness) + (bleed + dither()) * paint.a, paint.a);
  }
`;
