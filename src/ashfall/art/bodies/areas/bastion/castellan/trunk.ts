import { chain } from '../../../../kit/chain.ts';
import { TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft } from '../../../../kit/surfaces.ts';
import { keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { skirtSkin, spineSkin } from '../../../rig.ts';
import { ROYAL_BLUE } from '../paladin/materials.ts';
import { copper, scar } from './copper.ts';
import { helm } from './helm.ts';
import { jar, RODS } from './jar.ts';
import { BRIGHT_COPPER, OILSKIN, SOOT } from './materials.ts';

const WAIST = 1.36;
const TASSETS = 8;

const trunkSkin = spineSkin({ waist: 1.28, rise: 0.5 });

function cuirass(figure: Figure): void {
  const shell = copper(
    figure,
    [
      [2.36, 0.22, 0.24, 0.04],
      [2.26, 0.52, 0.46, -0.02],
      [1.98, 0.6, 0.6, 0.02],
      [1.68, 0.57, 0.62, 0.07],
      [1.44, 0.49, 0.52, 0.05],
    ],
    { columns: 28, rows: 14, rivets: 18, swell: (angle) => keel(angle, 0.6) * 0.1 },
  );
  for (const u of [0.12, 0.36, 0.44, 0.57, 0.65, 0.88]) scar(figure, shell, { u, v: 0.24, fall: 0.58 });
  copper(
    figure,
    [
      [2.2, 0.4, 0.46, 0.08],
      [2.3, 0.34, 0.38, 0.11],
      [2.38, 0.35, 0.39, 0.13],
    ],
    { columns: 12, rivets: 10 },
  );
  copper(
    figure,
    [
      [1.5, 0.5, 0.52, 0.04],
      [WAIST - 0.06, 0.51, 0.53, 0.04],
    ],
    { columns: 14, rivets: 14 },
  );
  rock(figure, vec(0, WAIST + 0.03, 0.58), BRIGHT_COPPER, { size: vec(0.16, 0.13, 0.07), round: 0.4 });
}

function skirts(figure: Figure): void {
  const swell = (angle: number, v: number) => Math.sin(angle * 10) * 0.05 * v;
  loft(
    figure,
    [
      [WAIST, 0.46, 0.47],
      [0.95, 0.53, 0.52],
      [0.6, 0.55, 0.55, -0.03],
    ],
    OILSKIN,
    { columns: 24, rows: 4, swell, wear: (_, v) => v ** 4 * 0.6 },
  );
  for (let i = 0; i < TASSETS; i++) {
    const arc = [((i - 0.44) / TASSETS) * TAU, ((i + 0.44) / TASSETS) * TAU] as const;
    figure.detail(() => {
      copper(
        figure,
        [
          [WAIST - 0.04, 0.5, 0.51, 0.02],
          [1.08, 0.575, 0.58, 0.02],
        ],
        { arc, columns: 2, rivets: 2 },
      );
      copper(
        figure,
        [
          [1.1, 0.55, 0.555, 0.02],
          [0.84, 0.6, 0.6, 0.01],
        ],
        { arc, columns: 2, rivets: 2 },
      );
    });
  }
}

export function trunk(figure: Figure): void {
  const { rig } = figure;
  RODS.forEach((point, i) => {
    rig.add(`rod${i}`, 'chest', point);
  });
  figure.on('head', () => figure.at({ position: vec(0, 0.03, 0.13) }, () => helm(figure)));
  figure.skinned(trunkSkin, () => cuirass(figure));
  figure.skinned(skirtSkin({ waist: WAIST, hem: 0.7, follow: 0.55 }), () => skirts(figure));
  figure.on('chest', () => jar(figure));
  rig.add('earth', 'hips', vec(0, 0.1, -0.66));
  figure.on('earth', () => figure.detail(() => chain(figure, (t) => vec(0, -t * 1.1), SOOT, 9)));
  ribbon(figure, ROYAL_BLUE, {
    name: 'pennant',
    from: 'rod1',
    position: vec(0, -0.12, 0.05),
    length: 0.9,
    widths: [0.16, 0.2, 0.14],
  });
}
