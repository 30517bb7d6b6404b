// In the frame of the whole body.
import { mix, saturate, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { alongChain, type Skin, spineSkin } from '../../../rig.ts';
import { BONE, HOOD, LEATHER, ROBE } from './materials.ts';

const { abs, cos, sin } = Math;

const WAIST = 1.16;
const HEM = 0.3;

const BODICE: Ring[] = [
  [1.8, 0.06, 0.06],
  [1.7, 0.17, 0.105],
  [1.5, 0.155, 0.12],
  [1.26, 0.15, 0.125],
  [WAIST - 0.02, 0.125, 0.105],
];
const SKIRT: Ring[] = [
  [WAIST, 0.125, 0.105],
  [1, 0.165, 0.135],
  [0.75, 0.215, 0.175],
  [0.5, 0.26, 0.21],
  [HEM, 0.28, 0.24],
];

export const trunkSkin = spineSkin({ waist: WAIST, rise: 0.38 });

const KNEE = 0.6;

/** It hangs from the hips on two chains of bones, one in front and one behind. */
const robeSkin: Skin = ({ y, z }) => {
  const free = smooth(WAIST, 0.92, y);
  const front = saturate(0.5 + z / 0.36);
  const low = smooth(KNEE + 0.1, KNEE - 0.14, y);
  return [
    ['hips', 1 - free],
    ...alongChain(['robeFront0', 'robeFront1'], low, free * front),
    ...alongChain(['robeBack0', 'robeBack1'], low, free * (1 - front)),
  ];
};

/** From -1 in a crease to 1 on a ridge. Folds wander as they fall. */
const pleat = (angle: number, v: number): number => sin(angle * 9 + noise(angle * 2 + 9, v * 2, 3) * 3.5);

function skirt(figure: Figure): void {
  loft(figure, SKIRT, ROBE, {
    columns: 45,
    rows: 7,
    swell: (angle, v) => pleat(angle, v) * mix(0.05, 0.15, v),
    lift: (angle, v) => v * v * (noise(angle * 4 + 20, 0, 6) * 0.2 - 0.1 + cos(angle) * 0.05),
    shade: (u, v) => (0.8 + pleat(mix(-Math.PI, Math.PI, u), v) * 0.35) * mix(1, 0.6, v),
    wear: (_, v) => v ** 4 * 0.8,
  });
}

/** A black stole, which hangs from the belt to a point on each side. */
function stole(figure: Figure, angle: number): void {
  const band: Surface = (u, v) => {
    const round = angle + (u - 0.5) * mix(0.8, 0.45, v);
    const radius = mix(0.14, 0.295, v ** 0.6);
    return vec(sin(round) * radius, WAIST - v * (0.68 - abs(u - 0.5) * 0.2), cos(round) * radius * 0.85);
  };
  grid(figure, band, HOOD, { columns: 2, rows: 4, flip: true, shade: (_, v) => 1 + v, wear: (_, v) => v ** 4 * 0.5 });
}

function belt(figure: Figure): void {
  for (const tilt of [0.02, -0.025]) {
    const turn = (t: number) => vec(sin(t * TAU) * 0.14, WAIST + tilt + cos(t * TAU) * tilt, cos(t * TAU) * 0.12);
    tube(figure, turn, tilt > 0 ? LEATHER : BONE, { radius: tilt > 0 ? 0.024 : 0.011, segments: 9, sides: 3 });
  }
}

export function robe(figure: Figure): void {
  for (const panel of ['robeFront', 'robeBack']) {
    figure.rig.add(`${panel}0`, 'hips', vec());
    figure.rig.add(`${panel}1`, `${panel}0`, vec(0, -0.5));
  }
  figure.skinned(robeSkin, () => {
    skirt(figure);
    figure.detail(() => {
      stole(figure, 0.75);
      stole(figure, -0.75);
    });
  });
  figure.skinned(trunkSkin, () => {
    loft(figure, BODICE, ROBE, { columns: 14, rows: 5, swell: (angle, v) => sin(angle * 7 + v * 4) * 0.07 * v });
    figure.detail(() => belt(figure));
  });
}
