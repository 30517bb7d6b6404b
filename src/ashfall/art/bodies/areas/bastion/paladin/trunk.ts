import { mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { blend } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { GILT } from '../../../armour/materials.ts';
import { edge, keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { addCloakBones } from '../../../parts/cloak-bones.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { skirtSkin, spineSkin } from '../../../rig.ts';
import { whitePlate } from './frost.ts';
import { DARK_MAIL, FROSTED_CLOTH, ROYAL_BLUE } from './materials.ts';

const WAIST = 1.3;
/** Its size, where the knight's is 1. */
const STATURE = 1.2;
const CAPE = { links: 3, behind: 0.16 };

const trunkSkin = spineSkin({ waist: 1.2, rise: 0.32 });

/** The frost has crept up from the hem. */
const frosted = (u: number, v: number) =>
  blend(ROYAL_BLUE, FROSTED_CLOTH, smooth(0.85, 1.15, v + noise(u * 14, 0, 3) * 0.16));

function cuirass(figure: Figure): void {
  const swell = (angle: number, v: number) => keel(angle, 0.8) * 0.2 * Math.sin(v * Math.PI);
  const shell = whitePlate(
    figure,
    [
      [1.83, 0.09, 0.085],
      [1.76, 0.2, 0.14],
      [1.62, 0.205, 0.165, 0.015],
      [1.46, 0.16, 0.135, 0.01],
      [WAIST, 0.125, 0.11],
    ],
    { columns: 16, rows: 7, swell },
  );
  whitePlate(
    figure,
    [
      [1.78, 0.125, 0.125],
      [1.83, 0.1, 0.1],
      [1.89, 0.112, 0.118, -0.01],
    ],
    { columns: 10 },
  );
  for (const v of [0.68, 0.82])
    edge(figure, (t) => shell(t, v - keel((t - 0.5) * TAU, 1.6) * 0.14), {
      segments: 16,
      material: GILT,
      radius: 0.007,
    });
  const baldric: Surface = (u, v) =>
    shell(u, 0.52 + Math.sin((u - 0.5) * TAU) * 0.32 + (v - 0.5) * 0.2).multiply(vec(1.06, 1, 1.07));
  figure.detail(() => grid(figure, baldric, ROYAL_BLUE, { columns: 20, rows: 2, flip: true }));
  loft(
    figure,
    [
      [WAIST + 0.06, 0.14, 0.126],
      [WAIST, 0.152, 0.14],
      [WAIST - 0.06, 0.155, 0.138],
    ],
    ROYAL_BLUE,
    { rows: 4, swell: (angle, v) => Math.sin(v * 12 + angle) * 0.04 },
  );
  for (const x of [-1, 1])
    rod(figure, vec(x * 0.15, WAIST), vec(x * 0.18, WAIST), GILT, { radius: [0.05, 0], sides: 8 });
}

function skirts(figure: Figure): void {
  loft(
    figure,
    [
      [1.24, 0.145, 0.125],
      [1.05, 0.195, 0.16],
      [0.88, 0.205, 0.175],
    ],
    DARK_MAIL,
    { columns: 10 },
  );
  for (let i = 0; i < 2; i++) {
    const [y, girth] = [WAIST - 0.05 - i * 0.08, 0.15 + i * 0.025];
    whitePlate(
      figure,
      [
        [y, girth, girth - 0.018],
        [y - 0.1, girth + 0.036, girth + 0.014],
      ],
      { columns: 12 },
    );
  }
  for (const middle of [0, Math.PI]) {
    loft(
      figure,
      [
        [1.12, 0.19, 0.172],
        [0.85, 0.22, 0.2],
        [0.52, 0.22, 0.235],
      ],
      ROYAL_BLUE,
      {
        arc: [middle - 0.8, middle + 0.8],
        columns: 10,
        rows: 6,
        swell: (angle, v) => Math.sin(angle * 11) * 0.07 * v,
        lift: (angle, v) => Math.abs(angle - middle) * 0.2 * v,
        stain: frosted,
      },
    );
  }
}

const drape: Surface = (u, v) => {
  const across = u * 2 - 1;
  const pleat = (Math.abs(Math.sin(across * 6)) - 0.6) * (0.03 + 0.07 * v);
  const fall = v * (1.02 - across * across * 0.16);
  const wrap = across * across * 0.1 * (1 - v * 0.5);
  return vec(across * mix(0.2, 0.38, v ** 0.6), 0.3 - fall, wrap - CAPE.behind - pleat - smooth(0, 0.15, v) * 0.04);
};

export function trunk(figure: Figure): void {
  figure.skinned(trunkSkin, () => cuirass(figure));
  figure.skinned(skirtSkin({ waist: WAIST - 0.06, hem: 0.85, follow: 0.8 }), () => skirts(figure));
  const hang = addCloakBones(figure.rig, CAPE, STATURE);
  figure.on(
    'chest',
    () => grid(figure, drape, ROYAL_BLUE, { columns: 24, rows: 9, stain: frosted, wear: (_, v) => v ** 6 * 0.45 }),
    hang,
  );
  ribbon(figure, ROYAL_BLUE, {
    name: 'sash',
    from: 'hips',
    position: vec(-0.1, 0.12, -0.14),
    length: 0.8,
    widths: [0.07, 0.12, 0.11],
  });
}
