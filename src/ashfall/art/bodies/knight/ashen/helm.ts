import { curve, mix, spline, TAU, vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { loft } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { BRASS, BRIGHT_STEEL, CRIMSON, DARK_STEEL, DARKNESS, STEEL } from '../../armour/materials.ts';
import { edge, keel, plate, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { scars } from '../wear.ts';

const PLUME_STRANDS = 24;

function skull(figure: Figure): void {
  figure.detail(() =>
    loft(
      figure,
      [
        [-0.05, 0.07, 0.07],
        [0.06, 0.092, 0.112],
        [0.15, 0.097, 0.122],
      ],
      DARKNESS,
      { columns: 10 },
    ),
  );
  const crown = plate(
    figure,
    [
      [0.268, 0.002, 0.002, -0.025],
      [0.245, 0.052, 0.066, -0.014],
      [0.2, 0.088, 0.106, -0.003],
      [0.142, 0.102, 0.124, 0.004],
    ],
    {
      columns: 18,
      rows: 5,
      swell: (angle, v) => keel(angle, 1.1) * 0.3 * v * v,
      lift: (angle, v) => -keel(angle, 1.1) * 0.02 * v,
      trim: BRASS,
      rivets: 12,
    },
  );
  scars(figure, crown, { count: 5, length: 0.08 });
  for (const u of [0, 0.5]) edge(figure, (t) => crown(u, t), { segments: 5, radius: 0.007 });
  plate(
    figure,
    [
      [0.15, 0.098, 0.118],
      [0.06, 0.1, 0.118],
      [0, 0.094, 0.108],
      [-0.035, 0.118, 0.14, -0.01],
    ],
    {
      arc: [1.15, TAU - 1.15],
      columns: 10,
      material: DARK_STEEL,
      trim: BRASS,
    },
  );
}

function visor(figure: Figure): void {
  const face = plate(
    figure,
    [
      [-0.055, 0.082, 0.105, 0.014],
      [0.01, 0.102, 0.112, 0.008],
      [0.075, 0.107, 0.12, 0.006],
      [0.118, 0.106, 0.125, 0.004],
    ],
    {
      arc: [-1.65, 1.65],
      columns: 14,
      rows: 4,
      material: BRIGHT_STEEL,
      trim: STEEL,
      swell: (angle, v) => keel(angle, 1.25) * curve([0.34, 0.42, 0.36, 0.26], v),
      lift: (angle, v) => -keel(angle, 1.1) * 0.02 * v + (1 - v) * Math.abs(angle) * 0.05,
    },
  );
  edge(figure, (t) => face(0.5, t), { segments: 4 });
  for (const { x } of SIDES) {
    rivet(figure, vec(x * 0.106, 0.125, 0), vec(x), 0.017);
    for (let i = 0; i < 4; i++) {
      edge(figure, (t) => face(0.5 + x * (0.075 + i * 0.055), mix(0.4, 0.76, t)), { segments: 2, material: DARKNESS });
    }
  }
}

function plume(figure: Figure): void {
  const { random } = figure;
  rod(figure, vec(0, -0.02, 0.01), vec(0, 0.035, -0.012), BRASS, { radius: [0.012, 0.018], sides: 6 });
  for (let i = 0; i < PLUME_STRANDS; i++) {
    const length = random.range(0.5, 1.1);
    const x = random.jitter(0.045);
    const y = random.jitter(0.055);
    const strand = spline([
      vec(0, 0.02, -0.005),
      vec(x * 0.3, 0.085 + y * 0.3, -0.07),
      vec(x * 0.7, 0.06 + y * 0.7, -0.2 * length),
      vec(x, -0.02 + y, -0.33 * length),
      vec(x * 1.5, -0.03 + y * 1.8, -0.48 * length),
    ]);
    tube(figure, strand, vary(CRIMSON, random, 0.5), {
      radius: [0.007, 0.014, 0.012, 0.007, 0],
      segments: 6,
      sides: 3,
    });
  }
}

export function helm(figure: Figure): void {
  figure.rig.add('plume', 'head', vec(0, 0.255, -0.04));
  figure.on('head', () => {
    skull(figure);
    visor(figure);
  });
  figure.on('plume', () => figure.detail(() => plume(figure)));
}
