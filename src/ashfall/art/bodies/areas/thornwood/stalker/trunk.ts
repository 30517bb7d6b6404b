// In the frame of the whole body. What is left of the forester is how a watchful player tells it from a tree.
import { bell, mix, smooth, spline, TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { noise } from '../../../../kit/noise.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES, skirtSkin, spineSkin } from '../../../rig.ts';
import { BARK, DEADWOOD, IRON, JERKIN, LEAF, LEATHER } from './materials.ts';
import { stem, twig } from './wood.ts';

const { cos, sin } = Math;

const BELT = 1.43;

const BOLE: Ring[] = [
  [1.2, 0.05, 0.05],
  [1.36, 0.16, 0.125],
  [1.52, 0.095, 0.09, 0.015],
  [1.7, 0.125, 0.125, -0.025],
  [1.88, 0.17, 0.165, -0.04],
  [2.05, 0.21, 0.15, -0.04],
  [2.18, 0.05, 0.06],
];

const trunkSkin = spineSkin({ waist: 1.38, rise: 0.48 });

/** 1 in the hollow that has rotted through its breast. */
const hollow = (angle: number, v: number): number => smooth(0.2, 0.6, bell(angle, 1.05) * bell(v - 0.62, 0.17));

function ribs(figure: Figure): void {
  for (const { x } of SIDES) {
    for (const y of [1.72, 1.8, 1.88, 1.96]) {
      const width = mix(0.115, 0.17, (y - 1.72) / 0.24);
      const rib = spline([vec(x * width, y + 0.03, 0), vec(x * width * 0.8, y, 0.1), vec(x * 0.02, y - 0.05, 0.14)]);
      tube(figure, rib, BARK, { radius: [0.018, 0.016, 0.006], segments: 3, sides: 4 });
    }
  }
}

function growths(figure: Figure): void {
  twig(figure, vec(0.12, 2.03, -0.1), vec(0.14, 0.42, -0.42), 2);
  twig(figure, vec(-0.15, 2.05, -0.08), vec(-0.12, 0.36, -0.16), 1);
  twig(figure, vec(0, 1.8, -0.14), vec(0, 0.1, -0.32), 1);
  for (const [y, size] of [
    [1.97, 0.11],
    [1.9, 0.085],
    [1.68, 0.07],
  ])
    rock(figure, vec(0, y, -0.12 - size * 0.7), LEAF, {
      size: vec(size * 1.2, 0.02, size),
      round: 1,
      columns: 7,
      rows: 3,
    });
}

/** The skirt of his jerkin, under a belt that the tree has half swallowed. */
function jerkin(figure: Figure): void {
  const rings: Ring[] = [
    [BELT, 0.15, 0.125],
    [BELT - 0.12, 0.2, 0.16],
    [BELT - 0.3, 0.22, 0.18],
  ];
  const torn = (angle: number) => noise((angle / TAU) * 12, 0, 4, 12);
  loft(figure, rings, JERKIN, {
    columns: 20,
    rows: 3,
    swell: (angle, v) => sin(angle * 7) * 0.1 * v,
    lift: (angle, v) => v * (0.2 - torn(angle) * 0.55),
    wear: (_, v) => v * v * 0.75,
  });
}

function belt(figure: Figure): void {
  const round = (t: number) => vec(sin(t * TAU) * 0.15, BELT - cos(t * TAU) * 0.02, cos(t * TAU) * 0.125);
  tube(figure, round, LEATHER, { radius: 0.028, segments: 10, sides: 4 });
  // His hatchet is still stuck through it.
  rod(figure, vec(0.18, BELT + 0.12, -0.07), vec(0.24, BELT - 0.36, -0.24), DEADWOOD, { radius: 0.018 });
  rock(figure, vec(0.185, BELT + 0.09, -0.13), IRON, { size: vec(0.016, 0.055, 0.11), round: 0.3 });
}

export function trunk(figure: Figure): void {
  figure.skinned(trunkSkin, () => {
    stem(figure, BOLE, {
      columns: 18,
      rows: 22,
      swell: (angle, v) => -hollow(angle, v) * 0.6,
      shade: (u, v) => mix(1, 0.01, hollow(mix(-Math.PI, Math.PI, u), v)),
    });
    figure.detail(() => {
      ribs(figure);
      growths(figure);
      belt(figure);
    });
  });
  figure.skinned(skirtSkin({ waist: BELT, hem: BELT - 0.35, follow: 0.7 }), () => jerkin(figure));
}
