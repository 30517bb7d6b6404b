/** The shapes that shine: sparks, arcs, rings and fire. */
export const LIGHT_SHAPES = /* glsl */ `
vec4 glow(vec2 point) {
  return light(pow(saturate(1.0 - length(point)), 2.0), 0.6);
}

// u is 1 at the blade and falls to 0 with age, v runs from the hilt to the point, and vProgress is the blow's heft.
vec4 trail(vec2 point) {
  float fresh = saturate(vUv.x);
  float outer = saturate((vUv.y - 1.0) / (0.08 + fresh * fresh * mix(0.65, 0.95, vProgress)) + 1.0);
  float streaks = 0.3 + ramp(0.35, 0.7, clouds(vec2(fresh * 0.09, vUv.y * 1.3)).a) * 0.7;
  float body = pow(outer, mix(1.7, 1.1, vProgress)) * streaks * mix(0.7, 1.1, vProgress);
  float strength = (body + pow(outer, 12.0) * 2.4) * pow(fresh, 1.3) * ramp(1.0, 0.97, vUv.y);
  return light(strength, 1.2) * vec4(mix(vec3(1.0, 0.5, 0.2), vec3(1.0), saturate(strength)), 1.0);
}

// The dark around it lets it show against the sun.
vec4 glint(vec2 point) {
  vec2 away = abs(point);
  float star = saturate(1.0 - sqrt(away.x) - sqrt(away.y));
  float halo = pow(saturate(1.0 - length(point)), 2.5);
  vec4 color = light(pow(star * 1.7, 2.0) + halo * 0.04, 9.0);
  return color + vec4(vec3(pow(star, 5.0) * 9.0), halo * 0.55 * (1.0 - color.a));
}

// A blade's path through a body. It thins to nothing.
vec4 cut(vec2 point) {
  float width = pow(saturate(1.0 - point.x * point.x), 2.0) * (1.0 - vProgress);
  float depth = saturate(width - abs(point.y));
  return light(depth * depth * 2.5, 1.0) + vec4(0.0, 0.0, 0.0, ramp(0.0, 0.12, depth)) * (1.0 - saturate(depth * depth * 2.5));
}

// Noise that runs round the middle of a quad, with no seam.
vec4 around(vec2 point, float closeness) {
  return clouds(point / max(length(point), 0.01) * closeness + vPattern * 5.0);
}

// It thins and breaks up as it spreads.
vec4 ring(vec2 point) {
  float radius = length(point);
  float whole = ramp(vProgress * 0.7 - 0.1, 0.8, around(point, 0.3).b);
  float rim = pow(ramp(mix(0.08, 0.02, vProgress), 0.0, abs(radius - 0.9)), 2.0);
  float wake = pow(ramp(0.55, 0.9, radius), 3.0) * step(radius, 0.9) * 0.08;
  return light((rim + wake) * (0.15 + whole), 1.6);
}

// A ring whose outer edge is its quad's, with streaks behind it.
vec4 shock(vec2 point) {
  float radius = length(point);
  float streaks = ramp(0.3, 0.75, around(point, 0.7).b);
  float rim = ramp(mix(0.86, 0.95, vProgress), 0.98, radius);
  float wake = pow(ramp(mix(0.2, 0.8, vProgress), 1.0, radius), 2.0) * streaks * 0.3;
  return light((rim * (0.5 + streaks * 0.5) + wake) * ramp(1.0, 0.98, radius), 2.5);
}

// A piece of a ring too wide for one quad. v is 1 at its outer edge.
vec4 ripple(vec2 point) {
  float crests = pow(0.5 - 0.5 * cos(vUv.y * 18.85), 5.0);
  float grain = 0.35 + clouds(vec2(vUv.x * 3.0, vUv.y * 0.1) + vPattern).b;
  return light((crests + 0.1) * vUv.y * vUv.y * ramp(1.0, 0.9, vUv.y) * grain, 1.0);
}

// vProgress is how many of them have broken out.
vec4 rays(vec2 point) {
  float fall = saturate(1.0 - length(point));
  float beams = ramp(0.72 - vProgress * 0.22, 0.85 - vProgress * 0.15, around(rotated(point, time * 0.1), 0.3).b);
  return light(beams * fall * fall + pow(fall, 14.0) * 1.5, 1.2);
}

// Tongues of fire that stand on the quad's lower edge, sooty where they end.
vec4 flame(vec2 point) {
  vec2 sway = clouds(vUv * 0.4 + vPattern - vec2(0.0, time * 0.6)).rg - 0.5;
  float tongues = clouds(vUv * vec2(0.6, 0.28) + vPattern * 3.0 + sway * 0.16 - vec2(0.0, time * 0.9)).b;
  float body = (1.0 - point.x * point.x * (1.0 + vUv.y * 1.5)) * (1.0 - vUv.y) * 1.7;
  float heat = saturate(body - tongues * (0.5 + vUv.y * 0.5) - vProgress * 0.8) * ramp(0.0, 0.1, vUv.y);
  return vec4(vTint.rgb * heat * mix(vec3(1.0, 0.2, 0.1), vec3(1.0), heat * heat), ramp(0.0, 0.2, heat) * 0.92);
}
`;
