import { bell, mix, vec } from '../../../kit/curves.ts';
import { grid, loft, type Surface } from '../../../kit/surfaces.ts';
import { BRASS, BRIGHT_STEEL, LEATHER, MAIL, STEEL } from '../../armour/materials.ts';
import { keel, plate, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { skirtSkin } from '../../rig.ts';
import { belt, trunkSkin } from '../clothes.ts';
import { scars } from '../wear.ts';

function cuirass(figure: Figure): Surface {
  figure.detail(() => {
    loft(
      figure,
      [
        [1, 0.135, 0.105],
        [1.2, 0.145, 0.11],
        [1.42, 0.19, 0.1],
        [1.53, 0.08, 0.07],
      ],
      MAIL,
    );
    plate(
      figure,
      [
        [1.07, 0.143, 0.115],
        [1.14, 0.155, 0.128, 0.004],
        [1.2, 0.167, 0.14, 0.008],
      ],
      {
        columns: 20,
        material: BRIGHT_STEEL,
        trim: BRASS,
        swell: (angle, v) => keel(angle, 0.7) * (0.1 + v * 0.11) + keel(angle, 1.3) * v * 0.03,
        lift: (angle, v) => keel(angle, 1.3) * 0.13 * v,
        rivets: 12,
      },
    );
  });
  return plate(
    figure,
    [
      [1.12, 0.142, 0.112],
      [1.22, 0.163, 0.136, 0.008],
      [1.33, 0.182, 0.15, 0.012],
      [1.43, 0.172, 0.125, 0.005],
      [1.51, 0.1, 0.085],
    ],
    { columns: 20, rows: 5, swell: (angle) => keel(angle, 0.7) * 0.1, wear: (u) => bell(u - 0.5, 0.02) * 0.7 },
  );
}

function baldric(figure: Figure, breastplate: Surface): void {
  const line = (t: number) =>
    breastplate(mix(0.34, 0.66, t), mix(0.92, 0.04, t)).multiply(vec(1.07, 1, 1.09 + bell(t - 0.65, 0.3) * 0.09));
  const strap: Surface = (u, v) => line(u).add(vec((v - 0.5) * 0.03, (v - 0.5) * 0.034));
  grid(figure, strap, { ...LEATHER, thin: 0.01 }, { columns: 10, rows: 1 });
  rivet(figure, line(0.5), vec(0, 0, 1), 0.016);
}

/** The hoops of plate below the waist. */
function fauld(figure: Figure): void {
  for (let i = 0; i < 3; i++) {
    const y = 1.075 - i * 0.042;
    plate(
      figure,
      [
        [y, 0.142 + i * 0.013, 0.115 + i * 0.01],
        [y - 0.055, 0.165 + i * 0.013, 0.134 + i * 0.01],
      ],
      {
        columns: 14,
        swell: (angle) => keel(angle) * 0.06,
        trim: i > 0 ? STEEL : undefined,
      },
    );
  }
}

export function torso(figure: Figure): void {
  figure.skinned(trunkSkin, () => {
    const breastplate = cuirass(figure);
    fauld(figure);
    scars(figure, breastplate, { count: 8, length: 0.07 });
    figure.detail(() => {
      baldric(figure, breastplate);
      belt(figure);
    });
  });
  figure.skinned(skirtSkin({ waist: 1, hem: 0.68, follow: 0.85 }), () =>
    loft(
      figure,
      [
        [0.98, 0.165, 0.125],
        [0.85, 0.2, 0.145],
        [0.72, 0.215, 0.155],
      ],
      MAIL,
      {
        columns: 24,
        rows: 3,
        swell: (angle, v) => Math.sin(angle * 8) * 0.04 * v,
        lift: (angle, v) => Math.cos(angle * 12) * 0.014 * v,
      },
    ),
  );
}
