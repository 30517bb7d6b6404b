import { curve, mix, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { material } from '../../kit/material.ts';
import { grid, loft, type Surface } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';
import type { Figure } from '../figure.ts';
import { BRASS, DARK_STEEL, LEATHER } from './materials.ts';

/** A faint glow keeps the edge in sight against a dark wall. */
const HONED = material(0xc4c8cc, { roughness: 0.3, layer: 'metal', tile: 1.6, metal: 0.85, glow: 0.08 });
const FULLER = { ...DARK_STEEL, tile: 1.6 };

const LENGTH = 1.12;
/** Distances from the hand, and the blade's half width at each. */
const STATIONS = [0.07, 0.25, 0.45, 0.65, 0.85, 1.02, LENGTH];
const HALF_WIDTHS = [0.04, 0.037, 0.034, 0.031, 0.027, 0.022, 0];
/** One face of the blade from edge to edge: a share of the half width, and a thickness. */
const SECTION = [
  [-1, 0],
  [-0.35, 0.007],
  [0, 0.003],
  [0.35, 0.007],
  [1, 0],
];

/** It runs down -y, with its flats towards z. */
function blade(figure: Figure): void {
  for (const z of [-1, 1]) {
    for (let i = 1; i < SECTION.length; i++) {
      const [from, to] = [SECTION[i - 1], SECTION[i]];
      const facet: Surface = (u, v) =>
        vec(
          mix(from[0], to[0], u) * curve(HALF_WIDTHS, v),
          -curve(STATIONS, v),
          z * mix(from[1], to[1], u) * (1 - v * 0.7),
        );
      const honed = i === 1 || i === SECTION.length - 1;
      grid(figure, facet, honed ? HONED : FULLER, {
        columns: 1,
        rows: 6,
        flip: z > 0,
        wear: () => (honed ? 0.8 : 0.3),
      });
    }
  }
}

function hilt(figure: Figure): void {
  const guard = (t: number) => vec((t - 0.5) * 0.3, -0.062 - (t * 2 - 1) ** 2 * 0.035);
  tube(figure, guard, BRASS, { radius: [0.016, 0.009, 0.019, 0.009, 0.016], segments: 4 });
  rod(figure, vec(0, -0.06), vec(0, 0.13), LEATHER, { radius: 0.015, sides: 5 });
  rock(figure, vec(0, 0.15), BRASS, { size: vec(0.029, 0.029, 0.016), round: 0.8 });
}

function scabbard(figure: Figure): void {
  loft(
    figure,
    [
      [-0.07, 0.046, 0.016],
      [-0.45, 0.04, 0.015],
      [-0.8, 0.028, 0.012],
    ],
    LEATHER,
    { columns: 6 },
  );
  figure.detail(() => {
    loft(
      figure,
      [
        [-0.065, 0.05, 0.02],
        [-0.12, 0.049, 0.02],
      ],
      BRASS,
      { columns: 6 },
    );
    loft(
      figure,
      [
        [-0.76, 0.033, 0.016],
        [-0.82, 0.028, 0.014],
        [-0.87, 0.002, 0.002],
      ],
      BRASS,
      { columns: 6 },
    );
  });
}

export function sword(figure: Figure): void {
  // Gear is bound well clear of the body, so that it leaves no mark in the baked occlusion.
  figure.rig.add('weapon', 'handR', vec(-0.2, -0.2, 0.3));
  figure.rig.add('weaponTip', 'weapon', vec(0, -LENGTH));
  figure.on('weapon', () => {
    blade(figure);
    hilt(figure);
  });
  figure.rig.add('scabbard', 'hips', vec(0.25, 0.08, 0.1));
  figure.rig.bone('scabbard').rotation.set(0.85, Math.PI / 2, 0);
  figure.rig.bone('scabbard').updateWorldMatrix(false, false);
  figure.on('scabbard', () => scabbard(figure));
}
