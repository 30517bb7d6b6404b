import { MATHS } from './glsl/maths.ts';
import { SKINNING } from './glsl/skinning.ts';
import type { Material, Uniform } from './gpu/drawing.ts';

const VARYINGS = /* glsl */ `
varying vec3 vNormal, vToEye;
varying float vOpenness;`;

const vertexShader = /* glsl */ `
${SKINNING}
${VARYINGS}
attribute vec3 extra;

void main() {
  mat4 toWorld = posing();
  vec4 place = toWorld * vec4(position, 1.0);
  vNormal = mat3(toWorld) * normal;
  vToEye = cameraPosition - place.xyz;
  vOpenness = extra.x;
  gl_Position = projectionMatrix * viewMatrix * place;
}`;

const fragmentShader = /* glsl */ `
${MATHS}
${VARYINGS}
uniform float presence;

// Nothing that can hurt the knight is this colour.
const vec3 BODY = vec3(0.1, 0.3, 0.52);
const vec3 EDGE = vec3(0.5, 1.2, 1.9);

void main() {
  float outline = pow(saturate(1.0 - abs(dot(unit(vNormal), normalize(vToEye)))), 1.6);
  // What armour covers is dark in the bake, which keeps his insides from showing through.
  float shown = smoothstep(0.15, 0.7, vOpenness);
  gl_FragColor = vec4(mix(BODY, EDGE, outline), 1.0) * presence * shown * mix(0.38, 0.7, outline);
}`;

/** A body of pale glass, which no light or fog touches. */
export const createPhantomMaterial = (presence: Uniform): Material => ({
  name: 'phantom',
  vertexShader,
  fragmentShader,
  uniforms: { presence },
  alpha: 'blends',
  frontOnly: true,
});
