import { vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { loft, polygon } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { spineSkin } from '../../../rig.ts';
import { armour } from './armour.ts';
import { GILT, IRON, OLD_MAIL, WHITE } from './materials.ts';

const ASH_WOOD = material(0x44362a, { roughness: 0.75, layer: 'wood', tile: 0.5 });

/** What was left in his back: where each went in, the way that it points, and its length. The thick ones were spears. */
const SHAFTS = [
  { from: vec(-0.1, 2.02, -0.12), way: vec(-0.15, 0.62, -1), length: 1.1, radius: 0.024 },
  { from: vec(0.04, 1.88, -0.12), way: vec(0.2, 0.16, -1), length: 0.8, radius: 0.022 },
  { from: vec(-0.16, 1.95, -0.12), way: vec(-0.3, 0.22, -1), length: 0.72, radius: 0.009 },
  { from: vec(0.1, 1.95, -0.12), way: vec(0.2, 0.42, -1), length: 0.9, radius: 0.009 },
];
const THICKEST_ARROW = 0.01;

export const trunkSkin = spineSkin({ waist: 1.46, rise: 0.36 });

/** Wasp-waisted and deep in the breast, with flutes that fan out from the belt. */
function cuirass(figure: Figure): void {
  armour(
    figure,
    [
      [2.22, 0.1, 0.1],
      [2.13, 0.235, 0.175, -0.01],
      [1.98, 0.255, 0.225, 0.012],
      [1.8, 0.205, 0.185, 0.016],
      [1.6, 0.14, 0.12],
    ],
    { columns: 40, rows: 6, flutes: 0.022, rust: 0.39, swell: (angle) => keel(angle, 0.8) * 0.14 },
  );
  figure.detail(() => {
    armour(
      figure,
      [
        [1.57, 0.148, 0.128],
        [1.66, 0.172, 0.152, 0.006],
        [1.74, 0.205, 0.185, 0.014],
      ],
      {
        columns: 16,
        trim: GILT,
        swell: (angle, v) => keel(angle, 0.9) * (0.12 + v * 0.28),
        lift: (angle, v) => keel(angle, 1.2) * 0.2 * v,
      },
    );
    armour(
      figure,
      [
        [2.13, 0.17, 0.175],
        [2.24, 0.105, 0.115, 0.02],
        [2.36, 0.14, 0.155, 0.02],
      ],
      { trim: GILT, lift: (angle, v) => -keel(angle, 2.2) * 0.11 * v },
    );
  });
}

function fauld(figure: Figure): void {
  for (let i = 0; i < 3; i++) {
    const y = 1.6 - i * 0.065;
    armour(
      figure,
      [
        [y, 0.14 + i * 0.032, 0.12 + i * 0.025],
        [y - 0.09, 0.195 + i * 0.032, 0.165 + i * 0.025],
      ],
      { columns: 24, flutes: 0.02, trim: i === 2 ? GILT : undefined, rust: 0.52 },
    );
  }
  loft(
    figure,
    [
      [1.44, 0.2, 0.165],
      [1.2, 0.22, 0.17],
    ],
    OLD_MAIL,
    { columns: 16, lift: (angle, v) => Math.cos(angle * 8) * 0.04 * v },
  );
}

function shafts(figure: Figure): void {
  for (const { from, way, length, radius } of SHAFTS) {
    const along = (metres: number) => way.clone().setLength(metres).add(from);
    rod(figure, from, along(length), ASH_WOOD, { radius, sides: 5 });
    if (radius > THICKEST_ARROW) {
      rod(figure, from, along(0.26), IRON, { radius: radius * 1.5, sides: 5 });
      for (let i = 0; i < 4; i++) {
        const splinter = along(length + figure.random.range(0.04, 0.14)).add(figure.random.offset(0.03));
        rod(figure, along(length - 0.02), splinter, ASH_WOOD, { radius: [radius, 0], sides: 3 });
      }
    } else {
      for (const y of [-0.04, 0.04]) {
        const vane = [along(length - 0.16), along(length - 0.02), along(length + 0.01).add(vec(0, y, y * 0.5))];
        polygon(figure, vane, WHITE);
      }
    }
  }
}

export function torso(figure: Figure): void {
  figure.skinned(trunkSkin, () => {
    cuirass(figure);
    fauld(figure);
    shafts(figure);
  });
}
