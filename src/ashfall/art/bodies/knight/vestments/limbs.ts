import { loft, type Ring } from '../../../kit/surfaces.ts';
import { hand, onFoot, onShoulder, outwards } from '../../armour/joints.ts';
import { GILT, IVORY, LEATHER, MAIL } from '../../armour/materials.ts';
import { plate } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { cop } from '../cop.ts';
import { shoe } from '../leathers/limbs.ts';
import { strap } from '../leathers/stuffs.ts';
import { linen } from './surplice.ts';

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  scallop: [[0.075, 0.002, 0.002], [0.058, 0.052, 0.058], [0.01, 0.082, 0.092], [-0.05, 0.09, 0.1]],
  sleeve: [[0.03, 0.048, 0.052], [-0.1, 0.058, 0.064], [-0.22, 0.068, 0.078], [-0.33, 0.082, 0.098]],
  forearm: [[0.05, 0.03, 0.03], [0, 0.047, 0.05], [-0.12, 0.045, 0.047], [-0.27, 0.032, 0.034]],
  cuff: [[-0.27, 0.036, 0.038], [-0.17, 0.05, 0.052]],
  thigh: [[0.02, 0.075, 0.08], [-0.2, 0.072, 0.078], [-0.46, 0.05, 0.054]],
  shin: [[0.03, 0.046, 0.05], [-0.14, 0.056, 0.063, -0.008], [-0.3, 0.042, 0.047], [-0.45, 0.042, 0.052]],
};

/** A pilgrim's shell, over the shoulder. */
function scallop(figure: Figure, x: number): void {
  const flute = (angle: number) => Math.cos((angle - outwards(x)) * 10);
  plate(figure, RINGS.scallop, {
    material: GILT,
    columns: 20,
    rows: 4,
    swell: (angle, v) => flute(angle) * 0.06 * v,
    lift: (angle, v) => -flute(angle) * 0.008 * v,
  });
}

export function limbs(figure: Figure): void {
  for (const limb of SIDES) {
    const { side, x } = limb;
    onShoulder(figure, limb, () => scallop(figure, x));
    figure.on(`upperArm${side}`, () => linen(figure, RINGS.sleeve, { pleats: 4, trimmed: true }));
    figure.on(`forearm${side}`, () => {
      loft(figure, RINGS.forearm, MAIL, { columns: 8 });
      figure.detail(() => plate(figure, RINGS.cuff, { material: GILT, columns: 8 }));
    });
    hand(figure, limb, { palm: LEATHER, fingers: IVORY });
    figure.on(`thigh${side}`, () => loft(figure, RINGS.thigh, MAIL, { columns: 8 }));
    figure.on(`shin${side}`, () => {
      cop(figure, { radius: 0.06, x, z: 1 });
      loft(figure, RINGS.shin, MAIL, { columns: 8, rows: 5 });
      strap(figure, [-0.2, 0.056, 0.063, -0.005], x);
      strap(figure, [-0.36, 0.044, 0.051], x);
    });
    onFoot(figure, limb, () => shoe(figure));
  }
}
