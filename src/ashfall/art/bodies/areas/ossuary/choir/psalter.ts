import { mix, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { addGrip } from './instruments.ts';
import { CRIMSON, GOLD, HOLLOW } from './materials.ts';

const VELLUM = material(0xe6d8b0, { roughness: 0.9, layer: 'plaster', tile: 0.5, thin: 0.2, glow: 0.3 });

const PAGE = { width: 0.27, height: 0.36, leaves: 2, staves: 4 };

/** One side of an open book that faces +z, `deep` metres behind its top page. */
const page =
  (side: number, deep: number, size = 1): Surface =>
  (u, v) =>
    vec(side * u * PAGE.width * size, (0.5 - v) * PAGE.height * size, Math.sin(u * 2.6) * 0.035 + u * 0.07 - deep);

function notation(figure: Figure, side: number): void {
  const ink = page(side, -0.006);
  for (let stave = 0; stave < PAGE.staves; stave++) {
    const down = 0.2 + stave * 0.2;
    grid(figure, (u, v) => ink(mix(0.14, 0.9, u), down + v * 0.025), CRIMSON, { columns: 3, rows: 1 });
    for (let i = 0; i < 4; i++) {
      const pitch = down - 0.03 + figure.random.jitter(0.04);
      grid(figure, (u, v) => ink(0.2 + i * 0.18 + u * 0.09, pitch + v * 0.06), HOLLOW, { columns: 1, rows: 1 });
    }
  }
}

/** The Treble's, with loose leaves that turn. His other hand is his weapon: it beats time. */
export function psalter(figure: Figure): void {
  const { rig } = figure;
  addGrip(figure, 0.15);
  rig.add('psalter', 'handL', vec(0.2, 0, 0.6));
  figure.on('psalter', () => {
    for (const { x } of SIDES) {
      grid(figure, page(x, 0), VELLUM, { columns: 4, rows: 1, flip: x > 0, shade: (u) => mix(0.4, 1, u ** 0.4) });
      const board = page(x, 0.03, 1.12);
      grid(figure, board, CRIMSON, { columns: 4, rows: 1 });
      figure.detail(() => {
        rod(figure, board(1, 0), board(1, 1), GOLD, { radius: 0.014 });
        notation(figure, x);
      });
    }
  });
  for (let i = 0; i < PAGE.leaves; i++) {
    rig.add(`leaf${i}`, 'psalter', vec(0, 0, 0.01));
    const leaf: Surface = (u, v) => vec(Math.sin(u * 3) * 0.03, (0.5 - v) * PAGE.height, u * PAGE.width);
    figure.on(`leaf${i}`, () => figure.detail(() => grid(figure, leaf, VELLUM, { columns: 3, rows: 1 })));
  }
}
