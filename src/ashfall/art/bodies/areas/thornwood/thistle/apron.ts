// In the frame of the whole body.
import { hoop } from '../../../../kit/chain.ts';
import { mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import type { Material } from '../../../../kit/material.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { bristle } from './growth.ts';
import { DRIED, IRON, LINEN, ROOT, SPINE, STITCH } from './materials.ts';
import { onSkirt, stalkSkin } from './skirt.ts';

const ROWS = 10;
/** The row that is stitched in violet. */
const BAND = 8;

const pleat = (u: number): number => Math.cos(u * TAU * 5);

const linen: Surface = (u, v) => {
  const across = u * 2 - 1;
  return onSkirt(across * mix(1.4, 1.1, v), v * (0.62 - across ** 4 * 0.1), mix(0.07, 0.15, v) + pleat(u) * 0.03 * v);
};

/** Models something that hangs from her girdle, and lies on the apron. */
function hung(figure: Figure, bearing: number, drop: number, model: () => void): void {
  const position = onSkirt(bearing, drop, 0.19);
  rod(figure, onSkirt(bearing, 0.02, 0.1), position, STITCH, { radius: 0.014, sides: 3 });
  figure.at({ position, rotation: [-0.24, bearing] }, model);
}

/** Hung head down to dry. */
function posy(figure: Figure, flower: Material): void {
  rod(figure, vec(0, 0.04), vec(0, -0.2), ROOT, { radius: [0.02, 0.05] });
  for (let i = 0; i < 10; i++) {
    const flow = figure.random.offset(0.11).add(vec(0, -0.24, 0.03));
    bristle(figure, flower, { root: vec(0, -0.1), flow, width: 0.05 });
  }
}

function shears(figure: Figure): void {
  for (const x of [-1, 1]) {
    hoop(figure, vec(x * 0.075, -0.06), IRON, { spokes: [vec(0.06), vec(0, 0.075)], radius: 0.017, segments: 7 });
    rod(figure, vec(x * 0.06, -0.12), vec(-x * 0.09, -0.62), IRON, { radius: [0.015, 0.042, 0], segments: 2 });
  }
}

export function apron(figure: Figure): void {
  figure.skinned(stalkSkin, () => {
    grid(figure, linen, LINEN, {
      columns: 20,
      rows: ROWS,
      flip: true,
      stain: (_, v) => (Math.round(v * ROWS) === BAND ? STITCH : LINEN),
      shade: (u) => 0.8 + pleat(u) * 0.22,
      wear: (_, v) => smooth(0.8, 1, v) * 0.6,
    });
    figure.detail(() => {
      tube(figure, (t) => onSkirt(t * TAU, 0.015, 0.08), STITCH, { radius: 0.036, segments: 10, sides: 4 });
      for (const side of [-1, 1]) {
        hung(figure, side * 1.45, 0.1, () => posy(figure, DRIED));
        hung(figure, side * 0.2, 0.16 + side * 0.04, () => posy(figure, SPINE));
        // The camera only ever sees one side of her.
        hung(figure, side * 0.85, 0.11, () => shears(figure));
      }
    });
  });
}
