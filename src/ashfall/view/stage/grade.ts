import { Vector3 } from 'three';
import { ATMOSPHERE } from './glsl/atmosphere.ts';
import { EDGES } from './glsl/edges.ts';
import { GLARE } from './glsl/glare.ts';
import { WATER } from './glsl/water.ts';
import type { Drawing } from './gpu/drawing.ts';
import type { Target } from './gpu/framebuffer.ts';
import type { Lighting } from './lighting.ts';
import { LUT_SIZE } from './lut.ts';
import { coverScreen } from './screen.ts';

const vertexShader = /* glsl */ `
uniform sampler2D picture;
varying vec2 vUv;
varying float vSunSeen;

void main() {
  vSunSeen = 0.0;
  for (int i = 0; i < 16; i++) {
    vec2 offset = vec2(float(i % 4) - 1.5, float(i / 4) - 1.5) * vec2(0.018, 0.036);
    vSunSeen += min(textureLod(picture, sunOnScreen + offset, 0.0).r, 1.5) / 24.0;
  }
  vUv = position.xy * 0.5 + 0.5;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}`;

const fragmentShader = /* glsl */ `
uniform sampler2D picture;
uniform mediump sampler3D lutFrom, lutTo;
uniform mat3 palette;
varying vec2 vUv;

vec2 onScreen(vec3 place) {
  vec4 clip = toScreen * vec4(place, 1.0);
  return clip.xy / clip.w * 0.5 + 0.5;
}

${ATMOSPHERE}
${EDGES}
${GLARE}
${WATER}

// A ring of bent air spreads from a boss whose phase has changed.
vec2 shaken(vec2 at, vec2 aspect) {
  const float SPEED = 1.5; // heights of the picture a second
  if (pulse.y == 0.0) return at;
  vec2 outward = at - onScreen(pulsePlace.xyz);
  float radius = length(outward * aspect);
  return at - outward / (radius + 0.05) * ramp(0.16, 0.0, abs(radius - pulsePlace.w * SPEED)) * 0.035 * pulse.y;
}

vec3 throughLens(vec2 at) {
  vec3 color = smoothed(picture, at);
#ifdef ABERRATION
  vec2 outward = at - 0.5;
  vec2 fringe = outward * dot(outward, outward) * (aberration + pulse.y) * 0.035;
  color.r = textureLod(picture, at + fringe, 0.0).r;
  color.b = textureLod(picture, at - fringe, 0.0).b;
#endif
  return color;
}

// The middle of the picture, where the fight is, is left clear.
vec3 pulsed(vec3 color, float outward) {
  const vec3 BLOOD = vec3(0.075, 0.002, 0.002);
  const vec3 FURY = vec3(0.2, 0.035, 0.004);
  const vec3 PASSAGE = vec3(7.0, 3.4, 0.3);
  float edge = ramp(0.3, 0.72, outward);
  color = mix(color, dot(color, vec3(0.3, 0.6, 0.1)) * vec3(1.0, 0.14, 0.1) + BLOOD, pulse.x * edge * 0.85);
  return color * (1.0 + PASSAGE * pulse.z * (1.0 - edge * 0.8)) + FURY * pulse.y * edge;
}

vec3 filmic(vec3 color) {
  color += dot(color, vec3(0.3, 0.6, 0.1)) * 0.05; // lets hot colours burn to white
  color = color * (color + 0.045) / (color * (color + 0.52) + 0.16);
  return pow(saturate(color), vec3(1.0 / 2.2));
}

vec3 lookedUp(vec3 color) {
  vec3 entry = (color * ${LUT_SIZE - 1}.0 + 0.5) / ${LUT_SIZE}.0;
  vec3 graded = textureLod(lutTo, entry, 0.0).rgb;
  return lutShare < 1.0 ? mix(textureLod(lutFrom, entry, 0.0).rgb, graded, lutShare) : graded;
}

void main() {
  float dither = whiteNoise(gl_FragCoord.xy + fract(time) * 917.0);
  vec2 size = vec2(textureSize(picture, 0));
  vec2 aspect = size / size.y;
  vec2 at = shaken(vUv, aspect);
  float outward = length((vUv - 0.5) * vec2(1.1, 1.05));
  vec3 color = underWater(throughLens(at), at) + glare(at, aspect, dither);
  color = pulsed(color * (exposure * revealed) * (1.0 - vignette * ramp(0.3, 0.85, outward)), outward);
  gl_FragColor = vec4(palette * lookedUp(filmic(color)) + (dither - 0.5) * grain, 1.0);
}`;

const sun = new Vector3();

/** The only full-screen pass: water, glare, vignette, pulse, tone curve, colour table and grain. */
export class Grade {
  readonly drawing: Drawing;
  private readonly matrix = new Float32Array(9);

  /** `palette` is the player's brightness and colour-vision setting. It is read every frame. */
  constructor(
    private readonly lighting: Lighting,
    picture: Required<Target>,
    private readonly palette: ArrayLike<number>,
  ) {
    this.drawing = coverScreen('grade', {
      name: 'grade',
      vertexShader,
      fragmentShader,
      uniforms: { palette: { type: 'mat3', value: this.matrix } },
      // The depths are read only while the lighting has water.
      textures: { picture: picture.color, depths: picture.depth },
    });
  }

  /** Call once the rest of the lighting is set. */
  follow(): void {
    const { cameraPosition, mood, toScreen, fromScreen, sunOnScreen, waterCount } = this.lighting;
    const { x, y } = sun.copy(cameraPosition).addScaledVector(mood.glowDirection, 99).applyMatrix4(toScreen);
    sunOnScreen.set(x / 2 + 0.5, y / 2 + 0.5);
    if (waterCount.value > 0) fromScreen.copy(toScreen).invert();
    this.matrix.set(this.palette);
  }
}
