/** Ten numerals as strokes, so that they need no texture and are sharp at any size. They are 1.24 high. */
export const NUMERALS = /* glsl */ `
float toLine(vec2 point, vec2 from, vec2 to) {
  vec2 along = to - from;
  return distance(point, from + along * saturate(dot(point - from, along) / dot(along, along)));
}

float toCorner(vec2 point, vec2 from, vec2 corner, vec2 to) {
  return min(toLine(point, from, corner), toLine(point, corner, to));
}

// About a centre at height y.
float toCircle(vec2 point, float y, float radius) {
  return abs(distance(point, vec2(0.0, y)) - radius);
}

// The part of that circle between two angles, in degrees counter-clockwise.
float toArc(vec2 point, float y, float radius, float from, float to) {
  vec2 turned = rotated(point - vec2(0.0, y), -radians(from + to) / 2.0);
  float angle = min(abs(atan(turned.y, turned.x)), radians(to - from) / 2.0);
  return distance(vec2(turned.x, abs(turned.y)), vec2(cos(angle), sin(angle)) * radius);
}

float toSix(vec2 point) {
  return min(toCircle(point, -0.27, 0.35), toLine(point, vec2(-0.3, -0.09), vec2(0.14, 0.62)));
}

float toNumeral(vec2 point, int numeral) {
  if (numeral == 0) return abs(toLine(point, vec2(0.0, -0.28), vec2(0.0, 0.28)) - 0.34);
  if (numeral == 1) return toCorner(point, vec2(-0.2, 0.42), vec2(0.08, 0.62), vec2(0.08, -0.62));
  if (numeral == 2) {
    float foot = toCorner(point, vec2(0.25, 0.08), vec2(-0.34, -0.62), vec2(0.36, -0.62));
    return min(foot, toArc(point, 0.29, 0.33, -40.0, 165.0));
  }
  if (numeral == 3) return min(toArc(point, 0.34, 0.28, -90.0, 155.0), toArc(point, -0.28, 0.34, -160.0, 90.0));
  if (numeral == 4) {
    float sail = toCorner(point, vec2(0.18, 0.62), vec2(-0.4, -0.24), vec2(0.4, -0.24));
    return min(sail, toLine(point, vec2(0.18, 0.62), vec2(0.18, -0.62)));
  }
  if (numeral == 5) {
    float roof = toCorner(point, vec2(0.32, 0.62), vec2(-0.24, 0.62), vec2(-0.25, 0.05));
    return min(roof, toArc(point, -0.24, 0.38, -145.0, 130.0));
  }
  if (numeral == 6) return toSix(point);
  if (numeral == 7) return toCorner(point, vec2(-0.3, 0.62), vec2(0.34, 0.62), vec2(-0.12, -0.62));
  if (numeral == 8) return min(toCircle(point, 0.35, 0.27), toCircle(point, -0.27, 0.35));
  return toSix(-point);
}
`;
