import { ATMOSPHERE } from '../../stage/glsl/atmosphere.ts';

/** What a quad shows. Those from `glint` on are signals to the player, and nothing hides them. */
export const SHAPE = { glow: 0, drop: 1, dust: 2, trail: 3, glint: 4, ring: 5, bar: 6 } as const;

const VARYINGS = /* glsl */ `
varying vec3 vPlace;
varying vec2 vUv;
varying vec4 vTint;
varying vec2 vShape; // which shape, and a number whose meaning is the shape's own
`;

export const vertexShader = /* glsl */ `
${VARYINGS}
attribute vec4 tint;
attribute vec2 shape;

void main() {
  vPlace = position;
  vUv = uv;
  vTint = tint;
  vShape = shape;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  if (shape.x >= ${SHAPE.glint}.0) gl_Position.z = -0.999 * gl_Position.w;
  if (shape.x == ${SHAPE.dust}.0) {
    // Tested for depth as if it were nearer, or the ground would cut it in a hard line.
    vec4 nearer = projectionMatrix * viewMatrix * vec4(mix(position, cameraPosition, 0.16), 1.0);
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
  }
}`;

// Alpha is premultiplied. A bright shape also covers a little, so that it keeps its colour against the sun.
export const fragmentShader = /* glsl */ `
${ATMOSPHERE}
${VARYINGS}

vec4 light(float strength, float cover) {
  return vec4(vTint.rgb * strength, saturate(strength * cover));
}

vec4 dust(vec2 centred) {
  float billows = clouds(vUv * 0.42 + vShape.y * 7.0).b;
  float cover = ramp(0.0, 0.6, (1.0 - length(centred)) * ramp(0.2, 0.8, billows)) * ramp(0.05, 0.45, vUv.y);
  return vec4(mix(vTint.rgb, airColor(normalize(vPlace - cameraPosition)), 0.3), 1.0) * cover;
}

// u is 1 at the blade and falls to 0 with age, and v runs from the hilt to the point.
vec4 trail() {
  float fresh = saturate(vUv.x);
  float outer = saturate((vUv.y - 1.0) / (0.1 + fresh * fresh * 0.75) + 1.0);
  float streaks = 0.3 + ramp(0.35, 0.7, clouds(vec2(fresh * 0.09, vUv.y * 1.3)).a) * 0.7;
  float strength = (pow(outer, 1.6) * streaks * 0.7 + pow(outer, 12.0) * 2.0) * pow(fresh, 1.3) * ramp(1.0, 0.97, vUv.y);
  return light(strength, 1.1) * vec4(mix(vec3(1.0, 0.5, 0.2), vec3(1.0), saturate(strength)), 1.0);
}

vec4 glint(vec2 centred) {
  vec2 away = abs(centred);
  float rays = pow(saturate(1.0 - sqrt(away.x) - sqrt(away.y)) * 1.6, 2.0);
  float halo = pow(saturate(1.0 - length(centred)), 3.0);
  return light(rays + halo * 0.05, 4.0);
}

// vShape.y is its age from 0 to 1. It thins as it spreads.
vec4 ring(vec2 centred) {
  float radius = length(centred);
  float broken = ramp(vShape.y * 0.7 - 0.1, 0.8, clouds(centred / max(radius, 0.01) * 0.3).b);
  float rim = pow(ramp(mix(0.07, 0.02, vShape.y), 0.0, abs(radius - 0.9)), 2.0);
  float wake = pow(ramp(0.55, 0.9, radius), 3.0) * step(radius, 0.9) * 0.08;
  return light((rim + wake) * (0.15 + broken), 0.9);
}

void main() {
  int shape = int(vShape.x + 0.5);
  vec2 centred = vUv * 2.0 - 1.0;
  vec4 color = vec4(vTint.rgb * mix(0.6, 1.2, vUv.y), 1.0);
  if (shape == ${SHAPE.glow}) color = light(pow(saturate(1.0 - length(centred)), 2.0), 0.6);
  else if (shape == ${SHAPE.drop}) color = light(ramp(1.0, 0.5, length(centred)), 1.0);
  else if (shape == ${SHAPE.dust}) color = dust(centred);
  else if (shape == ${SHAPE.trail}) color = trail();
  else if (shape == ${SHAPE.glint}) color = glint(centred);
  else if (shape == ${SHAPE.ring}) color = ring(centred);
  gl_FragColor = color * vTint.a;
}`;
