// What the weather is made of.

export const FLECK = { ash: 0, ember: 1, mote: 2, leaf: 3, snow: 4, rain: 5, drip: 6 } as const;

/** How each moves and looks, for a vertex shader with the attributes `position`, `chance` and `sort`. */
export const FLECKS = /* glsl */ `
struct Fleck {
  float share; // of its kind that the mood shows
  vec2 travel, size; // metres
  float angle;
  vec4 color; // premultiplied, before it is lit
  vec3 glow;
};

vec2 wandering(float phase, float rise, float lightness) {
  return vec2(windDrift * lightness * (0.6 + chance.z * 1.6), rise * time) + vec2(sin(phase), cos(phase * 0.7)) * 0.18;
}

Fleck ash(float phase) {
  // Those that only a heavy fall has are the largest.
  float size = mix(0.018, 0.046, chance.z) * (1.0 + ramp(0.45, 1.0, sort.y) * 0.6);
  vec2 tumbling = vec2(0.75, 0.2 + 0.35 * abs(sin(phase * 2.0)));
  vec4 color = vec4(vec3(0.69, 0.6, 0.48) * mix(0.15, 0.8, chance.x), 1.0) * 0.75;
  return Fleck(ashShare, wandering(phase, -0.2 - chance.y * 0.3, 1.0), size * tumbling, phase, color, vec3(0.0));
}

Fleck ember(float phase) {
  vec2 size = mix(0.018, 0.046, chance.z) * vec2(0.5, 0.6 + chance.y);
  vec3 glow = vec3(7.0, 1.0, 0.08) * ramp(-0.7, 1.0, sin(phase * 1.7));
  return Fleck(emberShare, wandering(phase, 0.15 + chance.y * 0.35, 1.0), size, cos(phase) * 0.3 - 0.7, vec4(0.0), glow);
}

// Pollen and dust only catch the light. A few are large and faint, as if out of focus.
Fleck mote(float phase) {
  float blur = ramp(0.93, 1.0, chance.x);
  float glint = (0.35 + 2.6 * ramp(0.0, 1.0, sin(phase * 0.8)) * chance.y) * (1.0 - blur * 0.7);
  vec2 size = vec2(mix(0.018, 0.034, chance.z) + blur * 0.05);
  return Fleck(moteShare, wandering(phase * 0.6, chance.y * 0.12 - 0.07, 0.4), size, 0.0, vec4(vec3(glint), 0.0), vec3(0.0));
}

Fleck leaf(float phase) {
  vec2 travel = wandering(phase, -0.45 - chance.y * 0.35, 0.9) + vec2(sin(phase * 1.6) * 0.3, -cos(phase * 3.2) * 0.06);
  float turn = sin(phase * 2.3);
  vec2 size = mix(0.06, 0.1, chance.z) * vec2(0.1 + 0.45 * abs(turn), 1.0);
  vec3 color = mix(vec3(0.1, 0.17, 0.02), vec3(0.5, 0.3, 0.03), chance.x) * (turn > 0.0 ? 1.0 : 0.35);
  return Fleck(leafShare, travel, size, 1.5 + cos(phase * 1.6), vec4(color, 1.0), vec3(0.0));
}

Fleck snow(float phase) {
  vec2 travel = wandering(phase * 0.7, -0.3 - chance.y * 0.25, 1.0);
  return Fleck(snowShare, travel, vec2(mix(0.016, 0.042, chance.z * chance.z)), 0.0, vec4(vec3(1.3), 0.9), vec3(0.0));
}

// The far streaks are wider, or they would fall between pixels.
Fleck rain() {
  const float BLOWN = 3.6;
  float speed = 10.0 + chance.y * 4.0;
  vec2 size = vec2(mix(0.016, 0.006, position.z), 0.22 + chance.z * 0.22);
  vec4 color = vec4(vec3(0.9), 0.5) * mix(0.1, 0.42, chance.x * chance.x);
  return Fleck(rainShare, vec2(windDrift * BLOWN, -speed * time), size, atan(wind * BLOWN, speed), color, vec3(0.0));
}

Fleck drip() {
  return Fleck(dripShare, vec2(0.0, -(5.0 + chance.y * 2.0) * time), vec2(0.011, 0.085), 0.0, vec4(vec3(1.6), 0.3), vec3(0.0));
}

Fleck fleckOf(int kind) {
  float phase = chance.y * 60.0 + time * (0.6 + chance.z);
  if (kind == ${FLECK.ash}) return ash(phase);
  if (kind == ${FLECK.ember}) return ember(phase);
  if (kind == ${FLECK.mote}) return mote(phase);
  if (kind == ${FLECK.leaf}) return leaf(phase);
  if (kind == ${FLECK.snow}) return snow(phase);
  if (kind == ${FLECK.rain}) return rain();
  return drip();
}
`;

export const FLECK_SHAPES = /* glsl */ `
float fleckCover(int kind, vec2 centred) {
  if (kind == ${FLECK.ash} || kind == ${FLECK.snow}) return ramp(1.0, 0.3, length(centred));
  if (kind == ${FLECK.leaf}) return ramp(0.0, 0.25, 1.0 - centred.y * centred.y - abs(centred.x));
  if (kind >= ${FLECK.rain}) return saturate(1.0 - abs(centred.x)) * ramp(1.0, -0.6, centred.y) * ramp(-1.0, -0.8, centred.y);
  return pow(saturate(1.0 - length(centred)), 2.0);
}
`;
