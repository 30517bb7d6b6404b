// Its iron is all in front. From behind there is only cloth, and the straps that hold the breastplate on.
import { bell, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { BRASS } from '../../../armour/materials.ts';
import { keel, stud } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { type Skin, skirtSkin, spineSkin, type Weights } from '../../../rig.ts';
import { iron, squared } from './iron.ts';
import { BLACK_IRON, HIDE, OCHRE } from './materials.ts';

const WAIST = 1.24;
const SKIRTS: Ring[] = [
  [WAIST, 0.235, 0.2],
  [1, 0.29, 0.265, -0.01],
  [0.7, 0.32, 0.32, -0.05],
  [0.36, 0.34, 0.37, -0.11],
];
/** Radians to each side of the front at which the skirts part. */
const PARTING = 0.16;
const STUDS = { rows: 6, columns: 18 };

const trunkSkin = spineSkin({ waist: 1.16, rise: 0.36 });
const onLegs = skirtSkin({ waist: WAIST, hem: 0.7, follow: 0.74 });

/** The back of the skirts hangs from a bone of its own, and lags behind the legs. */
const skirtsSkin: Skin = (point) => {
  const free = smooth(1.1, 0.55, point.y) * smooth(0.05, -0.36, point.z) * 0.7;
  const held: Weights = onLegs(point).map(([bone, weight]) => [bone, weight * (1 - free)]);
  return [...held, ['tails', free]];
};

function nail(figure: Figure, cloth: Surface, u: number, v: number): void {
  const point = cloth(u, v);
  stud(figure, point, point.clone().setY(0).setLength(0.019), BLACK_IRON);
}

const faded = (u: number, v: number): number => 0.62 + noise(u * 9, v * 4, 7) * 0.6;

function skirts(figure: Figure): void {
  const fold = (angle: number) => Math.sin(angle * 9 + Math.sin(angle * 4));
  const angleAt = (u: number) => mix(PARTING, TAU - PARTING, u);
  const cloth = loft(figure, SKIRTS, OCHRE, {
    arc: [PARTING, TAU - PARTING],
    columns: 36,
    rows: 7,
    swell: (angle, v) => fold(angle) * 0.075 * v + squared(angle, 0.06),
    lift: (angle, v) => v ** 3 * (noise(angle * 5, 0, 4) * 0.08 + bell(angle - Math.PI, 0.12) * 0.25),
    shade: (u, v) => faded(u, v) * (1 + fold(angleAt(u)) * 0.3 * v),
    wear: (_, v) => smooth(0.8, 1, v) * 0.7,
  });
  const band: Surface = (u, v) => cloth(u, mix(0.76, 0.83, v)).multiply(vec(1.02, 1, 1.02));
  figure.detail(() => grid(figure, band, HIDE, { columns: 36, rows: 1, flip: true }));
  for (let row = 0; row < STUDS.rows; row++) {
    for (let column = 0; column < STUDS.columns; column++) {
      nail(figure, cloth, (column + (row % 2) / 2) / STUDS.columns, (row + 1) / 8.6);
    }
  }
}

function back(figure: Figure): void {
  const cloth = loft(
    figure,
    [
      [1.2, 0.225, 0.185],
      [1.4, 0.25, 0.205],
      [1.62, 0.3, 0.235, -0.01],
      [1.79, 0.29, 0.19, -0.02],
      [1.88, 0.1, 0.1],
    ],
    OCHRE,
    { arc: [0, TAU], columns: 16, rows: 6, swell: (angle) => squared(angle, 0.08), shade: faded },
  );
  for (const way of [1, -1]) {
    const strap: Surface = (u, v) =>
      cloth(0.5 + way * mix(-0.25, 0.16, u), mix(0.14, 0.8, u) + (v - 0.5) * 0.08).multiply(vec(1.04, 1, 1.05));
    figure.detail(() => grid(figure, strap, { ...HIDE, thin: 0.01 }, { columns: 8, rows: 1 }));
    for (let i = 0; i < 6; i++) nail(figure, cloth, 0.5 + way * (0.1 + (i % 2) * 0.08), 0.36 + i * 0.05);
  }
  stud(figure, cloth(0.5, 0.54), vec(0, 0, -0.045), BRASS);
}

function breastplate(figure: Figure): void {
  const front = { arc: [-1.3, 1.3] as const, swell: (angle: number) => squared(angle, 0.08) + keel(angle, 0.7) * 0.12 };
  const chest = iron(
    figure,
    [
      [1.85, 0.2, 0.15],
      [1.72, 0.315, 0.245],
      [1.56, 0.305, 0.265],
      [1.42, 0.275, 0.24],
    ],
    { ...front, columns: 10, rows: 4 },
  );
  for (const y of [1.44, 1.36])
    iron(
      figure,
      [
        [y, 0.262, 0.222],
        [y - 0.1, 0.262, 0.228],
      ],
      front,
    );
  for (const u of [0.04, 0.96]) {
    for (const v of [0.4, 0.62, 0.84]) stud(figure, chest(u, v), vec(Math.sign(u - 0.5) * 0.016), BRASS);
  }
  iron(
    figure,
    [
      [1.78, 0.2, 0.215],
      [1.85, 0.165, 0.185, 0.005],
      [1.9, 0.175, 0.205, 0.01],
    ],
    { columns: 12 },
  );
}

function belt(figure: Figure): void {
  const strap = loft(
    figure,
    [
      [WAIST + 0.04, 0.255, 0.222],
      [WAIST - 0.07, 0.272, 0.24],
    ],
    HIDE,
    { columns: 16, swell: (angle) => squared(angle, 0.07) },
  );
  for (let i = 0; i < 14; i++) {
    const point = strap(i / 14, 0.5);
    stud(figure, point, point.clone().setY(0).setLength(0.018), BRASS);
  }
  rock(figure, vec(0.29, WAIST - 0.13, -0.08), HIDE, { size: vec(0.05, 0.09, 0.08), round: 0.45 });
}

export function coat(figure: Figure): void {
  figure.rig.add('tails', 'hips', vec(0, 0, -0.2));
  figure.skinned(skirtsSkin, () => skirts(figure));
  figure.skinned(trunkSkin, () => {
    back(figure);
    breastplate(figure);
    figure.detail(() => belt(figure));
  });
}
