import { RIPPLES } from './ripples.ts';

/** What a mood leaves on the scenery. It needs `SHADING` and `vHeight`. */
export const WEATHERING = /* glsl */ `
${RIPPLES}

// Weather in world space hides the tiling: soot streaks, moss at the foot of walls, a coating on top, wet hollows.
// Returns how much water lies on the surface.
float addWeather(inout Surface surface) {
  vec4 patches = clouds(vPlace.xz * 0.11 + vPlace.y * 0.05);
  float soot = clouds(vec2((vPlace.x + vPlace.z) * 0.42, vPlace.y * 0.06)).b;
  float level = abs(surface.smoothNormal.y);
  float solid = 1.0 - saturate(surface.thinness * 9.0);
  float moss = ramp(1.3, 0.0, vHeight + patches.a) * (1.0 - level);
  float coated = ramp(0.0, 0.25, surface.normal.y * (patches.a * 0.7 + surface.grain * 0.5) + coatingShare - 1.0) * solid;
  float hollow = ramp(0.16, 0.06, vHeight) * ramp(0.62, 0.35, patches.a) * saturate(surface.smoothNormal.y);
  float soaked = ramp(0.4, 1.0, wetness) * mix(ramp(0.65, 0.35, soot), 1.0, saturate(surface.smoothNormal.y));
  float wet = max(hollow * saturate(wetness * 3.0), soaked * solid);

  surface.albedo *= mix(0.5 + ramp(0.2, 0.7, soot) * 0.7, 0.55 + patches.b * 0.9, level);
  surface.albedo *= mix(vec3(1.0), vec3(0.55, 0.68, 0.45), moss);
  surface.albedo = mix(surface.albedo, coating, coated * 0.7) * (1.0 - wet * 0.35);
  surface.roughness = mix(mix(surface.roughness, 0.95, coated), min(surface.roughness, 0.52 - soaked * 0.2), wet * 0.8);
  return soaked * solid * ramp(0.8, 0.95, surface.smoothNormal.y) * (0.3 + 0.7 * ramp(0.55, 0.35, patches.a));
}

// A flame's reflection in water, drawn out toward the eye.
float glimmer(vec3 ray, vec3 flame) {
  vec3 miss = (normalize(flame - vPlace) - ray) * vec3(14.0, 5.0, 5.0);
  return 0.09 * exp(-dot(miss, miss));
}

vec3 glimmers(vec3 ray) {
  vec3 total = lanternColor * glimmer(ray, lanternPlace.xyz) * 2.0 * onLanternStorey(vPlace.y);
  for (int i = 0; i < lampColors.length(); i++) total += lampColors[i] * glimmer(ray, lampPlaces[i].xyz);
  return total;
}

// The sky and the lamps in a film of rain, and the drops that burst on it.
vec3 wetSheen(Surface surface) {
  vec3 ray = reflect(-surface.toEye, normalize(mix(surface.normal, vec3(0.0, 1.0, 0.0), 0.72)));
  vec3 mirrored = airColor(normalize(vec3(ray.x, ray.y * 0.6, ray.z))) * 0.62 + glimmers(ray);
  return mirrored * surface.occlusion + moteLight * dropRings(vPlace.xz).z * 0.4;
}

// A puddle's reflected rays run close to the sun's, so the shadow map tells what stands in their way.
vec3 puddleColor(vec3 toEye) {
  vec2 ripple = (clouds(vPlace.xz * vec2(0.16, 1.1) + time * 0.012).rg - 0.5) * 0.05 + dropRings(vPlace.xz).xy * 0.06;
  vec3 ray = reflect(-toEye, normalize(vec3(ripple.x, 1.0, ripple.y)));
  float open = sunlight(toShadowMap(vPlace + ray * max(vPlace.z, 0.1) + vec3(ripple.x, 0.0, 0.0)), vec2(0.0));
  vec3 sky = skyColor(normalize(vec3(ray.x, (ray.y - 0.2) * 1.3 + ripple.y * 2.5, ray.z)));
  sky /= 1.0 + sky.r * 0.3;
  // Toward the eye it mirrors the cool of the higher sky, and wavelets catch the glow in lines.
  float wavelets = clouds(vPlace.xz * vec2(0.35, 3.2) + ripple * 4.0 - time * 0.02).b;
  vec3 cool = fogCool * 0.9 + skyLight * 0.22;
  sky = mix(sky * 1.5, cool + sky * 0.2, ramp(0.24, 0.37, ray.y + (wavelets - 0.5) * 0.3));
  // What stands beyond the shadow map's reach hangs upside down from the far shore, and keeps to its place as the eye moves.
  float skyline = clouds(vec2((vPlace.x + ray.x * 12.0) * 0.11 + ripple.x * 1.2, 0.37)).b;
  open *= ramp(-0.025, 0.025, ray.y - 0.21 - (skyline - 0.5) * 0.7);
  return mix(cool * (0.15 + wavelets * 0.5) + sky * 0.06, sky, open) * 0.55 + glimmers(ray);
}
`;
