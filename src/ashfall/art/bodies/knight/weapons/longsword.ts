import { curve, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { loft, type Ring, type Surface } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { BRASS, DARK_STEEL, LEATHER } from '../../armour/materials.ts';
import type { Figure } from '../../figure.ts';
import { blade } from '../../parts/blade.ts';
import { arm, HONED, wrap } from './fittings.ts';

const FULLER = { ...DARK_STEEL, tile: 1.6 };

const LENGTH = 1.12;
/** Distances from the hand, and the blade's half width at each. */
const STATIONS = [0.07, 0.25, 0.45, 0.65, 0.85, 1.02, LENGTH];
const HALF_WIDTHS = [0.04, 0.037, 0.034, 0.031, 0.027, 0.022, 0];

/** A scabbard as long as the sword would drag on the ground. */
const SCABBARD_LENGTH = 0.87;
// biome-ignore format: one part to a line
const SCABBARD: Record<string, Ring[]> = {
  body: [[-0.06, 0.048, 0.017], [-0.45, 0.042, 0.016], [-0.8, 0.032, 0.013]],
  locket: [[-0.055, 0.052, 0.021], [-0.12, 0.051, 0.021]],
  chape: [[-0.75, 0.037, 0.017], [-0.83, 0.031, 0.015], [-SCABBARD_LENGTH - 0.01, 0.002, 0.002]],
};

const outline: Surface = (u, v) => vec((u * 2 - 1) * curve(HALF_WIDTHS, v), -curve(STATIONS, v));

function sword(figure: Figure): void {
  blade(figure, outline, [
    { from: [0, 0], to: [0.325, 0.007], material: HONED, wear: () => 0.8 },
    { from: [0.325, 0.007], to: [0.5, 0.003], material: FULLER, wear: () => 0.3 },
    { from: [0.5, 0.003], to: [0.675, 0.007], material: FULLER, wear: () => 0.3 },
    { from: [0.675, 0.007], to: [1, 0], material: HONED, wear: () => 0.8 },
  ]);
  const guard = (t: number) => vec((t - 0.5) * 0.3, -0.062 - (t * 2 - 1) ** 2 * 0.035);
  tube(figure, guard, BRASS, { radius: [0.016, 0.009, 0.019, 0.009, 0.016], segments: 4 });
  wrap(figure, LEATHER, { from: -0.06, to: 0.13, radius: 0.015, turns: 3 });
  rock(figure, vec(0, 0.15), BRASS, { size: vec(0.029, 0.029, 0.016), round: 0.8 });
}

/** The Ashen Longsword, and its scabbard at the left hip. */
export function longsword(figure: Figure): void {
  const bones = arm(figure, 'R', {
    tip: LENGTH,
    butt: 0.18,
    sheath: { on: 'hips', position: vec(0.25, 0.08, 0.1), rotation: [0.85, Math.PI / 2, 0] },
    scabbard: SCABBARD_LENGTH,
  });
  figure.on(bones.weapon, () => sword(figure));
  figure.on(bones.sheath, () => {
    loft(figure, SCABBARD.body, LEATHER, { columns: 6 });
    figure.detail(() => {
      for (const rings of [SCABBARD.locket, SCABBARD.chape]) loft(figure, rings, BRASS, { columns: 6 });
    });
  });
}
