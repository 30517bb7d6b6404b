import type { Tier } from '../../../shell/quality.ts';
import { VEIL, type Veil } from '../../art/scenery/cards.ts';
import { CARD_CORNERS, type Corner, createCards, replaceCards } from './card-mesh.ts';
import { ATMOSPHERE } from './glsl/atmosphere.ts';

const VARYINGS = /* glsl */ `
varying vec3 vPlace;
varying vec2 vUv;
varying vec3 vVeil; // kind, pattern, strength
`;

const vertexShader = /* glsl */ `
${VARYINGS}
attribute vec4 veil; // kind, pattern, strength, rank among those of the tier

const float FADE = 0.15; // the ranks over which a sheet fades in

void main() {
  vPlace = position;
  vUv = uv;
  vVeil = veil.xyz;
  float present = int(veil.x) == ${VEIL.shaft} ? shafts : clamp((mistShare * (1.0 + FADE) - veil.w) / FADE, 0.0, 1.0);
  vVeil.z *= present;
  if (int(veil.x) == ${VEIL.shaft}) {
    // A shaft's foot stays put, and its head points at where the sun is seen.
    vec3 sun = cameraPosition + glowDirection * (position.z - cameraPosition.z) / glowDirection.z;
    float aside = abs(position.x - sun.x);
    vVeil.z *= 1.0 - smoothstep(5.0, 10.0, aside);
    // One that has faded out stays folded, or every shaft in the level would cross the picture unseen.
    if (aside < 11.0) vPlace = mix(position, sun, uv.y * 0.9);
  }
  gl_Position = present > 0.0 ? projectionMatrix * viewMatrix * vec4(vPlace, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}`;

const fragmentShader = /* glsl */ `
${ATMOSPHERE}
${VARYINGS}

// The taps are spread wide, or every branch would print on the sheet.
float sunlitAir(vec3 direction, float wobble) {
  float total = 0.0;
  for (float tap = -1.3; tap < 2.0; tap += 1.3) {
    total += sunlight(toShadowMap(vPlace + direction * tap * 0.4), vec2(tap * 0.007 + wobble * 0.03, 0.0));
  }
  return total / 3.0;
}

vec4 mist(vec3 direction) {
  vec4 billows = clouds(vPlace.xy * vec2(0.06, 0.17) + vVeil.y - vec2(time * 0.009, 0.0));
  float edges = ramp(0.68, 0.22, abs(direction.x + 0.04)) * ramp(0.0, 0.1, vUv.y) * pow(1.0 - saturate(vUv.y), 1.6);
  vec3 air = airColor(direction);
  vec3 color = mix(fogCool * 1.55 + air * 0.12, air * 1.2 + sunColor * 0.05, sunlitAir(direction, billows.a - 0.5));
  return vec4(color, 1.0) * edges * ramp(0.2, 0.8, billows.b);
}

// Bright dust just behind the fighters parts their legs from the ground.
vec4 dust(vec3 direction) {
  float puffs = clouds(vPlace.xy * vec2(0.13, 0.26) + vVeil.y - vec2(time * 0.02, time * 0.006)).b;
  float cover = ramp(0.05, 0.6, (1.0 - vUv.y) * puffs * 1.2) * ramp(0.0, 0.2, vUv.y) * ramp(0.5, 0.15, abs(direction.x));
  vec3 lit = mix(sunColor * vec3(0.145, 0.12, 0.08), airColor(direction), 0.4);
  return vec4(mix(fogCool * 1.6 + lit * 0.25, lit, sunlitAir(direction, puffs - 0.5)), 1.0) * cover;
}

// Streaks along a shaft or a beam, with dust drifting through them.
vec3 rays() {
  float streaks = ramp(0.25, 0.85, clouds(vec2(vUv.x * 0.55 + vVeil.y + time * 0.006, vUv.y * 0.012)).g);
  float motes = 0.55 + clouds(vPlace.xy * 0.16 - time * 0.01).b * 0.9;
  return fogHot * (0.15 + streaks) * motes * ramp(0.5, 0.05, abs(vUv.x - 0.5));
}

vec4 shaft(vec3 direction) {
  return vec4(rays() * ramp(0.0, 0.55, vUv.y) * ramp(1.0, 0.75, vUv.y) * (0.15 + 0.85 * sunlitAir(direction, 0.0)), 0.0);
}

vec4 beam() {
  return vec4(rays() * ramp(-0.1, 0.8, vUv.y) * ramp(1.0, 0.88, vUv.y), 0.0);
}

// Each pixel is tested as if it lay a little further back, by an even scatter. So what cuts through a sheet sinks into it
// by degrees, with no need to read the picture's depth.
float scatteredDepth(int kind) {
  float scatter = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372))) + fract(time * 37.08));
  // A beam is bright enough for the scatter to show, and stands clear of walls.
  float softness = kind == ${VEIL.beam} ? 0.0 : 0.9 - min(vPlace.z, 0.0) * 0.15;
  vec4 clip = projectionMatrix * viewMatrix * vec4(vPlace + normalize(vPlace - cameraPosition) * scatter * softness, 1.0);
  return clip.z / clip.w * 0.5 + 0.5;
}

void main() {
  int kind = int(vVeil.x + 0.5);
  gl_FragDepth = scatteredDepth(kind);
  vec3 direction = normalize(vPlace - cameraPosition);
  if (kind == ${VEIL.mist}) gl_FragColor = mist(direction) * vVeil.z;
  else if (kind == ${VEIL.dust}) gl_FragColor = dust(direction) * vVeil.z;
  else if (kind == ${VEIL.beam}) gl_FragColor = beam() * vVeil.z;
  else gl_FragColor = shaft(direction) * vVeil.z;
  if (gloomCount > 0) gl_FragColor *= outOfGloom(vPlace);
}`;

/** Metres to the right for each metre up. */
const BEAM_LEAN = 0.3;

function cornersOf({ kind, rank, posts, height, z }: Veil, share: number): Corner[] {
  const pattern = kind === 'shaft' || kind === 'beam' ? posts[0].x : z * 0.37;
  // Fewer sheets are each made thicker, so that every tier has about the same air.
  const thickening = kind === 'mist' ? 1 / Math.sqrt(share) : 1;
  const lean = kind === 'beam' ? BEAM_LEAN : 0;
  return posts.slice(1).flatMap((_, panel) =>
    CARD_CORNERS.map(([u, v]) => {
      const { x, y, strength } = posts[panel + u];
      return {
        position: [x + v * height * lean, y + v * height, z],
        uv: [(panel + u) / (posts.length - 1), v],
        veil: [VEIL[kind], pattern, strength * thickening, rank / share],
      };
    }),
  );
}

/** A level's mist, dust and shafts of light, in one draw. */
export class Veils {
  readonly drawing = createCards('veils', { vertexShader, fragmentShader });
  private veils: readonly Veil[] = [];

  /** `share` is how many of them to draw, from 0 to 1. */
  constructor(private share: number) {}

  retier({ fogCards }: Tier): void {
    this.share = fogCards;
    this.show(this.veils);
  }

  show(veils: readonly Veil[]): void {
    this.veils = veils;
    const farToNear = veils.filter(({ rank }) => rank < this.share).sort((one, other) => one.z - other.z);
    replaceCards(
      this.drawing,
      farToNear.flatMap((veil) => cornersOf(veil, this.share)),
    );
  }
}
