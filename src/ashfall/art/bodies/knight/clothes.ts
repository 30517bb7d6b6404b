// What the knight wears with more than one armour.
import { bell, mix, smooth, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { loft } from '../../kit/surfaces.ts';
import { BRASS, CRIMSON, DARK_STEEL, LEATHER } from '../armour/materials.ts';
import { plate, rivet } from '../armour/plate.ts';
import type { Figure } from '../figure.ts';
import { type Skin, spineSkin } from '../rig.ts';

const { abs, cos, sin } = Math;

export const trunkSkin = spineSkin({ waist: 1, rise: 0.26 });

/** For one side of a slit skirt. The front rides on the thigh, and the back is left more to hang. */
export const flapSkin =
  (thigh: string): Skin =>
  ({ y, z }) => {
    const leg = smooth(1.04, 0.82, y) * mix(0.7, 1, smooth(-0.12, 0.05, z));
    return [
      ['hips', 1 - leg],
      [thigh, leg],
    ];
  };

/** A roll of cloth whose folds spiral and sag at the breast, and the brooch that pins it. */
export function cowl(figure: Figure): void {
  loft(
    figure,
    [
      [0.315, 0.085, 0.09],
      [0.305, 0.125, 0.13],
      [0.255, 0.16, 0.158],
      [0.205, 0.19, 0.165, -0.008],
    ],
    { ...CRIMSON, thin: 0.05 },
    {
      columns: 18,
      rows: 10,
      swell: (angle, v) => abs(sin(v * 9 + sin(angle + 0.6) * 1.8 + sin(angle * 3) * 0.5)) * 0.13 - 0.04,
      lift: (angle, v) => -bell(angle - 0.15, 0.9) * (0.03 + v * 0.05) + (1 - cos(angle)) * 0.012 * (1 - v),
    },
  );
  figure.at({ position: vec(0.11, 0.2, 0.15), rotation: [1.2, 0.5] }, () =>
    plate(
      figure,
      [
        [0.014, 0.002, 0.002],
        [0, 0.026, 0.026],
      ],
      { material: DARK_STEEL, trim: BRASS, columns: 8 },
    ),
  );
}

/** A studded belt with a pouch, in the frame of the whole body. */
export function belt(figure: Figure): void {
  const strap = loft(
    figure,
    [
      [1.075, 0.162, 0.137],
      [1.035, 0.176, 0.148],
    ],
    LEATHER,
    {
      columns: 14,
      lift: (angle) => Math.sin(angle) * -0.022 - Math.cos(angle) * 0.012,
    },
  );
  for (let i = 0; i < 12; i++) {
    const stud = strap(i / 12, 0.5);
    const buckle = i === 6;
    rivet(figure, stud, stud.clone().setY(0).normalize(), buckle ? 0.026 : 0.008);
  }
  rock(figure, vec(-0.19, 0.99, -0.04), LEATHER, { size: vec(0.035, 0.06, 0.055), round: 0.5 });
}
