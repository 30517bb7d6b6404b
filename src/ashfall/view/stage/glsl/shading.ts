import { LAMP_COUNT } from '../lighting.ts';
import { ATMOSPHERE } from './atmosphere.ts';

// Centroid sampling keeps multisampled slivers from extrapolating these into sparkles.
export const SURFACE_VARYINGS = /* glsl */ `
varying vec3 vPlace;
varying vec2 vUv;
centroid varying vec3 vNormal;
centroid varying vec3 vTint;
centroid varying vec4 vSurface; // roughness, metal, texture layer, wear
centroid varying vec3 vExtra; // occlusion, glow, thinness
`;

/** The material model that scenery and actors share: read a surface, alter it, then light it. */
export const SHADING = /* glsl */ `
${ATMOSPHERE}
${SURFACE_VARYINGS}

struct Surface {
  vec3 toEye, smoothNormal, normal, albedo, diffuse, specular;
  float grain, roughness, metal, occlusion, thinness, curvature;
  float shelter; // stands in for the small shadows of the sun and the lamps
};

// The tangent frame comes from screen derivatives, so meshes carry no tangents.
vec3 bumped(vec3 normal, vec2 slope) {
  vec3 alongX = dFdx(vPlace);
  vec3 alongY = dFdy(vPlace);
  vec3 facing = unit(cross(alongX, alongY));
  vec2 uvAlongX = dFdx(vUv);
  vec2 uvAlongY = dFdy(vUv);
  vec3 tangent = cross(alongY, facing) * uvAlongX.x + cross(facing, alongX) * uvAlongY.x;
  vec3 bitangent = cross(alongY, facing) * uvAlongX.y + cross(facing, alongX) * uvAlongY.y;
  float scale = inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-24));
  return unit(normal + (tangent * slope.x + bitangent * slope.y) * scale);
}

// Either side of a triangle may be seen.
vec3 facingNormal() {
  return unit(dot(vNormal, cross(dFdx(vPlace), dFdy(vPlace))) < 0.0 ? -vNormal : vNormal);
}

// Wear brightens and polishes edges; stains gather where there is none.
Surface surfaceOf(vec4 texel, vec3 normal, float wear) {
  float worn = ramp(0.1, 0.9, wear * (0.3 + texel.r * 1.6));
  float stain = saturate(texel.a + (1.0 - vExtra.x) * 0.8 * vSurface.y) * (1.0 - worn);

  Surface surface;
  surface.toEye = normalize(cameraPosition - vPlace);
  surface.smoothNormal = normal;
  surface.normal = normal;
  surface.albedo = vTint * texel.r * 2.0 * mix(vec3(1.0), vec3(0.62, 0.52, 0.42), stain) * (1.0 + worn * 1.1);
  surface.grain = texel.r;
  surface.roughness = vSurface.x + stain * 0.22 - worn * 0.1;
  surface.metal = vSurface.y * (1.0 - stain * 0.4);
  surface.occlusion = vExtra.x;
  surface.shelter = 1.0;
  surface.thinness = vExtra.z;
  surface.curvature = saturate(length(fwidth(vNormal)) * 0.8);
  return surface;
}

vec4 ownTexel() {
  return texture(surfaces, vec3(vUv, floor(vSurface.z + 0.5)));
}

Surface readSurface(vec4 texel, float wear) {
  Surface surface = surfaceOf(texel, facingNormal(), wear);
  surface.normal = bumped(surface.smoothNormal, (texel.gb - 0.5) * 2.4);
  return surface;
}

// Curvature smaller than a pixel would sparkle, so it counts as roughness.
void settle(inout Surface surface) {
  surface.roughness = clamp(max(surface.roughness, surface.curvature * 0.7), 0.2, 1.0);
  surface.diffuse = surface.albedo * (1.0 - surface.metal);
  surface.specular = mix(vec3(0.04), min(surface.albedo, 0.95), surface.metal);
}

// Lambert and GGX, plus the light that passes through a thin thing to an eye that looks toward it.
vec3 reflected(Surface surface, vec3 toLight) {
  vec3 halfway = unit(toLight + surface.toEye);
  float incidence = dot(surface.normal, toLight);
  float lit = saturate(incidence);
  float seen = abs(dot(surface.normal, surface.toEye));
  float aligned = saturate(dot(surface.normal, halfway));
  float alpha = surface.roughness * surface.roughness;
  float gloss = 1.0 - surface.roughness;
  float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
  float visibility = 0.5 / (mix(2.0 * lit * seen, lit + seen, alpha) + 0.02);
  float highlight = min(alpha * alpha / (spread * spread) * visibility, 14.0) * ramp(1.0, 0.75, surface.roughness);
  float grazing = pow(1.0 - saturate(dot(surface.toEye, halfway)), 5.0) * gloss * gloss;
  float behind = pow(saturate(0.1 - incidence), 2.5) * pow(saturate(-dot(toLight, surface.toEye)), 2.0) * 1.25;
  vec3 passed = surface.diffuse * surface.thinness * surface.occlusion * behind;
  return (surface.diffuse + mix(surface.specular, vec3(1.0), grazing) * highlight) * lit + passed;
}

// What metal sees: dark ground, a bright broken horizon and a cool sky.
vec3 surroundings(vec3 ray, float roughness) {
  float blur = 0.06 + roughness * roughness * 1.4;
  float skyline = 0.12 * sin(ray.x * 7.0) * sin(ray.z * 5.0 + 1.0);
  float sunward = pow(saturate(dot(ray, glowDirection) * 0.5 + 0.5), 5.0);
  float sunlitStreet = exp(-ray.y * ray.y * 1.5) * ramp(0.7, -0.9, ray.x) * ramp(0.0, 0.35, -ray.y);
  vec3 sky = skyLight * (0.55 + 1.1 * exp(-ray.y * ray.y * 7.0)) + fogWarm * 1.3 * sunward;
  vec3 ground = groundLight * 0.55 + fogWarm * 0.3 * sunlitStreet;
  return mix(ground, sky, ramp(-blur, blur, ray.y - 0.08 + skyline));
}

float softSunlight(vec3 normal) {
  vec3 onMap = toShadowMap(vPlace + normal * shadowTexel.x * 62.0 * sign(dot(normal, sunDirection)));
  vec2 wide = vec2(1.1, 0.4) * shadowTexel;
#ifdef PLAIN
  return (sunlight(onMap, wide * 0.5) + sunlight(onMap, wide * -0.5)) / 2.0;
#else
  vec2 tall = vec2(-0.4, 1.1) * shadowTexel;
  return (sunlight(onMap, wide) + sunlight(onMap, -wide) + sunlight(onMap, tall) + sunlight(onMap, -tall)) / 4.0;
#endif
}

vec3 fromSun(Surface surface) {
  // A grazing sun alone would leave the floor too dark to show shadows.
  vec3 onFloor = surface.diffuse * saturate(surface.smoothNormal.y) * 0.22 * surface.shelter;
  vec3 direct = reflected(surface, sunDirection) * saturate(surface.shelter * 1.7);
  return (direct + onFloor) * sunColor * softSunlight(surface.smoothNormal) * dappling(vPlace);
}

vec3 fromSky(Surface surface) {
  vec3 ambient = mix(groundLight, skyLight, surface.normal.y * 0.5 + 0.5);
  ambient += fogWarm * 0.5 * saturate(dot(surface.normal, glowDirection) * 0.7 + 0.25);
#ifdef PLAIN
  if (surface.metal == 0.0) return (surface.diffuse + surface.specular * 0.5) * ambient * surface.occlusion * surface.occlusion;
#endif
  float grazing = pow(1.0 - saturate(dot(surface.normal, surface.toEye)), 5.0) * (1.0 - surface.roughness) * 0.5;
  vec3 mirrored = surroundings(reflect(-surface.toEye, surface.normal), surface.roughness);
  vec3 total = surface.diffuse * ambient + mirrored * mix(surface.specular, vec3(1.0), grazing);
  return total * surface.occlusion * surface.occlusion;
}


vec3 fromLamp(Surface surface, vec3 place, vec3 color) {
  const float REACH_SQUARED = 64.0;
  vec3 toLamp = place - vPlace;
  float squared = dot(toLamp, toLamp);
  if (squared > REACH_SQUARED || color.r == 0.0) return vec3(0.0);
  return reflected(surface, toLamp * inversesqrt(squared)) * color * (1.0 - squared / REACH_SQUARED) / (squared + 1.0);
}

// From the belt it would only graze the knight and the road, so it is taken to shine from higher and nearer the camera.
vec3 fromLantern(Surface surface) {
  const vec3 HELD_OUT = vec3(0.0, 0.4, 0.4);
  const float BOUNCE = 0.12;
  if (lanternPlace.w == 0.0) return vec3(0.0);
  vec3 toLight = normalize(lanternPlace.xyz + HELD_OUT - vPlace);
  // Pale stones at his feet, or a wall at his back, would outshine him.
  float behind = ramp(-0.7, -1.8, vPlace.z);
  float underfoot = saturate(surface.smoothNormal.y * toLight.y);
  return (reflected(surface, toLight) + surface.diffuse * BOUNCE) * lanternAt(vPlace) * (1.0 - max(underfoot, behind) * 0.55);
}

// A pool of light lies where each beam lands.
vec3 fromBeams(Surface surface) {
  const float POOLING = 22.0;
  if (beamColor.g == 0.0) return vec3(0.0);
  float within = ramp(1.2, -0.6, vPlace.z) * ramp(-3.2, -1.6, vPlace.z);
  return surface.diffuse * beamColor * POOLING * beamsAt(vPlace.xy) * within * saturate(surface.normal.y + 0.15);
}

// The lantern's light and a fight's. No gloom puts them out.
vec3 fromFlames(Surface surface) {
  return fromLantern(surface) + fromLamp(surface, flarePlace, flareColor);
}

vec3 fromLamps(Surface surface, vec3 flames) {
  vec3 total = flames + fromBeams(surface);
  for (int i = 0; i < ${LAMP_COUNT}; i++) total += fromLamp(surface, lampPlaces[i].xyz, lampColors[i]);
  return total * (0.25 + 0.75 * surface.shelter);
}

// What is left of a surface in the gloom: the light of the flames, and a share of its usual look where they reach.
vec3 litInGloom(Surface surface, vec3 flames, vec3 usual, float share) {
  float pool = lanternPool(vPlace);
  vec3 bounce = surface.diffuse * lanternColor * pool * surface.occlusion * 0.05;
  vec3 flame = (flames + bounce) * (0.25 + 0.75 * surface.shelter);
  return flame / (1.0 + dot(flame, vec3(0.2))) + usual * share * pool * min(0.3 + lanternColor.r * 0.3, 1.0);
}

bool isOnLayer(int layer) {
  return abs(vSurface.z - float(layer)) < 0.5;
}

vec3 ownGlow(Surface surface) {
  return vTint * vExtra.y * (0.4 + surface.grain * 1.2);
}
`;
