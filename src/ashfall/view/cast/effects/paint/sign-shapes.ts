import { NUMERALS } from './numerals.ts';

/** The marks that a player reads. Each differs from the others in outline, so none depends on its colour. */
export const SIGN_SHAPES = /* glsl */ `
${NUMERALS}
// Fills a signed distance, and edges it in black so that it reads against anything.
vec4 emblem(float away, float border) {
  float edge = inside(away - border);
  return vec4(vTint.rgb * inside(away) * (0.55 + ramp(0.0, -0.2, away)), edge);
}

// Burns a signed distance into the air: white at its heart, with the tint around that, and smoke around both.
vec4 brand(vec2 point, float away) {
  float frayed = away + (clouds(point * 0.3 - vec2(0.0, time * 0.3)).b - 0.5) * 0.07;
  float heat = inside(frayed) + pow(ramp(0.2, 0.0, frayed), 3.0) * 0.14;
  float smoke = ramp(0.3, 0.04, frayed) * ramp(1.0, 0.85, max(abs(point.x), abs(point.y)));
  return vec4(vTint.rgb * heat + vec3(2.0, 1.1, 0.6) * ramp(-0.015, -0.1, away), max(inside(frayed), smoke * 0.85));
}

// A stroke through the middle, along x, that tapers to both ends.
float toThorn(vec2 point, float reach, float thickness) {
  return abs(point.y) - thickness * (1.0 - abs(point.x) / reach) + max(0.0, abs(point.x) - reach) * 0.7;
}

vec4 collar(vec2 point) {
  return brand(point, abs(length(point) - 0.68) - 0.03);
}

vec4 saltire(vec2 point) {
  vec2 turned = rotated(point, radians(45.0));
  return brand(point, min(toThorn(turned, 1.15, 0.13), toThorn(turned.yx, 1.15, 0.13)));
}

// Three thorns that cross in a triangle, point down, around a fourth.
vec4 peril(vec2 point) {
  vec2 mirrored = vec2(abs(point.x), point.y - 0.1);
  float top = toThorn(mirrored - vec2(0.0, 0.34), 0.9, 0.1);
  float sides = toThorn(rotated(mirrored, radians(-60.0)) + vec2(0.0, 0.34), 0.9, 0.1);
  return brand(point, min(min(top, sides), toThorn(mirrored.yx - vec2(0.02, 0.0), 0.24, 0.08)));
}

// Arcs that run up and out to both sides. vProgress is their phase.
vec4 shiver(vec2 point) {
  float radius = length(point);
  float tremor = (clouds(point * 0.6 + vProgress * 0.37).b - 0.5) * 0.09;
  float away = abs(fract((radius + tremor) * 6.0 - vProgress) - 0.5) / 6.0;
  float fan = ramp(0.0, 0.3, point.y / radius) * ramp(0.9, 0.6, point.y / radius) * ramp(0.25, 0.35, radius);
  return vec4(vTint.rgb * inside(away - 0.004), ramp(0.04, 0.0, away) * 0.75) * fan * ramp(0.9, 0.45, radius);
}

vec4 bell(vec2 point) {
  float waist = abs(point.x) - 0.36 - pow(saturate(0.25 - point.y), 2.5) * 0.75;
  float body = max(point.y > 0.25 ? distance(point, vec2(0.0, 0.25)) - 0.36 : waist * 0.8, -0.42 - point.y);
  float knobs = min(distance(point, vec2(0.0, 0.68)) - 0.11, distance(point, vec2(0.0, -0.64)) - 0.14);
  return emblem(min(body, knobs), 0.13);
}

// It points along +x.
vec4 arrow(vec2 point) {
  float head = (point.x + abs(point.y) * 1.25 - 0.72) * 0.62;
  return brand(point, max(head, (0.12 - point.x - abs(point.y) * 0.85) * 0.75));
}

// Where something is about to land. It fills to its rim as vProgress reaches 1.
vec4 target(vec2 point) {
  float radius = length(point);
  float grain = ramp(0.25, 0.7, clouds(vPlace.xz * 0.45).b);
  float rim = ramp(0.04 + pixel.y, 0.0, abs(radius - 0.92)) * (0.45 + grain);
  float filled = ramp(0.45, 0.0, vProgress * 0.94 - radius) * ramp(0.03, 0.0, radius - vProgress * 0.94) * grain * 0.14;
  return vec4(vTint.rgb * (rim + filled), saturate(rim + filled + 0.4)) * ramp(1.0, 0.96, radius);
}

// vPattern is its value.
vec4 digit(vec2 point) {
  return emblem(toNumeral(point, int(vPattern)) - 0.1, 0.16);
}

vec4 bar(vec2 point) {
  return vec4(vTint.rgb * mix(0.6, 1.2, vUv.y), 1.0);
}

// An outline of even width. vProgress is the opacity of what it holds, and a vPattern of 1 breaks it into dashes.
vec4 box(vec2 point) {
  vec2 pixelsIn = (1.0 - abs(point)) / pixel;
  float depth = min(pixelsIn.x, pixelsIn.y);
  float dash = max(1.0 - vPattern, step(fract((pixelsIn.x + pixelsIn.y) / 12.0), 0.55));
  float line = ramp(2.2, 1.6, depth) * dash;
  return vec4(vTint.rgb * max(line, vProgress * 0.5), max(ramp(3.4, 2.6, depth) * dash, vProgress));
}
`;
