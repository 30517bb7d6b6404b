import { type Camera, type Mesh, ShaderMaterial, type Texture, Vector2, Vector3 } from 'three';
import { MATHS } from './glsl/maths.ts';
import type { Lighting } from './lighting.ts';
import { coverScreen } from './screen.ts';

const vertexShader = /* glsl */ `
uniform sampler2D picture;
uniform vec2 sunOnScreen;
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
${MATHS}
uniform sampler2D picture;
uniform vec2 sunOnScreen;
uniform mat3 palette;
uniform float time, exposure, vignette, grain, bloomStrength, sunRays;
varying vec2 vUv;
varying float vSunSeen;

const vec3 GLARE = vec3(1.0, 0.52, 0.16);

#ifdef BLOOM
// Blurs come from the picture's own mip chain. Their sizes are in pixels of a picture this high.
const float NOMINAL_HEIGHT = 576.0;
const float GOLDEN_ANGLE = 2.39996;

vec3 blurred(vec2 at, float level) {
  return textureLod(picture, at, level + log2(float(textureSize(picture, 0).y) / NOMINAL_HEIGHT)).rgb;
}

vec3 bloom(vec2 aspect) {
  vec3 total = vec3(0.0);
  for (int i = 0; i < 18; i++) {
    float level = 2.0 + float(i / 6) * 1.5;
    vec2 offset = rotated(vec2(exp2(level) * 1.1 / NOMINAL_HEIGHT, 0.0), float(i) * GOLDEN_ANGLE);
    vec3 light = blurred(vUv + offset / aspect, level);
    total += light * ramp(0.15, 1.5, max(light.r, light.g));
  }
  return total / 18.0;
}

vec3 rays(vec2 aspect, float dither) {
  float total = 0.0;
  for (int i = 0; i < 16; i++) {
    float along = (float(i) + dither * 0.5) / 16.0;
    total += clamp(blurred(mix(vUv, sunOnScreen, along * 0.92), 3.0).r - 0.75, 0.0, 1.4);
  }
  return GLARE * total / 16.0 * exp(-length((vUv - sunOnScreen) * aspect) * 2.4);
}
#endif

vec3 filmic(vec3 color) {
  color += dot(color, vec3(0.3, 0.6, 0.1)) * 0.05; // lets hot colours burn to white
  color = color * (color + 0.045) / (color * (color + 0.52) + 0.16);
  color = pow(color, vec3(1.0 / 2.2));
  color = mix(color, color * color * (3.0 - 2.0 * color), 0.18);
  return color + vec3(-0.006, 0.024, 0.036) * pow(saturate(1.0 - color.r), 5.0); // teal blacks
}

float whiteNoise(vec2 at) {
  vec3 mixed = fract(at.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

void main() {
  float dither = whiteNoise(gl_FragCoord.xy + fract(time) * 917.0);
  vec3 color = textureLod(picture, vUv, 0.0).rgb;
vec2 size = vec2(textureSize(picture, 0));
#ifdef BLOOM
  color += bloom(size / size.y) * bloomStrength + rays(size / size.y, dither) * sunRays;
#else
  // A plain glare stands in for both, as bright as the sun is clear of the roofs.
  color += GLARE * vSunSeen * sunRays * 1.3 * exp(-length((vUv - sunOnScreen) * size / size.y) * 6.0);
#endif
  color *= exposure * (1.0 - vignette * ramp(0.3, 0.85, length((vUv - 0.5) * vec2(1.1, 1.05))));
  gl_FragColor = vec4(palette * filmic(color) + (dither - 0.5) * grain, 1.0);
}`;

interface GradeOptions {
  bloom: boolean;
  /** The player's brightness and colour-vision setting. It is read every frame. */
  palette: ArrayLike<number>;
}

/** The only full-screen pass: bloom and sun rays where the tier has them, vignette, tone curve and grain. */
export class Grade {
  readonly mesh: Mesh;
  private readonly sunOnScreen = new Vector2();
  private readonly sun = new Vector3();

  constructor(
    private readonly lighting: Lighting,
    picture: Texture,
    { bloom, palette }: GradeOptions,
  ) {
    const uniforms = {
      ...lighting.uniforms,
      picture: { value: picture },
      palette: { value: palette },
      sunOnScreen: { value: this.sunOnScreen },
    };
    const defines = { BLOOM: bloom };
    this.mesh = coverScreen(new ShaderMaterial({ vertexShader, fragmentShader, uniforms, defines, depthTest: false }));
  }

  follow(camera: Camera): void {
    const { x, y } = this.sun
      .copy(camera.position)
      .addScaledVector(this.lighting.mood.glowDirection, 99)
      .project(camera);
    this.sunOnScreen.set(x / 2 + 0.5, y / 2 + 0.5);
  }
}
