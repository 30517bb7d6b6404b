import { compass, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { loft } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { alongChain, SIDES, type Skin } from '../../../rig.ts';
import { feather } from './feather.ts';
import { HOOD } from './materials.ts';

const { cos, sin } = Math;

/** Rows of the mantle, in the frame of the chest. `gap` is the radians left open to each side of the breast. */
const ROWS = [
  { y: 0.35, radius: 0.1, back: 0.02, flare: 1.1, length: 0.22, gap: 0.3, count: 18 },
  { y: 0.29, radius: 0.19, back: 0.03, flare: 0.55, length: 0.26, gap: 0.7, count: 22 },
  { y: 0.17, radius: 0.22, back: 0.05, flare: 0.3, length: 0.3, gap: 1.05, count: 18 },
  { y: 0.01, radius: 0.21, back: 0.09, flare: 0.22, length: 0.34, gap: 1.35, count: 15 },
  { y: -0.17, radius: 0.23, back: 0.11, flare: 0.2, length: 0.38, gap: 1.5, count: 15 },
  { y: -0.37, radius: 0.22, back: 0.15, flare: 0.22, length: 0.42, gap: 1.5, count: 13 },
  { y: -0.57, radius: 0.18, back: 0.21, flare: 0.3, length: 0.52, gap: 1.6, count: 11 },
];

/** The shoulders carry it, and below them it swings in two lengths. */
const mantleSkin: Skin = ({ y }) => alongChain(['chest', 'mantle', 'mantleTail'], smooth(1.72, 0.8, y));

function mantle(figure: Figure): void {
  const { random } = figure;
  for (const { y, radius, back, flare, length, gap, count } of ROWS) {
    for (let i = 0; i < count; i++) {
      const angle = mix(gap, TAU - gap, (i + random.range(0.2, 0.8)) / count);
      const face = vec(sin(angle), 0.3, cos(angle));
      const root = vec(sin(angle) * radius, y + random.jitter(0.025), cos(angle) * radius * 0.8 - back);
      const spread = flare + random.jitter(0.2);
      const flow = vec(face.x * spread, -1, face.z * spread - 0.12).setLength(length * random.range(0.8, 1.25));
      feather(figure, { root, flow, face, width: 0.07 + length * 0.14 });
    }
  }
}

/** Closes the gaps between the feathers, and casts their shadow. */
function lining(figure: Figure): void {
  const rings = ROWS.map(({ y, radius, back }) => [y, radius * 0.95, radius * 0.75, -back] as const);
  loft(figure, rings, HOOD, { arc: [1.6, TAU - 1.6], columns: 6 });
}

/** It stands up behind the head, tallest at the nape. */
function collar(figure: Figure): void {
  const { random } = figure;
  for (const { count, height, flare } of [
    { count: 15, height: 0.44, flare: 0.7 },
    { count: 12, height: 0.36, flare: 1.7 },
  ]) {
    for (let i = 0; i < count; i++) {
      const angle = mix(1.3, TAU - 1.3, i / (count - 1));
      const face = compass(angle);
      const length = height * (0.76 - face.z * 0.24) * random.range(0.85, 1.15);
      const flow = vec(face.x * flare * 0.45, 1, face.z * flare - 0.6).setLength(length);
      // Turned towards the sides, from where it is seen.
      feather(figure, { root: face.clone().multiplyScalar(0.11), flow, face: face.setX(face.x * 3), width: 0.09 });
    }
  }
}

/** Flight feathers along the back of an arm, which make a wing of it. */
function pinions(figure: Figure, x: number, [shortest, longest]: [number, number]): void {
  const count = 7;
  for (let i = 0; i < count; i++) {
    const t = i / (count - 1);
    const flow = vec(x * 0.1, -1, -mix(1.5, 0.55, t)).setLength(mix(shortest, longest, t) + figure.random.jitter(0.03));
    feather(figure, { root: vec(x * (0.05 - t * 0.02), -t * 0.24, -0.02), flow, face: vec(x), width: 0.1 });
  }
}

export function plumage(figure: Figure): void {
  const { rig } = figure;
  rig.add('mantle', 'chest', vec(0, 0.17, -0.16));
  rig.add('mantleTail', 'mantle', vec(0, -0.5, -0.1));
  rig.add('collar', 'chest', vec(0, 0.3, -0.02));
  figure.on('chest', () => lining(figure), mantleSkin);
  figure.on('collar', () => collar(figure));
  figure.detail(() => {
    figure.on('chest', () => mantle(figure), mantleSkin);
    for (const { side, x } of SIDES) {
      rig.add(`wing${side}0`, `upperArm${side}`, vec());
      rig.add(`wing${side}1`, `forearm${side}`, vec());
      figure.on(`wing${side}0`, () => pinions(figure, x, [0.26, 0.4]));
      figure.on(`wing${side}1`, () => pinions(figure, x, [0.44, 0.34]));
    }
  });
}
