/** The marks that a player reads. Each differs from the others in outline, so none depends on its colour. */
export const SIGN_SHAPES = /* glsl */ `
// Fills a signed distance, and edges it in black so that it reads against anything.
vec4 emblem(float away, float border) {
  float edge = ramp(border + pixel.y * 1.5, border * 0.5, away);
  return vec4(vTint.rgb * inside(away) * (0.55 + ramp(0.0, -0.2, away)), edge * 0.92);
}

// The angles are in degrees, counter-clockwise.
float toArc(vec2 point, vec2 centre, float radius, float from, float to) {
  vec2 turned = rotated(point - centre, -radians(from + to) / 2.0);
  float angle = min(abs(atan(turned.y, turned.x)), radians(to - from) / 2.0);
  return distance(vec2(turned.x, abs(turned.y)), vec2(cos(angle), sin(angle)) * radius);
}

float toCircle(vec2 point, vec2 centre, float radius) {
  return abs(distance(point, centre) - radius);
}

vec4 collar(vec2 point) {
  return emblem(toCircle(point, vec2(0.0), 0.8) - 0.045, 0.05);
}

vec4 saltire(vec2 point) {
  vec2 away = abs(rotated(point, radians(45.0)));
  return emblem(min(away.x, away.y) - (0.92 - max(away.x, away.y)) * 0.19, 0.05);
}

// vProgress parts its halves.
vec4 brokenShield(vec2 point) {
  float crack = point.x + (abs(fract(point.y * 1.25 + 0.2) - 0.5) - 0.25) * 0.55;
  float side = sign(crack);
  vec2 inHalf = rotated(point + vec2(0.0, 0.8), side * (0.04 + vProgress * 0.16)) - vec2(side * 0.04, 0.8);
  float flank = length(vec2(abs(inHalf.x) + 0.55, min(inHalf.y - 0.22, 0.0))) - 1.1;
  float parting = 0.045 + vProgress * 0.1 * (point.y + 0.8) - abs(crack) * 0.8;
  return emblem(max(max(flank, inHalf.y - 0.68 + abs(inHalf.x) * 0.18), parting), 0.09);
}

// Arcs that run out to both sides. vProgress is their phase.
vec4 shiver(vec2 point) {
  float radius = length(point);
  float jag = abs(fract(atan(point.y, abs(point.x)) * 3.0) - 0.5) * 0.07;
  float arcs = abs(fract((radius + jag) * 4.0 - vProgress) - 0.5) / 4.0 - 0.018;
  return emblem(arcs, 0.025) * ramp(0.7, 0.85, abs(point.x) / radius) * ramp(0.3, 0.42, radius) * ramp(1.0, 0.8, radius);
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
  return emblem(max(head, (-0.1 - point.x - abs(point.y) * 0.6) * 0.85), 0.1);
}

// Where something is about to land. The inner ring reaches the outer as vProgress reaches 1.
vec4 target(vec2 point) {
  float radius = length(point);
  float rings = ramp(0.07, 0.02, abs(radius - 0.92)) + ramp(0.06, 0.0, abs(radius - vProgress * 0.92)) * 0.6;
  return vec4(vTint.rgb * (rings + 0.03), saturate(rings + 0.35)) * ramp(1.0, 0.97, radius);
}

float toNumeral(vec2 point, int numeral) {
  if (numeral == 9) point = -point;
  float roof = toLine(point, vec2(-0.26, 0.62), vec2(0.32, 0.62));
  if (numeral == 0) return abs(toLine(point, vec2(0.0, -0.28), vec2(0.0, 0.28)) - 0.34);
  if (numeral == 1) return min(toLine(point, vec2(0.08, -0.62), vec2(0.08, 0.62)), toLine(point, vec2(0.08, 0.62), vec2(-0.2, 0.42)));
  if (numeral == 2) {
    float stem = toLine(point, vec2(0.25, 0.08), vec2(-0.34, -0.62));
    float foot = toLine(point, vec2(-0.34, -0.62), vec2(0.36, -0.62));
    return min(toArc(point, vec2(0.0, 0.29), 0.33, -40.0, 165.0), min(stem, foot));
  }
  if (numeral == 3) return min(toArc(point, vec2(0.0, 0.34), 0.28, -90.0, 155.0), toArc(point, vec2(0.0, -0.28), 0.34, -160.0, 90.0));
  if (numeral == 4) {
    float slant = toLine(point, vec2(0.18, 0.62), vec2(-0.4, -0.24));
    float beam = toLine(point, vec2(-0.4, -0.24), vec2(0.4, -0.24));
    return min(toLine(point, vec2(0.18, 0.62), vec2(0.18, -0.62)), min(slant, beam));
  }
  if (numeral == 5) {
    float stem = toLine(point, vec2(-0.26, 0.62), vec2(-0.27, 0.05));
    return min(toArc(point, vec2(-0.02, -0.24), 0.38, -145.0, 130.0), min(stem, roof));
  }
  if (numeral == 7) return min(roof, toLine(point, vec2(0.32, 0.62), vec2(-0.12, -0.62)));
  if (numeral == 8) return min(toCircle(point, vec2(0.0, 0.35), 0.27), toCircle(point, vec2(0.0, -0.27), 0.35));
  return min(toCircle(point, vec2(0.0, -0.27), 0.35), toLine(point, vec2(-0.3, -0.09), vec2(0.14, 0.62)));
}

// vPattern is its value.
vec4 digit(vec2 point) {
  return emblem(toNumeral(point, int(vPattern)) - 0.11, 0.11);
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
