/** The shapes that mark something to be had. Each darkens what is round it, so that it shows against the sun. */
export const SPIRIT_SHAPES = /* glsl */ `
// A cold flame, with its round head a quarter of the way up the quad and a tail that wavers above it.
vec4 wisp(vec2 point) {
  float rise = saturate(point.y * 0.7 + 0.35);
  float sway = (sin(rise * 7.0 - time * 3.4 + vPattern * 40.0) * 0.2 + 0.08) * rise;
  vec2 fromHead = vec2(point.x - sway, (point.y + 0.5) * 2.0);
  float tongues = clouds(vec2(fromHead.x * 0.6, vUv.y * 0.3 - time * 0.22) + vPattern).b;
  float away = length(vec2(fromHead.x, min(fromHead.y, 0.0)));
  float body = saturate(1.0 - away / (0.62 * (1.0 - rise) + 0.02)) * ramp(1.0, 0.6, rise);
  float veil = body * ramp(0.7, 0.3, tongues + rise * 0.3 - body * 0.25);
  float heart = pow(saturate(1.0 - length(fromHead) * 2.2), 2.0);
  float halo = pow(saturate(1.0 - length(vec2(point.x, fromHead.y * (fromHead.y > 0.0 ? 0.4 : 1.0)))), 2.0);
  vec4 color = light(veil * veil * 0.55 + heart * 2.5 + halo * 0.025, 8.0);
  return vec4(color.rgb, max(color.a, saturate(halo * 1.5) * 0.75));
}

// A pillar of light that streams upwards from the quad's lower edge.
vec4 column(vec2 point) {
  float twist = sin(vUv.y * 9.0 - time * 1.6 + vPattern * 40.0) * 0.12 * vUv.y;
  float across = saturate(1.0 - abs(point.x + twist));
  float streams = ramp(0.42, 0.72, clouds(vec2((point.x + twist) * 0.4, vUv.y * 0.45 - time * 0.16) + vPattern).b);
  float fade = ramp(0.0, 0.03, vUv.y) * pow(saturate(1.0 - vUv.y), 1.3);
  float strength = (pow(across, 2.5) * 0.35 + pow(across, 12.0)) * (0.06 + streams * streams) * fade;
  return vec4(vTint.rgb * strength, saturate(across * across * fade * 1.3) * 0.85);
}

// Blood that has run between the cobbles. It is wet, and the tint is what it mirrors.
vec4 pool(vec2 point) {
  vec4 grain = clouds(point * 0.22 + vPattern);
  float depth = 0.8 - length(point) + (grain.b - 0.5) * 0.7;
  float rim = ramp(0.12, 0.0, depth) * 0.08;
  float mirrored = pow(saturate(1.0 - length(point * vec2(2.2, 1.2))), 2.0) * (0.3 + grain.a);
  vec3 color = vec3(0.022, 0.0008, 0.001) + vTint.rgb * (rim + mirrored * 0.4);
  return vec4(color, 0.96) * ramp(0.0, 0.04, depth) * ramp(1.0, 0.9, length(point));
}
`;
