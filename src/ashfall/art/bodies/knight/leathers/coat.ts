import { mix, TAU, vec } from '../../../kit/curves.ts';

import { grid, type Ring, type Surface } from '../../../kit/surfaces.ts';
import { arcAbout } from '../../armour/joints.ts';
import { LEATHER } from '../../armour/materials.ts';
import { edge, keel, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { belt, flapSkin, trunkSkin } from '../clothes.ts';
import { scars } from '../wear.ts';
import { boiled, quilt, TAN } from './stuffs.ts';

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  gambeson: [[1, 0.142, 0.115], [1.14, 0.135, 0.108], [1.3, 0.16, 0.128, 0.008], [1.43, 0.168, 0.112], [1.53, 0.08, 0.07]],
  jerkin: [[1.27, 0.17, 0.138, 0.006], [1.17, 0.15, 0.123], [1.06, 0.152, 0.126]],
  skirt: [[1.04, 0.15, 0.122], [0.9, 0.195, 0.15], [0.76, 0.222, 0.165], [0.62, 0.24, 0.178]],
};

/** Two straps that cross on the breast and the back. */
function harness(figure: Figure, body: Surface): void {
  for (const { x } of SIDES) {
    const strap: Surface = (u, v) =>
      body(0.5 + x * (u - 0.08), 0.55 + Math.cos(u * TAU + 1.2) * 0.3 + (v - 0.5) * 0.075).multiply(vec(1.1, 1, 1.12));
    grid(figure, (u, v) => strap(mix(-0.4, 0.58, u), v), { ...LEATHER, thin: 0.01 }, { columns: 16, rows: 1 });
    rivet(figure, strap(0.02, 0.5), vec(0, 0, 1), 0.016);
  }
}

function body(figure: Figure): void {
  const gambeson = quilt(figure, RINGS.gambeson, { channels: 14 });
  figure.detail(() => {
    const jerkin = boiled(figure, RINGS.jerkin, { columns: 14, lift: (angle, v) => keel(angle, 1.4) * 0.05 * (1 - v) });
    scars(figure, jerkin, { count: 4, length: 0.06 });
    for (const v of [0.15, 0.4, 0.65]) rivet(figure, jerkin(0.5, v), vec(0, 0, 1), 0.012);
    harness(figure, gambeson);
    belt(figure);
  });
}

/** One side of the skirt, which is slit before and behind, and longer at the back. */
function flap(figure: Figure, x: number): void {
  const lift = (angle: number, v: number) => Math.cos(angle) * 0.05 * v;
  const cloth = quilt(figure, RINGS.skirt, { channels: 7, arc: arcAbout(x * 1.62, 1.46), lift });
  edge(figure, (t) => cloth(t, 1), { segments: 14, material: TAN, radius: 0.012 });
  for (const u of [0, 1]) edge(figure, (t) => cloth(u, t), { segments: 3, material: TAN, radius: 0.01 });
}

export function coat(figure: Figure): void {
  figure.skinned(trunkSkin, () => body(figure));
  for (const { side, x } of SIDES) figure.skinned(flapSkin(`thigh${side}`), () => flap(figure, x));
}
