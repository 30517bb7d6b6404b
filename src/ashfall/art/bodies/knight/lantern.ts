import { TAU, vec } from '../../kit/curves.ts';
import { material } from '../../kit/material.ts';
import { loft, type Ring } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import type { Figure } from '../figure.ts';
import { BRASS, IRON } from './materials.ts';
import { edge } from './plate.ts';

const FIRE = material(0xffa648, { roughness: 1, layer: 'plaster', tile: 0.3, glow: 7 });
const BARS = 4;
/** Metres: the heights of the cage's ends under the hook, and its radius at each. */
const TOP = { y: -0.1, radius: 0.066 };
const FOOT = { y: -0.24, radius: 0.052 };
const BAIL = 0.024;

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  roof: [[-0.108, 0.076, 0.076], [-0.085, 0.048, 0.048], [-0.062, 0.02, 0.02], [-0.042, 0.014, 0.014]],
  font: [[-0.27, 0.002, 0.002], [-0.266, 0.06, 0.06], [-0.24, 0.058, 0.058], [-0.228, 0.002, 0.002]],
  flame: [[-0.05, 0.004, 0.004], [-0.03, 0.038, 0.038], [0.02, 0.044, 0.044], [0.08, 0.02, 0.02]],
};

/** An iron lantern on the belt, `girth` metres out from the hips. Its flame has a bone of its own, to grow and shrink by. */
export function lantern(figure: Figure, girth: number): void {
  figure.rig.add('lantern', 'hips', vec(-girth, 0.06));
  figure.rig.add('lanternFlame', 'lantern', vec(0, -0.185));
  figure.detail(() => {
    figure.on('lantern', () => {
      const bail = (t: number) => vec(0, (Math.cos(t * TAU) - 1) * BAIL, Math.sin(t * TAU) * BAIL);
      edge(figure, bail, { segments: 6, material: BRASS });
      loft(figure, RINGS.roof, IRON, { columns: 8, rows: 3 });
      loft(figure, RINGS.font, IRON, { columns: 8, rows: 3 });
      for (let i = 0; i < BARS; i++) {
        figure.at({ rotation: [0, ((i + 0.5) / BARS) * TAU] }, () =>
          rod(figure, vec(TOP.radius, TOP.y), vec(FOOT.radius, FOOT.y), IRON, { radius: 0.008, wear: 0.6 }),
        );
      }
    });
    figure.on('lanternFlame', () => loft(figure, RINGS.flame, FIRE, { columns: 6, rows: 4 }));
  });
}
