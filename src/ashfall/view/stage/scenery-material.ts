import { LAYER } from '../../art/layers.ts';
import { HEARTH } from '../../art/scenery/materials.ts';
import { EXTRA_RANGES } from '../../art/scenery/packed-mesh.ts';
import { FOLIAGE, SWAY } from './glsl/foliage.ts';
import { PLACING } from './glsl/placing.ts';
import { SCUM } from './glsl/scum.ts';
import { SHADING, SURFACE_VARYINGS } from './glsl/shading.ts';
import { TERRAIN } from './glsl/terrain.ts';
import { WEATHERING } from './glsl/weathering.ts';
import type { Material } from './gpu/drawing.ts';
import { CONTACT_COUNT } from './lighting.ts';

const vertexShader = /* glsl */ `
${PLACING}
${SURFACE_VARYINGS}
${SWAY}
attribute vec3 tint;
attribute vec4 surface, extra;
varying float vHeight; // above the ground

void main() {
  vec4 unpacked = extra * vec4(${EXTRA_RANGES.join(', ')});
  vExtra = unpacked.xyz;
  vHeight = unpacked.w;
  mat4 toWorld = placing();
  vPlace = (toWorld * vec4(position, 1.0)).xyz;
  vNormal = mat3(toWorld) * normal;
  vUv = uv;
  vTint = tint;
  vSurface = surface * vec4(1.0, 1.0, 255.0, 1.0);
  vPlace += blown(vHeight);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
}`;

const fragmentShader = /* glsl */ `
${SHADING}
${SCUM}
varying float vHeight;

${WEATHERING}
${TERRAIN}
${FOLIAGE}

float underfoot() {
  if (abs(vPlace.z) > 1.4) return 1.0;
  float open = 1.0;
  for (int i = 0; i < ${CONTACT_COUNT}; i++) {
    float radius = contacts[i].w * contactSpread;
    if (radius > 0.0) open *= mix(0.15, 1.0, ramp(0.0, radius, distance(vPlace, contacts[i].xyz)));
  }
  return open;
}

// Near the knight, the line that he walks on and whatever is marked as his to use keep a pallor, with no light at all.
vec3 throughGloom(vec3 color, Gloom gloom, Surface surface, vec3 flames) {
  const vec3 PALLOR = vec3(0.014, 0.03, 0.04);
  const vec3 SEPIA = vec3(0.5, 0.3, 0.14);
  if (gloom.depth == 0.0) return color;
  float trodden = ramp(0.5, 0.85, surface.smoothNormal.y) * ramp(0.75, 0.0, abs(vPlace.z));
  float marked = saturate(vExtra.y * 9.0) * ramp(1.6, 0.6, abs(vPlace.z)) * 0.7;
  float pale = max(trodden, marked) * surface.grain * 2.0 * ramp(9.0, 1.0, distance(vPlace.xy, lanternPlace.xy));
  vec3 lit = litInGloom(surface, flames, color, 0.12) * mix(vec3(1.0), foregroundShade, ramp(0.3, 2.9, vPlace.z));
  // The walls are kept darker and duller than the fighters who stand against them.
  lit = mix(lit, dot(lit, vec3(0.3, 0.6, 0.1)) * SEPIA, ramp(-0.6, -1.5, vPlace.z) * 0.8);
  return mix(color, gloom.color + lit + PALLOR * pale + color * 0.012, gloom.depth);
}

void main() {
  Gloom gloom = gloomAt(vPlace);
#ifdef CUTOUT
  vec4 texel = ownTexel();
  float cover = leafCover(texel.a);
  Surface surface = readSurface(vec4(texel.rgb, 0.0), 0.0);
#else
  // Whatever is modelled in noise stands for open air, however far back that goes.
  if (isOnLayer(${LAYER.noise})) {
    vec3 direction = normalize(vPlace - cameraPosition);
    gl_FragColor = vec4(airInGloom(airColor(direction) + beams(direction, vPlace.z) + lampHaze(direction, 100.0), gloom), 1.0);
    return;
  }
  const float cover = 1.0;
  Surface surface;
  if (isOnLayer(${LAYER.dirt})) surface = readTerrain();
  else surface = readSurface(ownTexel(), vSurface.w);
  surface.occlusion *= underfoot();
#endif
  float sheen = addWeather(surface);
#ifdef CUTOUT
  // No sooner: a discarded pixel leaves its neighbours' derivatives undefined.
  if (cover < 0.3) discard;
#endif
  surface.shelter = surface.occlusion;
  settle(surface);

  // The fill is strongest on the plane of play, so that what can be touched stands out from what is behind it.
  float onPlane = ramp(-2.4, -0.3, vPlace.z) * ramp(1.7, 0.7, vPlace.z) * mix(1.5, 0.5, abs(surface.smoothNormal.y));
  float keyed = saturate(dot(surface.normal, keyDirection)) * fill * (ramp(2.6, -1.0, vPlace.z) + onPlane);
  vec3 flames = fromFlames(surface);
  vec3 color = fromSun(surface) + fromSky(surface) + fromLamps(surface, flames);
  color += surface.diffuse * keyColor * keyed * surface.occlusion * surface.occlusion;
#ifndef CUTOUT
  if (sheen > 0.0) color += wetSheen(surface) * sheen;
#endif
  // Indoors the wall behind the fighters is kept darker than they are.
  float dimming = 1.0 - 0.5 * indoors * ramp(-0.7, -2.0, vPlace.z) * ramp(3.6, 2.0, vPlace.y - mistFloor);
  color *= dimming;
  // The foreground is a dark frame. Tall walls are spared a little, or they would be holes in the picture.
  color *= mix(vec3(1.0), foregroundShade, ramp(0.3, 2.9, vPlace.z) * mix(1.0, 0.6, ramp(0.7, 2.5, vHeight)));

#ifndef CUTOUT
  bool isWater = vSurface.x < 0.02;
  if (isWater) color = puddleColor(surface.toEye);
#endif
  bool isHearth = abs(vExtra.y - ${HEARTH.glow}) < 0.04 && vSurface.x > 0.99;
  color = throughScum(color + ownGlow(surface) * (isHearth ? hearths : dimming));
  gl_FragColor = vec4(throughGloom(color, gloom, surface, flames), cover);
}`;

/** The material of everything that is not an actor. */
export const SCENERY_MATERIAL: Material = { name: 'scenery', vertexShader, fragmentShader };

/** A shader that may discard has to run before depth is written, so leaves have a program of their own. */
export const LEAF_MATERIAL: Material = {
  ...SCENERY_MATERIAL,
  name: 'leaves',
  switches: { CUTOUT: true },
  alpha: 'covers',
};
