// Everything here hangs on bones of its own, so that he can cast it off.
import { curve, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import type { Material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, polygon, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { addCloakBones } from '../../../parts/cloak-bones.ts';
import type { Skin } from '../../../rig.ts';
import { ERMINE, MADDER, OCHRE, SABLE, VELVET } from './materials.ts';

const { abs, cos, sin } = Math;

/** As a multiple of the knight's. */
const SIZE = 1.55;
const TOP = 2.36;
/** Metres from the spine to its sides, every half metre down. */
const WIDTHS = [0.3, 0.46, 0.52, 0.58, 0.64, 0.72, 0.8];
const LENGTH = 2.72;
/** The share of its length at which the ermine hem begins, and of its width that each facing takes. */
const BORDER = { hem: 0.8, facing: 0.11 };
/** The blanket's stripes, row by row. */
const STRIPES = [MADDER, MADDER, MADDER, MADDER, MADDER, OCHRE, MADDER, SABLE, OCHRE, MADDER, MADDER];

const CAPE: Ring[] = [
  [2.47, 0.17, 0.15, -0.02],
  [2.42, 0.38, 0.27, -0.04],
  [2.26, 0.5, 0.36, -0.06],
  [2.02, 0.55, 0.42, -0.1],
];
/** Radians to each side of the breast that the cape leaves open. */
const OPENING = 0.85;

/** One layer of what hangs down his back. It stands `proud` metres off the velvet. */
const drape =
  (length: number, proud: number): Surface =>
  (u, v) => {
    const down = v * length;
    const round = (u * 2 - 1) * 1.45;
    const pleat = sin(u * 25 + sin(down * 1.6)) * 0.03 * down + proud;
    const width = curve(WIDTHS, down / 3) + pleat * 0.6;
    return vec(sin(round) * width, TOP - down, -0.06 - cos(round) * (0.2 + smooth(0, 0.5, down) * 0.1 + pleat));
  };

const part =
  (surface: Surface, [left, right]: [number, number], top = 0): Surface =>
  (u, v) =>
    surface(mix(left, right, u), mix(top, 1, v));

/** The black tails of the ermine, in staggered rows. Each stands out on both faces of the fur. */
function spots(figure: Figure, fur: Surface, columns: number, rows: number): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [u, v] = [(column + 0.3 + (row % 2) * 0.45) / columns, (row + 0.6) / (rows + 0.3)];
      const middle = fur(u, v);
      const down = fur(u, v + 0.02)
        .sub(middle)
        .setLength(0.055);
      const across = fur(u + 0.02, v)
        .sub(middle)
        .setLength(0.024);
      const out = across.clone().cross(down).setLength(0.022);
      const corners = [down.clone().negate(), across.clone().addScaledVector(down, 0.4), down];
      corners.push(across.clone().negate().addScaledVector(down, 0.4));
      for (const face of [-1, 1]) {
        const points = corners.map((corner) => middle.clone().add(corner).addScaledVector(out, face));
        figure.detail(() => polygon(figure, points, SABLE));
      }
    }
  }
}

const fray = (_: number, v: number) => smooth(0.85, 1, v) * 0.5;

function train(figure: Figure): void {
  const whole = drape(LENGTH, 0);
  const { hem, facing } = BORDER;
  const velvet: Surface = (u, v) => whole(mix(facing, 1 - facing, u), v * hem);
  grid(figure, velvet, VELVET, { columns: 18, rows: 9 });
  const border = part(whole, [facing, 1 - facing], hem);
  grid(figure, border, ERMINE, { columns: 18, rows: 3, wear: fray });
  spots(figure, border, 7, 2);
  for (const left of [0, 1 - facing]) {
    const strip = part(whole, [left, left + facing]);
    grid(figure, strip, ERMINE, { columns: 2, rows: 12, wear: fray });
    spots(figure, strip, 1, 8);
  }
}

/** Thrown on askew, over the velvet. */
function blanket(figure: Figure): void {
  const over = drape(1.45, 0.06);
  const askew: Surface = (u, v) => over(mix(0.08, 0.92, u), v * (1 - abs(u - 0.4) * 0.4));
  const rows = STRIPES.length - 1;
  const stain = (_: number, v: number): Material => STRIPES[Math.round(v * rows)];
  figure.detail(() => grid(figure, askew, MADDER, { columns: 16, rows, stain, wear: fray }));
}

function cape(figure: Figure): void {
  const fur = loft(figure, CAPE, ERMINE, {
    arc: [OPENING, TAU - OPENING],
    columns: 24,
    rows: 5,
    swell: (angle, v) => sin(angle * 8) * 0.04 * v,
    lift: (angle, v) => (cos(angle) * 0.14 + 0.04 - noise(angle * 9, 0, 3) * 0.08) * v * v,
    wear: fray,
  });
  spots(figure, part(fur, [0, 1], 0.3), 10, 2);
  const collar = (t: number) => fur(t, 0.2).add(vec(0, 0.02 - abs(t - 0.5) ** 3 * 1.2 + noise(t * 16, 1, 5) * 0.03));
  tube(figure, collar, ERMINE, {
    radius: [0.02, 0.085, 0.09, 0.1, 0.1, 0.1, 0.09, 0.085, 0.02],
    segments: 16,
    sides: 6,
  });
}

export function mantle(figure: Figure): void {
  figure.rig.add('mantle', 'chest', vec());
  const cloak = addCloakBones(figure.rig, { links: 5, behind: 0.22 }, SIZE);
  const skin: Skin = (point) => cloak(point).map(([bone, weight]) => [bone === 'chest' ? 'mantle' : bone, weight]);
  figure.skinned(skin, () => {
    train(figure);
    blanket(figure);
  });
  figure.rigid('mantle', () => cape(figure));
}
