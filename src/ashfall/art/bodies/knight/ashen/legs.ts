// `x` is 1 for the left leg and -1 for the right.
import { bell, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { onFoot } from '../../armour/joints.ts';
import { BRASS, DARK_STEEL, LEATHER, STEEL } from '../../armour/materials.ts';
import { keel, plate } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { cop } from '../cop.ts';

const SABATON_LAMES = 5;

/** The plates that hang over the outside of the hip. */
function tassets(figure: Figure, x: number): void {
  const middle = x * 0.95;
  for (let i = 0; i < 3; i++) {
    const y = 0.01 - i * 0.06;
    plate(
      figure,
      [
        [y, 0.112 + i * 0.002, 0.135],
        [y - 0.08, 0.126, 0.148 - i * 0.004],
      ],
      {
        arc: [middle - 0.95, middle + 0.95],
        columns: 6,
        trim: i === 2 ? BRASS : STEEL,
        lift: (angle, v) => -keel(angle - middle, 0.95) * v * (0.012 + i * 0.022),
      },
    );
  }
}

function thigh(figure: Figure, x: number): void {
  loft(
    figure,
    [
      [0.02, 0.085, 0.09],
      [-0.18, 0.083, 0.09],
      [-0.46, 0.052, 0.056],
    ],
    LEATHER,
    { columns: 8 },
  );
  figure.detail(() => {
    plate(
      figure,
      [
        [-0.12, 0.092, 0.1],
        [-0.25, 0.084, 0.092],
        [-0.385, 0.067, 0.072],
      ],
      {
        arc: [x * 0.3 - 2, x * 0.3 + 2],
        columns: 10,
        swell: (angle) => keel(angle) * 0.1,
      },
    );
    tassets(figure, x);
  });
}

function shin(figure: Figure, x: number): void {
  cop(figure, { radius: 0.07, x, z: 1 });
  plate(
    figure,
    [
      [-0.03, 0.055, 0.058],
      [-0.14, 0.064, 0.072, -0.01],
      [-0.26, 0.05, 0.056, -0.004],
      [-0.36, 0.04, 0.045],
      [-0.43, 0.05, 0.06],
    ],
    { columns: 10, trim: STEEL, swell: (angle) => keel(angle) * 0.16, wear: (u) => bell(u - 0.5, 0.04) * 0.6 },
  );
  figure.detail(() => {
    plate(
      figure,
      [
        [-0.03, 0.064, 0.072],
        [-0.09, 0.068, 0.078],
      ],
      {
        arc: [-1.7, 1.7],
        columns: 6,
        material: DARK_STEEL,
        trim: STEEL,
        lift: (angle, v) => -keel(angle, 1.2) * 0.04 * v,
      },
    );
    loft(
      figure,
      [
        [-0.2, 0.061, 0.068, -0.008],
        [-0.222, 0.058, 0.065, -0.007],
      ],
      LEATHER,
      { columns: 10 },
    );
  });
}

function sabaton(figure: Figure): void {
  rock(figure, vec(0, -0.035, 0.02), LEATHER, { size: vec(0.049, 0.058, 0.095), round: 0.5 });
  figure.at({ position: vec(0, -0.082), rotation: [Math.PI / 2] }, () => {
    for (let i = 0; i < SABATON_LAMES; i++) {
      const back: Ring = [0.01 + i * 0.04, 0.052 - i * i * 0.0012, 0.115 - i * 0.018];
      const end = 0.062 + i * 0.042;
      const front: Ring =
        i < SABATON_LAMES - 1 ? [end, 0.055 - i * i * 0.0018, 0.104 - i * 0.018] : [end, 0.004, 0.006];
      plate(figure, [back, front], { arc: [Math.PI - 1.65, Math.PI + 1.65], columns: 5 });
    }
  });
}

export function legs(figure: Figure): void {
  for (const limb of SIDES) {
    const { side, x } = limb;
    figure.on(`thigh${side}`, () => thigh(figure, x));
    figure.on(`shin${side}`, () => shin(figure, x));
    onFoot(figure, limb, () => sabaton(figure));
  }
}
