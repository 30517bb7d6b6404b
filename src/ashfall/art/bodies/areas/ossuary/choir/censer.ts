import { hoop } from '../../../../kit/chain.ts';
import { curve, vec } from '../../../../kit/curves.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { addGrip, band } from './instruments.ts';
import { GOLD, SONG } from './materials.ts';
import { over } from './vestments.ts';

/** From the ring that it hangs by to its spike, about its own middle. */
const THURIBLE: Ring[] = [
  [0.3, 0.012, 0.012],
  [0.17, 0.06, 0.06],
  [0.09, 0.15, 0.15],
  [0, 0.18, 0.18],
  [-0.1, 0.14, 0.14],
  [-0.17, 0.04, 0.04],
  [-0.29, 0.002, 0.002],
];
const CHAIN = { links: 26, pitch: 0.1 };

/** The Alto's. Each link of its chain has a bone, so that it can be paid out of his sleeve. */
export function censer(figure: Figure): void {
  const { rig } = figure;
  const length = 0.8;
  addGrip(figure, length);
  const vessel = () => {
    const bowl = loft(figure, THURIBLE, GOLD, { columns: 10, rows: 9 });
    figure.detail(() => {
      band(figure, 0, 0.185, 0.018);
      for (let i = 0; i < 8; i++) {
        const out = bowl(i / 8, 0.5);
        rod(figure, out, out.clone().multiplyScalar(1.55), GOLD, { radius: [0.026, 0], sides: 3 });
        for (const down of [0.36, 0.63]) {
          const lancet: Surface = (u, v) =>
            over(bowl)(i / 8 + (u - 0.5) * curve([0.02, 0.07, 0.05], v), down + (v - 0.5) * 0.14);
          grid(figure, lancet, SONG, { columns: 1, rows: 2, shade: () => 0.6 });
        }
      }
    });
  };
  figure.on('weaponTip', vessel);
  for (let i = 0; i < CHAIN.links; i++) {
    rig.add(`link${i}`, i > 0 ? `link${i - 1}` : 'weaponTip', vec(0, i > 0 ? CHAIN.pitch : THURIBLE[0][0]));
    const spokes = [vec(0, CHAIN.pitch * 0.68), vec(i % 2 ? 0.02 : -0.02, 0, 0.026)] as const;
    const link = () => hoop(figure, vec(0, CHAIN.pitch / 2), GOLD, { spokes, radius: 0.011, segments: 4 });
    figure.on(`link${i}`, () => figure.detail(link));
  }
}
