import { mix, TAU, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { GOLD, HOLLOW } from './materials.ts';
import { over } from './vestments.ts';

const TIN = material(0xd8b878, { roughness: 0.34, layer: 'metal', tile: 0.8, metal: 0.6, glow: 0.24 });

const PIPES = 11;

function pipe(figure: Figure, height: number, radius: number): void {
  const lip = height * 0.5;
  const shade = (u: number) => 0.85 + Math.cos(u * TAU * 2) * 0.3;
  const section = (from: number, to: number, [start, end]: number[], stuff = TIN) => {
    const rings: Ring[] = [
      [from, radius * start, radius * start],
      [to, radius * end, radius * end],
    ];
    return loft(figure, rings, stuff, { columns: 8, shade });
  };
  section(0, lip, [0.4, 1]);
  const shaft = section(lip, height, [1, 1]);
  section(height - 0.1, height + 0.02, [1.08, 1.36], GOLD);
  figure.detail(() => {
    section(lip - 0.06, lip, [1.1, 1.2], GOLD);
    // A mouth to each side, so that one shows whichever way he faces.
    for (const middle of [0.33, 0.67]) {
      const mouth: Surface = (u, v) => shaft(middle + (u - 0.5) * 0.22, (v * (0.2 - Math.abs(u - 0.5) * 0.2)) / lip);
      grid(figure, over(mouth, -0.008), HOLLOW, { columns: 2, rows: 1 });
    }
  });
}

/** The Bass's pipes stand in a half ring on his back, tallest in the middle, so that they are a rank from any side. */
export function organ(figure: Figure): void {
  for (let i = 0; i < PIPES; i++) {
    const angle = mix(-1.45, 1.45, i / (PIPES - 1));
    const tall = 1 - Math.abs(angle) / 1.45;
    figure.rig.add(`pipe${i}`, 'chest', vec(Math.sin(angle) * 0.8, 0.1, -0.2 - Math.cos(angle) * 0.48));
    figure.on(`pipe${i}`, () => pipe(figure, mix(1.3, 2.15, tall), mix(0.08, 0.115, tall)));
  }
}
