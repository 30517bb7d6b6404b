// `x` is 1 on the left and -1 on the right.
import { mix, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { harness, overInstep } from '../../../armour/harness.ts';
import { GILT } from '../../../armour/materials.ts';
import { edge, keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { icicles, whitePlate } from './frost.ts';
import { BLUED_STEEL, DARK_MAIL, ICE, WHITE_PLATE } from './materials.ts';

const ridged = { swell: (angle: number) => keel(angle) * 0.2 };

function pauldron(figure: Figure, x: number): void {
  const cap = whitePlate(
    figure,
    [
      [0.11, 0.002, 0.002],
      [0.085, 0.075, 0.095],
      [0.02, 0.105, 0.135],
      [-0.04, 0.108, 0.145],
    ],
    { columns: 10 },
  );
  edge(figure, (t) => cap(t, 0.72), { segments: 10, material: GILT, radius: 0.006 });
  figure.detail(() => {
    whitePlate(figure, [
      [-0.03, 0.092, 0.118],
      [-0.11, 0.1, 0.126],
    ]);
    const lame = whitePlate(figure, [
      [-0.1, 0.08, 0.098],
      [-0.17, 0.088, 0.106],
    ]);
    icicles(figure, (t) => lame(0.5 + x * mix(0.08, 0.42, t), 1), { count: 5, longest: 0.13 });
    for (const z of [-0.07, -0.02, 0.04])
      rod(figure, vec(x * 0.03, 0.07, z), vec(x * 0.05, 0.19 - z * 0.6, z - 0.07), ICE, { radius: [0.024, 0] });
  });
}

function upperArm(figure: Figure): void {
  loft(
    figure,
    [
      [0.03, 0.055, 0.06],
      [-0.37, 0.044, 0.048],
    ],
    DARK_MAIL,
    { columns: 6 },
  );
  figure.detail(() =>
    whitePlate(figure, [
      [-0.14, 0.062, 0.066],
      [-0.28, 0.056, 0.06],
    ]),
  );
}

function vambrace(figure: Figure): void {
  rock(figure, vec(0, 0, -0.012), BLUED_STEEL, { size: vec(0.056, 0.06, 0.06) });
  figure.detail(() => rod(figure, vec(0, -0.01, -0.02), vec(0, 0.05, -0.14), WHITE_PLATE, { radius: [0.055, 0] }));
  whitePlate(figure, [
    [-0.26, 0.04, 0.043],
    [-0.14, 0.054, 0.058],
    [-0.05, 0.056, 0.06],
  ]);
  whitePlate(figure, [
    [-0.35, 0.038, 0.042],
    [-0.3, 0.044, 0.048],
    [-0.22, 0.068, 0.074],
  ]);
}

function gauntlet(figure: Figure, x: number): void {
  rock(figure, vec(0, -0.075), BLUED_STEEL, { size: vec(0.042, 0.062, 0.054), round: 0.5 });
  figure.detail(() => rock(figure, vec(x * 0.02, -0.05), WHITE_PLATE, { size: vec(0.032, 0.056, 0.052) }));
}

function cuisse(figure: Figure): void {
  loft(
    figure,
    [
      [0.02, 0.085, 0.095],
      [-0.54, 0.054, 0.06],
    ],
    DARK_MAIL,
    { columns: 7 },
  );
  whitePlate(
    figure,
    [
      [-0.1, 0.095, 0.108],
      [-0.28, 0.088, 0.1],
      [-0.45, 0.07, 0.078],
    ],
    { ...ridged, arc: [-2.2, 2.2] },
  );
}

function greave(figure: Figure, x: number): void {
  rock(figure, vec(0, 0, 0.01), BLUED_STEEL, { size: vec(0.064, 0.07, 0.068) });
  figure.detail(() => {
    rod(figure, vec(0, -0.01, 0.03), vec(0, 0.06, 0.15), WHITE_PLATE, { radius: [0.068, 0], sides: 6 });
    rod(figure, vec(x * 0.06), vec(x * 0.085), GILT, { radius: [0.04, 0], sides: 6 });
  });
  whitePlate(
    figure,
    [
      [-0.06, 0.06, 0.066],
      [-0.18, 0.07, 0.084, -0.014],
      [-0.38, 0.045, 0.052],
      [-0.51, 0.052, 0.066],
    ],
    { ...ridged, rows: 5 },
  );
}

/** Lapped, and drawn out to a point. */
function sabaton(figure: Figure): void {
  rock(figure, vec(0, -0.05, 0.05), BLUED_STEEL, { size: vec(0.05, 0.042, 0.135), round: 0.4 });
  overInstep(figure, { drop: 0.07, columns: 5 }, (over) => {
    whitePlate(
      figure,
      [
        [0.02, 0.056, 0.11],
        [0.12, 0.06, 0.078],
      ],
      over,
    );
    whitePlate(
      figure,
      [
        [0.11, 0.056, 0.072],
        [0.2, 0.046, 0.046],
        [0.32, 0.003, 0.003],
      ],
      over,
    );
  });
}

export function limbs(figure: Figure): void {
  harness(figure, {
    pauldron,
    upperArm,
    forearm: vambrace,
    hand: gauntlet,
    thigh: cuisse,
    shin: greave,
    foot: sabaton,
  });
}
