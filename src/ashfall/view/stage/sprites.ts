import { hash } from '../../art/kit/noise.ts';
import { HUES, SPRITE, type Sprite } from '../../art/scenery/cards.ts';
import { CARD_CORNERS, type Corner, createCards, replaceCards } from './card-mesh.ts';
import { ATMOSPHERE } from './glsl/atmosphere.ts';
import { MATHS } from './glsl/maths.ts';
import { type Kindling, SHRINE_SLOTS } from './kindling.ts';

const VARYINGS = /* glsl */ `
varying vec3 vPlace;
varying vec2 vUv;
varying vec4 vSprite; // kind, pattern, brightness, hue
`;

const vertexShader = /* glsl */ `
${MATHS}
${VARYINGS}
uniform float kindling[${SHRINE_SLOTS}]; // the vigour of each Wayshrine and cresset
attribute vec4 sprite; // kind, pattern, Wayshrine, hue
attribute vec2 size;

void main() {
  int kind = int(sprite.x);
  float pattern = sprite.y;
  float tended = int(sprite.w) == ${HUES.indexOf('fire')} ? hearths : 1.0;
  float vigour = sprite.z < 0.0 ? tended : kindling[int(sprite.z) % ${SHRINE_SLOTS}];
  float brightness = vigour;
  vec2 corner = (uv - 0.5) * size;
  vec3 centre = position;

  if (kind == ${SPRITE.flame}) {
    corner.y = (uv.y * (0.3 + 0.7 * vigour) - 0.5) * size.y;
  } else if (kind == ${SPRITE.glow}) {
    brightness *= 0.85 + 0.15 * sin(time * (9.0 + pattern * 6.0) + pattern * 40.0);
  } else if (kind == ${SPRITE.ember}) {
    float age = fract(time * (0.22 + pattern * 0.2) + pattern * 17.0);
    float swirl = sin(age * 6.0 + pattern * 90.0) * (0.1 + age * 0.45);
    centre += vec3(swirl + age * age * 0.9, age * 2.6 * vigour, 0.0);
    corner = rotated(corner, -age - swirl);
    brightness *= ramp(0.0, 0.1, age) * ramp(1.0, 0.4, age) * (0.3 + fract(pattern * 31.0));
  } else if (kind == ${SPRITE.crow}) {
    float angle = time * (0.2 + pattern * 0.15) + pattern * 60.0;
    centre += vec3(cos(angle) * (1.0 + pattern * 1.6), sin(angle * 2.0 + pattern * 9.0) * 0.3, sin(angle));
    corner = rotated(corner, cos(angle) * 0.45);
  }

  vPlace = centre + vec3(corner, 0.0);
  vUv = uv;
  vSprite = vec4(sprite.x, pattern, brightness, sprite.w);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
}`;

const fragmentShader = /* glsl */ `
${ATMOSPHERE}
${VARYINGS}

vec4 flame(vec2 centred) {
  float rise = vUv.y;
  vec4 sway = clouds(vUv * vec2(0.5, 0.32) + vSprite.y - vec2(0.0, time * 0.33));
  float tongues = clouds(vUv * vec2(0.9, 0.4) + vSprite.y * 3.0 + sway.rg * 0.15 - vec2(0.0, time * 0.6)).b;
  float x = centred.x + (sway.r - 0.5) * 1.5 * rise - rise * rise * 0.25;
  float body = (1.0 - x * x * (1.6 + rise * 5.0)) * (1.0 - rise) * 1.25;
  float heat = saturate(body - tongues * (0.45 + rise)) * ramp(0.0, 0.12, rise) * ramp(1.0, 0.7, abs(centred.x));
  vec3 color = vec3(ramp(0.0, 0.2, heat) * 0.9 + heat * 1.6, heat * heat * 2.4 + heat * 0.9, pow(heat, 3.0) * 1.5);
  return vec4(color * vec3(0.8, 0.5, 0.35) * (0.4 + 0.6 * vSprite.z), saturate(heat * 2.0) * 0.4);
}

vec4 beacon(vec2 centred) {
  float streaks = 0.35 + clouds(vec2(vUv.x * 0.5 + vSprite.y, vUv.y * 0.05 - time * 0.02)).g;
  float edges = ramp(1.0, 0.0, abs(centred.x)) * ramp(0.0, 0.06, vUv.y) * pow(1.0 - saturate(vUv.y), 1.5);
  return vec4(fogHot * vec3(0.62, 0.55, 0.42) * streaks * streaks * edges, 0.0);
}

// It widens as it rises, and is lit from below.
vec4 plume(vec2 centred) {
  float rise = vUv.y;
  float billows = cloudsAt(vUv * vec2(0.45, 0.5) + vSprite.y - vec2(0.0, time * 0.035), 0.0).b;
  float aside = abs(centred.x + (billows - 0.5) * rise * 1.2 - rise * rise * 0.25) / (0.14 + rise * 0.55);
  float cover = ramp(1.0, 0.1, aside) * ramp(0.15, 0.7, billows + 0.3 - rise * 0.4) * ramp(0.0, 0.05, rise) * ramp(1.0, 0.5, rise);
  vec3 color = mix(vec3(0.9, 0.3, 0.08), vec3(0.24) + fogWarm * 0.4, ramp(0.0, 0.25, rise));
  return vec4(color, cover * 0.8);
}

vec4 crow(vec2 centred) {
  float span = abs(centred.x);
  float gliding = ramp(-0.3, 0.3, sin(time * 0.7 + vSprite.y * 50.0));
  float beat = mix(sin(time * 8.0 + vSprite.y * 70.0 - span * 1.5), 0.25, gliding);
  float wing = span * (0.55 + beat * 0.7) - span * span * 0.55;
  float thickness = 0.14 * (1.0 - span * span) + 0.1 * ramp(0.18, 0.0, span);
  float cover = ramp(0.04, -0.04, abs(centred.y - wing) - thickness) * ramp(1.0, 0.9, span);
  return vec4(vec3(0.0), cover);
}

void main() {
  int kind = int(vSprite.x + 0.5);
  vec2 centred = vUv * 2.0 - 1.0;
  float spot = pow(saturate(1.0 - length(centred)), 2.0) * vSprite.z;
  if (kind == ${SPRITE.flame}) gl_FragColor = flame(centred) * ramp(0.0, 0.5, vSprite.z);
  else if (kind == ${SPRITE.glow}) gl_FragColor = vec4(vec3(12.0, 3.9, 0.6) * spot, 0.0);
  else if (kind == ${SPRITE.ember}) gl_FragColor = vec4(vec3(14.0, 2.6, 0.2) * spot, 0.0);
  else if (kind == ${SPRITE.beacon}) gl_FragColor = beacon(centred);
  else {
    // These two give no light of their own, so the air tints them.
    vec4 dark = kind == ${SPRITE.smoke} ? plume(centred) : crow(centred);
    gl_FragColor = vec4(throughAir(dark.rgb, vPlace), 1.0) * dark.a;
  }
  if (gloomCount > 0) gl_FragColor *= outOfGloom(vPlace);
  // A cold light is a fire's with its red turned to green and blue.
  if (int(vSprite.w + 0.5) == ${HUES.indexOf('cold')}) gl_FragColor.rgb = gl_FragColor.ggg * 0.55 + gl_FragColor.r * vec3(0.0, 0.42, 0.5);
}`;

const cornersOf = ({ kind, place, width, height, hue, shrine }: Sprite, i: number): Corner[] =>
  CARD_CORNERS.map((uv) => ({
    position: place,
    uv,
    size: [width, height],
    sprite: [SPRITE[kind], hash(i), shrine, HUES.indexOf(hue)],
  }));

/** A level's flames, candles, embers, beacons, smoke and crows, in one draw. */
export class Sprites {
  readonly drawing;

  constructor(kindling: Kindling) {
    const uniforms = { kindling: { type: 'floats', value: kindling.uniform } } as const;
    this.drawing = createCards('sprites', { vertexShader, fragmentShader, uniforms });
  }

  show(sprites: readonly Sprite[]): void {
    replaceCards(this.drawing, sprites.toSorted((one, other) => one.place[2] - other.place[2]).flatMap(cornersOf));
  }
}
