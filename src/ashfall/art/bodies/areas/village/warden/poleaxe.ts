// The haft runs down -y from the fist, and the edge faces +x.
import { curve, mix, vec } from '../../../../kit/curves.ts';
import { blend, material } from '../../../../kit/material.ts';
import { grid, loft, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { BRASS, BRIGHT_STEEL } from '../../../armour/materials.ts';
import { stud } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { BLACK_IRON, HIDE, RUBBED_IRON } from './materials.ts';

const ASH_WOOD = material(0x54402c, { roughness: 0.7, layer: 'wood', tile: 0.6 });

/** From the fist: to the point of the spike, to the middle of the head, and back to the butt. */
const POINT = 1.42;
const HEAD = 0.98;
const BUTT = 0.5;

/** One cheek of a bearded crescent: u runs along the edge, and v from the haft out to it. */
const cheek =
  (side: number): Surface =>
  (u, v) => {
    const along = u * 2 - 1;
    const half = curve([0.075, 0.07, 0.12, along > 0 ? 0.27 : 0.2], v);
    return vec(mix(0.02, 0.36 - along * along * 0.085, v), along * half, side * 0.026 * (1 - v ** 3));
  };

function head(figure: Figure): void {
  for (const side of [1, -1]) {
    const stain = (_: number, v: number) => blend(BLACK_IRON, BRIGHT_STEEL, v > 0.7 ? 1 : 0.15);
    grid(figure, cheek(side), BLACK_IRON, { columns: 6, rows: 4, flip: side > 0, stain, wear: (_, v) => v ** 4 });
    stud(figure, vec(0, 0, side * 0.04), vec(0, 0, side * 0.035), BRASS);
  }
  rod(figure, vec(0, 0.12), vec(0, -0.12), BLACK_IRON, { radius: 0.05, wear: 0.4 });
  rod(figure, vec(), vec(-0.19), RUBBED_IRON, { radius: [0.045, 0.036, 0.07, 0.066, 0.01], segments: 4 });
  loft(
    figure,
    [
      [-0.1, 0.03, 0.03],
      [-0.2, 0.052, 0.022],
      [HEAD - POINT, 0.002, 0.002],
    ],
    BRIGHT_STEEL,
    { columns: 4 },
  );
}

export function poleaxe(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0.3, 0.3), POINT);
  figure.on('weapon', () => {
    rod(figure, vec(0, BUTT), vec(0, -HEAD), ASH_WOOD, { radius: 0.03, sides: 6 });
    figure.at({ position: vec(0, -HEAD) }, () => head(figure));
    figure.detail(() => {
      rod(figure, vec(0, 0.14), vec(0, -0.14), HIDE, { radius: 0.036, sides: 6 });
      rod(figure, vec(0, -0.58), vec(0, -HEAD), BLACK_IRON, { radius: 0.036, sides: 6, wear: 0.4 });
      for (const y of [-0.58, -0.18])
        rod(figure, vec(0, y + 0.02), vec(0, y - 0.02), BRASS, { radius: 0.044, sides: 6 });
      rod(figure, vec(0, BUTT - 0.08), vec(0, BUTT + 0.08), RUBBED_IRON, { radius: [0.036, 0.044, 0], segments: 2 });
    });
  });
}
