// `x` is 1 on the left and -1 on the right.
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { material } from '../../../kit/material.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { arcAbout, hand, onFoot, outwards } from '../../armour/joints.ts';
import { LEATHER, LINEN, STEEL } from '../../armour/materials.ts';
import { edge, keel } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { boiled, quilt, strap, TAN } from './stuffs.ts';

const HOSE = material(0x4a443e, { roughness: 0.95, layer: 'cloth', tile: 0.3 });

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  spaulder: [[0.03, 0.055, 0.06], [-0.04, 0.074, 0.078], [-0.13, 0.072, 0.076]],
  sleeve: [[0.03, 0.045, 0.05], [-0.12, 0.052, 0.056], [-0.32, 0.042, 0.044]],
  elbow: [[0.04, 0.02, 0.02], [0, 0.046, 0.05], [-0.1, 0.042, 0.044]],
  bracer: [[-0.27, 0.031, 0.033], [-0.17, 0.042, 0.044], [-0.07, 0.053, 0.056]],
  hose: [[0.02, 0.075, 0.08], [-0.2, 0.074, 0.08], [-0.37, 0.06, 0.066], [-0.46, 0.046, 0.05]],
  knee: [[0.05, 0.03, 0.03], [0, 0.053, 0.058], [-0.08, 0.05, 0.054]],
  boot: [[-0.06, 0.052, 0.056], [-0.16, 0.056, 0.063, -0.008], [-0.28, 0.044, 0.049], [-0.37, 0.038, 0.044], [-0.45, 0.043, 0.054]],
  cuff: [[-0.03, 0.054, 0.058], [-0.035, 0.066, 0.072], [-0.13, 0.072, 0.08]],
  // From the heel to the toe, so that an offset runs downwards.
  shoe: [[-0.075, 0.004, 0.004, 0.06], [-0.055, 0.04, 0.05, 0.036], [0.02, 0.045, 0.06, 0.026], [0.09, 0.048, 0.036, 0.05], [0.16, 0.04, 0.025, 0.06], [0.225, 0.004, 0.004, 0.06]],
};

function forearm(figure: Figure, x: number): void {
  loft(figure, RINGS.elbow, LINEN, { columns: 8 });
  const bracer = boiled(figure, RINGS.bracer, { columns: 8, lift: (angle, v) => -Math.cos(angle) * 0.025 * v });
  for (const turn of [-0.07, 0.07])
    edge(figure, (t) => bracer(0.5 + x * 0.25 + turn, t), { segments: 2, material: STEEL, radius: 0.007 });
  strap(figure, [-0.13, 0.05, 0.053], x);
  strap(figure, [-0.22, 0.04, 0.042], x);
}

function shin(figure: Figure, x: number): void {
  const crease = (angle: number, v: number) => Math.sin(v * 26 + Math.sin(angle) * 2) * v;
  figure.detail(() => loft(figure, RINGS.knee, HOSE, { columns: 8 }));
  loft(figure, RINGS.boot, TAN, { columns: 8, rows: 12, swell: (angle, v) => crease(angle, v) * 0.07 });
  const lift = (angle: number, v: number) => keel(angle, 1.6) * 0.05 * (1 - v * 0.6);
  figure.detail(() => boiled(figure, RINGS.cuff, { columns: 10, lift }));
  strap(figure, [-0.22, 0.055, 0.062, -0.004], x);
  strap(figure, [-0.36, 0.044, 0.05], x);
}

export function shoe(figure: Figure): void {
  figure.at({ rotation: [Math.PI / 2] }, () => loft(figure, RINGS.shoe, TAN, { columns: 8, rows: 7 }));
  figure.detail(() => rock(figure, vec(0, -0.074, -0.02), LEATHER, { size: vec(0.043, 0.016, 0.052), round: 0.4 }));
}

export function limbs(figure: Figure): void {
  for (const limb of SIDES) {
    const { side, x } = limb;
    const spaulder = { arc: arcAbout(outwards(x), 1.9), columns: 8, rivets: 5 };
    figure.on(`upperArm${side}`, () => figure.detail(() => boiled(figure, RINGS.spaulder, spaulder)));
    figure.on(`upperArm${side}`, () => quilt(figure, RINGS.sleeve, { channels: 5, hooped: true, columns: 7 }));
    figure.on(`forearm${side}`, () => forearm(figure, x));
    hand(figure, limb, { palm: LEATHER, fingers: TAN });
    figure.on(`thigh${side}`, () =>
      loft(figure, RINGS.hose, HOSE, {
        columns: 8,
        rows: 6,
        swell: (angle, v) => Math.sin(v * 16 + angle * 2) * 0.06 * v,
      }),
    );
    figure.on(`shin${side}`, () => shin(figure, x));
    onFoot(figure, limb, () => shoe(figure));
  }
}
