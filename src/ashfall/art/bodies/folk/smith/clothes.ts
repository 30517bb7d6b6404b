import { curve, mix, smooth, spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { blend } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface, turned } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import type { Figure } from '../../figure.ts';
import { alongChain, SIDES, type Skin, skirtSkin } from '../../rig.ts';
import { APRON, IRON, SOOT, STRAP, WOOL } from './materials.ts';

const WAIST = 1;
const BIB = 1.49;
const HEM = 0.34;
/** The apron from its bib to its hem: how far round him it goes, in radians to each side, and how far out it lies. */
const WRAP = [0.5, 0.62, 1, 1.6, 1.6, 1.5, 1.4, 1.3];
const OUT = { x: [0.29, 0.3, 0.3, 0.29, 0.29, 0.3, 0.31, 0.32], z: [0.2, 0.255, 0.305, 0.275, 0.26, 0.26, 0.26, 0.27] };

const skirt = skirtSkin({ waist: WAIST - 0.1, hem: HEM, follow: 0.7 });
const draped: Skin = (point) =>
  point.y < WAIST ? skirt(point) : alongChain(['hips', 'spine', 'chest'], (point.y - WAIST) / 0.32);

const leather: Surface = (u, v) => {
  const angle = mix(-1, 1, u) * curve(WRAP, v);
  const folds = 1 + Math.sin(angle * 6 + 1) * 0.06 * smooth(0.45, 1, v);
  const y = mix(BIB, HEM, v) + (noise(u * 6, 1) - 0.5) * 0.06 * v ** 4;
  return vec(Math.sin(angle) * curve(OUT.x, v) * folds, y, Math.cos(angle) * curve(OUT.z, v) * folds);
};

function apron(figure: Figure): void {
  const scorched = (u: number, v: number) => blend(APRON, SOOT, smooth(0.45, 0.8, noise(u * 7, v * 9, 2)) * 0.8);
  const belt: Ring[] = [
    [WAIST - 0.035, 0.297, 0.255, 0.03],
    [WAIST + 0.035, 0.302, 0.26, 0.035],
  ];
  grid(figure, leather, APRON, { columns: 14, rows: 14, flip: true, stain: scorched, wear: (_, v) => v ** 6 });
  loft(figure, belt, STRAP, { columns: 16 });
  figure.detail(() => {
    for (const { x } of SIDES) {
      const corner = leather(0.5 + x * 0.45, 0.02);
      const over = [corner, vec(x * 0.15, 1.645, 0), vec(x * 0.1, 1.5, -0.225), vec(-x * 0.12, WAIST, -0.22)];
      tube(figure, spline(over), STRAP, { radius: 0.022, segments: 9, sides: 4 });
      rock(figure, corner, IRON, { size: vec(0.024, 0.024, 0.03), columns: 5, rows: 2 });
      // A punch and a file hang from the belt.
      rod(figure, vec(x * 0.24, WAIST + 0.08, 0.2), vec(x * 0.26, WAIST - 0.24, 0.2), IRON, { radius: [0.018, 0.01] });
    }
  });
}

function leg(figure: Figure, side: string): void {
  const creases = { columns: 10, swell: (angle: number, v: number) => Math.sin(angle * 3 + v * 9) * 0.06 };
  figure.on(`thigh${side}`, () =>
    loft(figure, turned([0.08, 0.13], [-0.1, 0.145], [-0.3, 0.115], [-0.44, 0.085]), WOOL, creases),
  );
  figure.on(`shin${side}`, () => {
    loft(figure, turned([0.06, 0.07], [-0.02, 0.108], [-0.14, 0.095]), WOOL, creases);
    loft(figure, turned([-0.11, 0.112], [-0.17, 0.098], [-0.3, 0.078], [-0.42, 0.08]), STRAP, creases);
  });
  figure.on(`foot${side}`, () =>
    rock(figure, vec(0, -0.03, 0.06), STRAP, { size: vec(0.078, 0.06, 0.16), round: 0.6, columns: 8 }),
  );
}

export function clothes(figure: Figure): void {
  figure.skinned(draped, () => apron(figure));
  for (const { side } of SIDES) leg(figure, side);
  // Only the hand that holds the work needs a gauntlet.
  figure.on('forearmL', () => loft(figure, turned([-0.12, 0.104], [-0.22, 0.076], [-0.32, 0.064]), APRON));
}
