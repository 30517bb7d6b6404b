import { ATMOSPHERE } from './glsl/atmosphere.ts';
import type { Drawing } from './gpu/drawing.ts';
import { coverScreen } from './screen.ts';

const vertexShader = /* glsl */ `
varying vec3 vDirection;

void main() {
  vDirection = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0) * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}`;

const fragmentShader = /* glsl */ `
${ATMOSPHERE}
varying vec3 vDirection;

void main() {
  vec3 direction = normalize(vDirection);
  vec3 color = skyColor(direction) + beams(direction, -100.0) + lampHaze(direction, 100.0);
  gl_FragColor = vec4(airInGloom(color, gloomAt(cameraPosition + direction * 100.0)), 1.0);
}`;

export const createSky = (): Drawing => coverScreen('sky', { name: 'sky', vertexShader, fragmentShader });
