import type { Mesh } from 'three';
import { Random } from '../../art/kit/random.ts';
import { CARD_CORNERS, CARD_ORDER, cardMesh, replaceCards } from './card-mesh.ts';
import { LANTERN } from './glsl/lantern.ts';
import { MATHS } from './glsl/maths.ts';
import type { Lighting } from './lighting.ts';

const FLAKE_COUNT = 2400;

const VARYINGS = /* glsl */ `
varying vec2 vCentred;
varying vec4 vColor;
`;

// Flakes drift through the world, and wrap within a box that travels with the camera.
const vertexShader = /* glsl */ `
${MATHS}
${LANTERN}
${VARYINGS}
uniform float time, windDrift, ashShare, emberShare;
attribute vec3 chance;
attribute float rank; // from 0 to 1: the lowest are the last to go as a mood thins them

const vec3 BOX = vec3(21.0, 8.0, 11.5);
const vec3 BOX_CORNER = vec3(-10.5, -4.0, -15.0);
const float EMBERS = 0.085; // of all the cards
const float FADE = 0.05; // the ranks over which they fade in

void main() {
  bool isEmber = chance.x < EMBERS;
  float present = saturate(((isEmber ? emberShare : ashShare) * (1.0 + FADE) - rank) / FADE);
  float phase = chance.y * 60.0 + time * (0.6 + chance.z);
  float rise = isEmber ? 0.15 + chance.y * 0.35 : -0.2 - chance.y * 0.3;
  vec2 travel = vec2(windDrift * (0.6 + chance.z * 1.6), rise * time);
  vec2 drifted = position.xy * BOX.xy + travel + vec2(sin(phase), cos(phase * 0.7)) * 0.18;
  vec2 inBox = fract((drifted - cameraPosition.xy) / BOX.xy);
  vec3 centre = cameraPosition + BOX_CORNER + vec3(inBox, position.z) * BOX;

  // Those that only a heavy fall has are the largest.
  float size = mix(0.018, 0.046, chance.z) * (isEmber ? 1.0 : 1.0 + ramp(0.45, 1.0, rank) * 0.6) * present;
  vCentred = uv * 2.0 - 1.0;
  vec2 corner = isEmber
    ? rotated(vCentred * size * vec2(0.5, 0.6 + chance.y), cos(phase) * 0.3 - 0.7)
    : rotated(vCentred * size * vec2(0.75, 0.2 + 0.35 * abs(sin(phase * 2.0))), phase);
  vColor = isEmber
    ? vec4(vec3(1.0, 0.14, 0.012) * 7.0 * ramp(-0.7, 1.0, sin(phase * 1.7)), 0.0)
    : vec4(vec3(0.69, 0.6, 0.48) * onMotes(centre) * mix(0.15, 0.8, fract(chance.x * 13.0)), 1.0) * 0.75;
  vec2 fromMiddle = abs(inBox - 0.5);
  vColor *= ramp(0.5, 0.45, max(fromMiddle.x, fromMiddle.y));
  gl_Position = projectionMatrix * viewMatrix * vec4(centre + vec3(corner, 0.0), 1.0);
}`;

const fragmentShader = /* glsl */ `
${MATHS}
${VARYINGS}

void main() {
  float radius = length(vCentred);
  gl_FragColor = vColor * (vColor.a > 0.0 ? ramp(1.0, 0.3, radius) : pow(saturate(1.0 - radius), 2.0));
}`;

/** Falling ash and rising embers. */
export function createAsh({ uniforms }: Lighting): Mesh {
  const random = new Random(21);
  const threeChances = () => [random.range(), random.range(), random.range()];
  const flakes = Array.from({ length: FLAKE_COUNT }, (_, i) => ({
    position: threeChances(),
    chance: threeChances(),
    rank: [i / FLAKE_COUNT],
  }));
  const mesh = cardMesh({ vertexShader, fragmentShader, uniforms }, CARD_ORDER.ash);
  replaceCards(
    mesh,
    flakes.flatMap((flake) => CARD_CORNERS.map((uv) => ({ ...flake, uv }))),
  );
  return mesh;
}
