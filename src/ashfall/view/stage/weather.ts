import { Random } from '../../art/kit/random.ts';
import { CARD_CORNERS, createCards, replaceCards } from './card-mesh.ts';
import { FLECK, FLECK_SHAPES, FLECKS } from './glsl/flecks.ts';
import { GLOOM_DEPTH } from './glsl/gloom.ts';
import { LANTERN } from './glsl/lantern.ts';
import { MATHS } from './glsl/maths.ts';
import type { Drawing } from './gpu/drawing.ts';

/** The most of each that a mood can ask for. */
const COUNTS: Record<keyof typeof FLECK, number> = {
  ash: 2000,
  ember: 200,
  mote: 520,
  leaf: 90,
  rain: 1000,
  drip: 40,
  snow: 900,
};

const VARYINGS = /* glsl */ `
varying vec3 vFleck; // from -1 to 1 across and up the card, and the kind
varying vec4 vColor;
`;

// Flecks drift through the world, and wrap within a box that travels with the camera.
const vertexShader = /* glsl */ `
${MATHS}
${LANTERN}
${GLOOM_DEPTH}
${VARYINGS}
attribute vec3 chance;
attribute vec2 sort; // the kind, and a rank from 0 to 1: the lowest are the last to go as a mood thins them
${FLECKS}

const vec3 BOX = vec3(21.0, 8.0, 11.5);
const vec3 BOX_CORNER = vec3(-10.5, -4.0, -15.0);
const float FADE = 0.05; // the ranks over which they fade in

void main() {
  Fleck fleck = fleckOf(int(sort.x));
  vec2 inBox = fract(position.xy + (fleck.travel - cameraPosition.xy) / BOX.xy);
  vec3 centre = cameraPosition + BOX_CORNER + vec3(inBox, position.z) * BOX;
  vec2 fromMiddle = abs(inBox - 0.5);
  float present = saturate((fleck.share * (1.0 + FADE) - sort.y) / FADE);
  vFleck = vec3(uv * 2.0 - 1.0, sort.x);
  vColor = vec4(fleck.color.rgb * onMotes(centre) + fleck.glow, fleck.color.a) * ramp(0.5, 0.45, max(fromMiddle.x, fromMiddle.y));
  if (gloomCount > 0) vColor *= 1.0 - gloomDepth(amongWalls(centre), 0.5) * (1.0 - lanternPool(centre)) * 0.96;
  vec2 corner = rotated(vFleck.xy * fleck.size * present, fleck.angle);
  gl_Position = projectionMatrix * viewMatrix * vec4(centre + vec3(corner, 0.0), 1.0);
}`;

const fragmentShader = /* glsl */ `
${MATHS}
${VARYINGS}
${FLECK_SHAPES}

void main() {
  gl_FragColor = vColor * fleckCover(int(vFleck.z + 0.5), vFleck.xy);
}`;

/** Ash, embers, pollen, dust, leaves, rain, drips and snow, in one draw. */
export function createWeather(): Drawing {
  const random = new Random(21);
  const threeChances = () => [random.range(), random.range(), random.range()];
  const flecks = Object.entries(COUNTS).flatMap(([kind, length]) =>
    Array.from({ length }, (_, i) => ({
      position: threeChances(),
      chance: threeChances(),
      sort: [FLECK[kind as keyof typeof FLECK], i / length],
    })),
  );
  const drawing = createCards('weather', { vertexShader, fragmentShader });
  replaceCards(
    drawing,
    flecks.flatMap((fleck) => CARD_CORNERS.map((uv) => ({ ...fleck, uv }))),
  );
  return drawing;
}
