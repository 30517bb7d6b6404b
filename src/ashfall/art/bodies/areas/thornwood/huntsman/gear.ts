// His hanger and its scabbard, his quiver and his horn.
import { curve, GOLDEN_ANGLE, spline, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { blade, type Facet } from '../../../parts/blade.ts';
import { fletchedShaft } from './bow.ts';
import { ANTLER, BONE, BRASS, LEATHER } from './materials.ts';

const STEEL = material(0xdfe4e8, { roughness: 0.28, layer: 'metal', tile: 0.35, metal: 0.6, glow: 0.18 });

/** Metres from the fist to the point. */
const LENGTH = 0.9;
const GUARD = 0.09;
const WIDTHS = [0.07, 0.072, 0.085, 0.095, 0];

/** It widens to a clipped point. u runs from the spine to the edge. */
const outline: Surface = (u, v) =>
  vec(0.03 + v * v * 0.03 - curve(WIDTHS, v) * (1 - u) * 0.9, -GUARD - v * (LENGTH - GUARD));

const FACETS: Facet[] = [
  { from: [0, 0.008], to: [0.6, 0.01], material: STEEL, rows: 8 },
  { from: [0.6, 0.01], to: [1, 0], material: STEEL, rows: 8, wear: (u) => u },
];

const SCABBARD: Ring[] = [
  [-GUARD, 0.06, 0.03],
  [-0.35, 0.06, 0.028],
  [-0.65, 0.07, 0.026],
  [-LENGTH, 0.066, 0.02],
  [-LENGTH - 0.05, 0.004, 0.004],
];

const QUIVER: Ring[] = [
  [0.3, 0.09, 0.08],
  [0.24, 0.078, 0.07],
  [-0.3, 0.066, 0.06],
  [-0.34, 0.004, 0.004],
];

function hanger(figure: Figure): void {
  const { rig } = figure;
  rig.addWeapon(vec(-0.1, 0, 0.35), LENGTH, 0.7);
  rig.add('weaponButt', 'weapon', vec(0, 0.14));
  figure.on('weapon', () => {
    blade(figure, outline, FACETS);
    rod(figure, vec(0, 0.14), vec(0, -GUARD), ANTLER, { radius: [0.036, 0.022, 0.026], segments: 2, sides: 5 });
    const bow = spline([vec(-0.09, -0.12), vec(0, -GUARD), vec(0.09, -0.05), vec(0.09, 0.07), vec(0.02, 0.14)]);
    figure.detail(() => tube(figure, bow, BRASS, { radius: 0.015, segments: 8, sides: 4 }));
  });
  rig.add('sheath', 'hips', vec(0.27, 0.1, 0.14));
  rig.bone('sheath').rotation.set(0.85, -Math.PI / 2, 0);
  rig.add('sheathTip', 'sheath', vec(0, -LENGTH));
  figure.on('sheath', () => {
    loft(figure, SCABBARD, LEATHER, { columns: 6 });
    for (const y of [-GUARD, 0.08 - LENGTH])
      loft(
        figure,
        [
          [y, 0.074, 0.035],
          [y - 0.08, 0.074, 0.035],
        ],
        BRASS,
        { columns: 6 },
      );
  });
}

function quiver(figure: Figure): void {
  loft(figure, QUIVER, LEATHER, { columns: 8, wear: () => 0.5 });
  rod(figure, vec(0, 0.25), vec(0, 0.31), BRASS, { radius: 0.092, sides: 8 });
  figure.detail(() => {
    for (let i = 0; i < 6; i++) {
      const position = vec(
        Math.sin(i * GOLDEN_ANGLE) * 0.07,
        figure.random.range(0.56, 0.68),
        Math.cos(i * GOLDEN_ANGLE) * 0.09,
      );
      figure.at({ position, rotation: [position.z * 1.6, 0, -position.x * 1.6] }, () => fletchedShaft(figure, 0.42));
    }
  });
}

/** From its mouthpiece it runs down -y, and curls towards +x. */
function horn(figure: Figure): void {
  figure.rig.add('horn', 'hips', vec(-0.28, 0.06, 0.16));
  figure.rig.bone('horn').rotation.set(0.5, Math.PI / 2, 0);
  figure.rig.bone('horn').updateWorldMatrix(true, false);
  const curl = spline([vec(), vec(-0.01, -0.17), vec(0.05, -0.34), vec(0.19, -0.45)]);
  figure.on('horn', () => {
    tube(figure, curl, BONE, { radius: [0.014, 0.03, 0.048, 0.075], segments: 7, sides: 7 });
    rod(figure, curl(0.45), curl(0.53), BRASS, { radius: [0.042, 0.047], sides: 7 });
    rod(figure, curl(0.9), curl(1), BRASS, { radius: [0.072, 0.092], sides: 7 });
    rod(figure, curl(0.99), curl(1), LEATHER, { radius: [0.088, 0], sides: 7 });
  });
}

export function gear(figure: Figure): void {
  hanger(figure);
  horn(figure);
  figure.on('chest', () =>
    figure.at({ position: vec(-0.1, 0.14, -0.37), rotation: [-0.35, 0, 0.3] }, () => quiver(figure)),
  );
}
