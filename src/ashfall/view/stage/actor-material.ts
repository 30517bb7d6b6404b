import { LAYER } from '../../art/layers.ts';
import { RUST } from './glsl/rust.ts';
import { SCUM } from './glsl/scum.ts';
import { SHADING, SURFACE_VARYINGS } from './glsl/shading.ts';
import { SKINNING } from './glsl/skinning.ts';
import type { Material } from './gpu/drawing.ts';
import { createShadowMaterial } from './shadows.ts';

const OWN_VARYINGS = /* glsl */ `
flat varying vec4 effects; // hit flash, dissolve, broken poise, heat
flat varying vec3 aura;
flat varying vec3 manner; // complexion, 1 when it dissolves by travel instead of fire, and how far it is smoke
flat varying vec3 measures; // ground height, mud depth, size
varying vec3 vRestPlace;`;

const vertexShader = /* glsl */ `
${SKINNING}
${SURFACE_VARYINGS}
${OWN_VARYINGS}
attribute vec3 tint, extra;
attribute vec4 surface;

void main() {
  mat4 toWorld = posing();
  effects = ownEffects();
  aura = ownAura();
  manner = ownManner();
  measures = ownMeasures();
  vPlace = (toWorld * vec4(position, 1.0)).xyz;
  vRestPlace = position;
  vNormal = mat3(toWorld) * normal;
  vUv = uv;
  vTint = tint;
  vSurface = surface;
  vExtra = extra;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
}`;

const fragmentShader = /* glsl */ `
${SHADING}
${RUST}
${SCUM}
${OWN_VARYINGS}

const vec3 FLASH = vec3(6.0, 0.9, 0.25); // a paler one would vanish against the fog
const vec3 EMBER = vec3(7.0, 1.1, 0.12);
const vec3 POISE = vec3(3.2, 1.5, 0.25);
const vec3 GILDING = vec3(2.3, 1.55, 0.6);
const vec3 PASSAGE = vec3(3.4, 2.0, 0.6);
const vec3 COOL_EDGE = vec3(0.16, 0.27, 0.32);
const vec3 SMOKE = vec3(0.15, 0.2, 0.3);
const float WRAP = 0.5;
const vec3 WRAP_COLOR = vec3(1.0, 0.5, 0.3);
// The two ends of the range of complexions.
const vec3 SALLOW = vec3(1.16, 1.04, 0.8);
const vec3 LIVID = vec3(0.8, 0.93, 1.08);

void addMud(inout Surface surface) {
  float mud = ramp(1.0, 0.0, (vPlace.y - measures.x) / measures.y + surface.grain * 0.7 - 0.35) * 0.7;
  surface.albedo = mix(surface.albedo, vec3(0.022, 0.018, 0.014), mud);
  surface.metal *= 1.0 - mud;
  surface.roughness += mud * 0.3;
}

// Actors have a key and a rim of their own, so that they read wherever they stand.
vec3 fromKey(Surface surface) {
  float glint = pow(saturate(dot(reflect(-surface.toEye, surface.normal), keyDirection) * 0.5 + 0.5), 7.0);
  vec3 steel = surface.specular * surface.metal * surface.occlusion * (0.035 + 0.55 * glint);
  float grazing = pow(1.0 - saturate(dot(surface.normal, surface.toEye)), 2.5);
  vec3 sheen = surface.diffuse * grazing * saturate(surface.thinness * 4.0) * 0.9;
  // Light wraps a little way past the edge of the lit side, and reddens as it does in skin and cloth.
  float incidence = dot(surface.normal, keyDirection);
  vec3 wrapped = surface.diffuse * WRAP_COLOR * (saturate((incidence + WRAP) / (1.0 + WRAP)) - saturate(incidence));
  // The key casts no shadows, so it counts as ambient light.
  return (reflected(surface, keyDirection) + wrapped + steel + sheen) * keyColor * surface.occlusion;
}

vec3 fromRim(Surface surface, float outline) {
  float sunward = ramp(0.05, 0.7, dot(surface.smoothNormal, normalize(sunDirection + vec3(-0.3, 0.35, 0.6))));
  float solidity = (1.0 - saturate(surface.thinness) * 0.6) * (1.0 - surface.curvature * 0.6);
  // The other side has a cool edge that owes nothing to albedo, which parts a dark body from a dark or a warm wall.
  vec3 edge = rimColor * sunward * (0.04 + surface.albedo * 1.5) + COOL_EDGE * (0.5 + indoors * 1.1) * (1.0 - sunward) * (1.0 - surface.metal);
  return edge * outline * solidity * surface.occlusion;
}

// Falls below zero where the body has gone, from the head down: burnt in patches, or drawn out in threads by travel.
float unburnt() {
  vec2 at = mix((vRestPlace.xy * 0.55 + vRestPlace.z * 0.35) / measures.z, vPlace.xy * vec2(2.2, 0.07), manner.y);
  float patches = clouds(at).b;
  return patches * 0.65 + saturate(1.0 - vRestPlace.y / (2.0 * measures.z)) * 0.35 + 0.15 - effects.y * 1.1;
}

// Falls below zero between the wisps that rise through a body of smoke. What burns in it stays whole.
float unthinned() {
  vec2 at = vPlace.xy * vec2(0.9, 0.22) + vec2(sin(vPlace.y * 5.0 - time * 2.0) * 0.05, -time * 0.12);
  return ramp(0.2, 0.8, clouds(at).b) + 0.2 + step(1.0, vExtra.y) - manner.z * 0.68;
}

// The signs of a hit, of a tell and of a death show in any darkness.
vec3 throughGloom(vec3 color, vec3 signs, Surface surface, vec3 flames) {
  Gloom gloom = gloomAt(vPlace);
  if (gloom.depth == 0.0) return color;
  return mix(color, gloom.color + litInGloom(surface, flames, color, 0.6) * 0.9 + signs, gloom.depth);
}

void main() {
  // On cloth, wear frays holes instead of brightening edges.
  float cloth = float(isOnLayer(${LAYER.cloth}));
  float threads = clouds(vUv * vec2(1.1, 0.22)).b * 0.8 + 0.2 - vSurface.w * cloth;
  Surface surface = readSurface(ownTexel(), vSurface.w * (1.0 - cloth));
  surface.albedo *= mix(vec3(0.35, 0.6, 0.55), vec3(1.0), ramp(0.0, 0.25, threads));
  surface.albedo *= mix(vec3(1.0), manner.x < 0.0 ? LIVID : SALLOW, abs(manner.x));
  vec3 glow = isRusty() ? corrode(surface, effects.w) : ownGlow(surface);
  // A faint glow only stands for pallor, so it needs light to show.
  glow *= mix(min(onMotes(vPlace), 1.0), vec3(1.0), isRusty() ? 1.0 : ramp(0.6, 1.2, vExtra.y));
  addMud(surface);
  settle(surface);
  // Outdoors a dark body is a silhouette. Indoors it has to be paler than the wall, so its darkest colours are lifted.
  // The lantern does that for those near it, who would only be flattened by both.
  float lift = indoors * (1.0 - 0.8 * saturate(lanternAt(vPlace).r * 0.6));
  surface.diffuse += (surface.diffuse * 3.2 + 0.014) * lift * ramp(0.16, 0.04, max(surface.albedo.r, surface.albedo.b)) * (1.0 - surface.metal);

  float outline = pow(1.0 - saturate(dot(normalize(surface.normal + surface.smoothNormal), surface.toEye)), 2.4);
  vec3 flames = fromFlames(surface);
  vec3 color = fromSun(surface) + fromSky(surface) + fromLamps(surface, flames) + fromKey(surface) + fromRim(surface, outline);
  color = color / (1.0 + dot(color, vec3(0.08))) + glow;

  vec3 plain = color;
  float left = unburnt();
  // Gold multiplies the light that is there, and adds only a thin edge, so that the body keeps its modelling.
  color = color * mix(vec3(1.0), GILDING, effects.z) + POISE * effects.z * pow(outline, 3.0) * surface.occlusion;
  color += aura * (0.012 + outline * 0.6) * surface.occlusion;
  color = mix(color, color * vec3(4.0, 1.5, 1.0) + FLASH * (0.035 + outline * outline * 1.6) * surface.occlusion, effects.x);
  color = color * ramp(0.02, 0.15, left) + mix(EMBER * ramp(0.045, 0.0, left), PASSAGE * pow(ramp(0.16, 0.0, left), 2.0), manner.y);

  float wisps = unthinned();
  float coverage = ramp(0.0, 0.04, threads) * ramp(0.0, 0.2, wisps);
  if (coverage < 0.2 || left < 0.0) discard;
  float flame = step(1.0, vExtra.y) * step(0.01, manner.z);
  color = throughGloom(throughScum(color), max(color - plain, 0.0) + glow * flame, surface, flames);
  vec3 smoke = color * 0.2 + SMOKE * (0.05 + outline * 0.5 + dot(surface.albedo, vec3(0.4))) * ramp(0.0, 0.5, wisps);
  gl_FragColor = vec4(mix(color, smoke, manner.z * (1.0 - flame)), coverage);
}`;

const shadowVertexShader = /* glsl */ `
${SKINNING}

void main() {
  bool burntAway = max(ownEffects().y, ownManner().z) > 0.5;
  gl_Position = burntAway ? vec4(0.0, 0.0, 2.0, 1.0) : shadowMatrix * posing() * vec4(position, 1.0);
}`;

/** Every body is drawn with these two, so no new fighter or gear ever needs a program. */
export const BODY_MATERIAL: Material = { name: 'bodies', vertexShader, fragmentShader, alpha: 'covers' };
export const BODY_SHADOW_MATERIAL = createShadowMaterial(shadowVertexShader);
