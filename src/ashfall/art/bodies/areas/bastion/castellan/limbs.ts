// `x` is 1 on the left and -1 on the right.
import { vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { harness, overInstep } from '../../../armour/harness.ts';
import { MAIL } from '../../../armour/materials.ts';
import { keel, stud } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { copper, finial, scar, winding } from './copper.ts';
import { BRIGHT_COPPER, COPPER, OILSKIN, SOOT } from './materials.ts';

/** A cupola. */
function pauldron(figure: Figure, x: number): void {
  const dome = copper(
    figure,
    [
      [0.22, 0.002, 0.002],
      [0.17, 0.17, 0.2],
      [0.04, 0.26, 0.3],
      [-0.1, 0.275, 0.325],
    ],
    { columns: 16, rows: 8, rivets: 10 },
  );
  scar(figure, dome, { u: 0.5 + x * 0.25, v: 0.15, fall: 0.7 });
  figure.detail(() =>
    copper(figure, [
      [-0.08, 0.235, 0.275],
      [-0.23, 0.245, 0.285],
    ]),
  );
  finial(figure, vec(x * 0.04, 0.16, -0.1), vec(x * 0.02, 0.62, -0.34));
  finial(figure, vec(x * 0.08, 0.08, -0.22), vec(x * 0.1, 0.32, -0.6));
}

function vambrace(figure: Figure): void {
  rock(figure, vec(0, 0, -0.03), SOOT, { size: vec(0.17, 0.16, 0.18) });
  stud(figure, vec(0, 0, -0.18), vec(0, 0, -0.1), BRIGHT_COPPER);
  copper(
    figure,
    [
      [-0.5, 0.125, 0.13],
      [-0.34, 0.17, 0.175],
      [-0.1, 0.2, 0.205],
    ],
    { rivets: 6 },
  );
  winding(figure, { from: -0.45, to: -0.3, radius: 0.175, turns: 3 });
}

function gauntlet(figure: Figure, x: number): void {
  rock(figure, vec(0, -0.09), SOOT, { size: vec(0.12, 0.135, 0.14), round: 0.5 });
  for (const z of [-0.09, -0.03, 0.03, 0.09])
    figure.detail(() =>
      rock(figure, vec(x * 0.05, -0.17, z), COPPER, { size: vec(0.085, 0.07, 0.032), columns: 4, rows: 3 }),
    );
}

function greave(figure: Figure): void {
  rock(figure, vec(0, 0, 0.06), COPPER, { size: vec(0.2, 0.17, 0.2), round: 0.6 });
  stud(figure, vec(0, 0, 0.24), vec(0, 0, 0.09), BRIGHT_COPPER);
  copper(
    figure,
    [
      [-0.06, 0.18, 0.19],
      [-0.24, 0.205, 0.225, -0.015],
      [-0.42, 0.18, 0.195],
      [-0.54, 0.21, 0.235],
    ],
    { swell: (angle) => keel(angle) * 0.14, rivets: 8 },
  );
}

function boot(figure: Figure): void {
  rock(figure, vec(0, -0.02, 0.09), SOOT, { size: vec(0.19, 0.075, 0.31), round: 0.3, columns: 8 });
  overInstep(figure, { drop: 0.05, columns: 6 }, (over) => {
    copper(
      figure,
      [
        [0.1, 0.19, 0.22],
        [0.26, 0.2, 0.18],
      ],
      over,
    );
    copper(
      figure,
      [
        [0.43, 0.03, 0.02],
        [0.38, 0.17, 0.12],
        [0.24, 0.19, 0.165],
      ],
      over,
    );
  });
}

function sleeve(figure: Figure): void {
  const rings: Ring[] = [
    [0.04, 0.16, 0.17],
    [-0.26, 0.17, 0.18],
    [-0.52, 0.13, 0.14],
  ];
  loft(figure, rings, MAIL, { columns: 8 });
}

function breeches(figure: Figure): void {
  const rings: Ring[] = [
    [0, 0.23, 0.25],
    [-0.57, 0.17, 0.18],
  ];
  loft(figure, rings, OILSKIN, { columns: 8 });
}

export function limbs(figure: Figure): void {
  harness(figure, {
    pauldron,
    upperArm: sleeve,
    forearm: vambrace,
    hand: gauntlet,
    thigh: breeches,
    shin: greave,
    foot: boot,
  });
}
