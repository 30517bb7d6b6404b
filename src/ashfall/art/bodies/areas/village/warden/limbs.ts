// `x` is 1 on the left and -1 on the right.
import { vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import { harness, overInstep } from '../../../armour/harness.ts';
import { arcAbout, outwards } from '../../../armour/joints.ts';
import { BRASS } from '../../../armour/materials.ts';
import { keel, plate, stud } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { iron, squared } from './iron.ts';
import { BLACK_IRON, HIDE, OCHRE, RUBBED_IRON } from './materials.ts';

/** Flat-topped, and lapped like slates. */
function pauldron(figure: Figure, x: number): void {
  const swell = (angle: number) => squared(angle, 0.2);
  const cap = iron(
    figure,
    [
      [0.125, 0.002, 0.002],
      [0.115, 0.1, 0.125],
      [0.075, 0.135, 0.16],
      [-0.03, 0.145, 0.17],
    ],
    { columns: 8, swell },
  );
  for (const u of [-0.1, 0, 0.1]) stud(figure, cap(0.5 + x * (0.25 + u), 0.85), vec(x * 0.02), BRASS);
  figure.detail(() => {
    for (let i = 0; i < 2; i++) {
      const y = -0.02 - i * 0.07;
      iron(
        figure,
        [
          [y, 0.128 - i * 0.01, 0.15 - i * 0.014],
          [y - 0.09, 0.14 - i * 0.01, 0.16 - i * 0.016],
        ],
        {
          arc: arcAbout(outwards(x), Math.PI * 0.75),
          columns: 6,
          swell,
        },
      );
    }
  });
}

function sleeve(figure: Figure): void {
  loft(
    figure,
    [
      [0.04, 0.085, 0.095],
      [-0.14, 0.1, 0.11],
      [-0.29, 0.098, 0.108],
      [-0.4, 0.07, 0.075],
    ],
    OCHRE,
    {
      columns: 8,
      rows: 6,
      swell: (angle, v) => Math.sin(v * 17 + angle * 2) * 0.07,
      shade: (u, v) => 0.85 + Math.sin(v * 17 + u * 12) * 0.2,
    },
  );
}

function vambrace(figure: Figure): void {
  rock(figure, vec(0, 0, -0.02), BLACK_IRON, { size: vec(0.088, 0.085, 0.092), round: 0.7 });
  stud(figure, vec(0, 0, -0.1), vec(0, 0, -0.045), RUBBED_IRON);
  iron(figure, [
    [-0.2, 0.064, 0.068],
    [-0.05, 0.082, 0.086],
  ]);
  iron(figure, [
    [-0.35, 0.056, 0.06],
    [-0.28, 0.062, 0.066],
    [-0.17, 0.094, 0.1],
  ]);
}

/** A fist around a grip that runs along z. */
function gauntlet(figure: Figure, x: number): void {
  rock(figure, vec(x * 0.008, -0.055), BLACK_IRON, { size: vec(0.05, 0.072, 0.068), round: 0.5 });
  for (let i = 0; i < 4; i++) {
    const finger = (t: number) =>
      vec(x * Math.cos(t * 3.9) * 0.044, -0.098 - Math.sin(t * 3.9) * 0.044, -0.05 + i * 0.033);
    figure.detail(() => tube(figure, finger, RUBBED_IRON, { radius: 0.019, segments: 3, sides: 3 }));
  }
}

function greave(figure: Figure): void {
  rock(figure, vec(0, 0, 0.03), BLACK_IRON, { size: vec(0.095, 0.1, 0.095), round: 0.6 });
  loft(
    figure,
    [
      [0, 0.085, 0.09],
      [-0.17, 0.098, 0.11, -0.015],
      [-0.38, 0.072, 0.08],
      [-0.52, 0.08, 0.095],
    ],
    HIDE,
    { columns: 8 },
  );
  figure.detail(() => {
    iron(
      figure,
      [
        [-0.06, 0.1, 0.11],
        [-0.2, 0.106, 0.118],
        [-0.38, 0.084, 0.094],
        [-0.48, 0.094, 0.12],
      ],
      {
        arc: [-2, 2],
        swell: (angle) => keel(angle) * 0.18,
      },
    );
    loft(
      figure,
      [
        [-0.3, 0.098, 0.108, -0.004],
        [-0.335, 0.092, 0.102],
      ],
      RUBBED_IRON,
      { columns: 8 },
    );
  });
}

/** Square-toed, on a thick sole. */
function boot(figure: Figure): void {
  rock(figure, vec(0, -0.045, 0.08), HIDE, { size: vec(0.088, 0.05, 0.2), round: 0.3, columns: 8 });
  overInstep(figure, { drop: 0.06, columns: 5 }, (over) => {
    iron(
      figure,
      [
        [0.03, 0.086, 0.15],
        [0.13, 0.094, 0.12],
      ],
      over,
    );
    iron(
      figure,
      [
        [0.11, 0.09, 0.11],
        [0.2, 0.096, 0.096],
      ],
      over,
    );
    plate(
      figure,
      [
        [0.18, 0.092, 0.09],
        [0.28, 0.088, 0.08],
        [0.3, 0.02, 0.01],
      ],
      { ...over, material: RUBBED_IRON },
    );
  });
}

function breeches(figure: Figure): void {
  const rings: Ring[] = [
    [0, 0.11, 0.12],
    [-0.52, 0.085, 0.09],
  ];
  loft(figure, rings, HIDE, { columns: 7 });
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
