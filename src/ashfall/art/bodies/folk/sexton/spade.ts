// It runs down -y from the fist, with the flat of its blade to the side, where it can be seen.
import { spline, vec } from '../../../kit/curves.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import type { Figure } from '../../figure.ts';
import { HAFT, IRON } from './materials.ts';

const LENGTH = 1.2;
const BLADE: Ring[] = [
  [-0.72, 0.024, 0.024],
  [-0.85, 0.03, 0.028],
  [-0.86, 0.115, 0.07],
  [-0.9, 0.118, 0.07],
  [-1.08, 0.11, 0.062],
  [-LENGTH, 0.03, 0.012],
];

export function spade(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0, 0.4), LENGTH);
  figure.on('weapon', () => {
    rod(figure, vec(0, -0.1), vec(0, -0.8), HAFT, { radius: 0.021, sides: 6 });
    const handle = [
      vec(0, -0.12),
      vec(-0.06, -0.04),
      vec(-0.05, 0.02),
      vec(0.05, 0.02),
      vec(0.06, -0.04),
      vec(0, -0.12),
    ];
    tube(figure, spline(handle), HAFT, { radius: 0.016, segments: 10, sides: 4 });
    figure.at({ rotation: [0, Math.PI / 2], scale: vec(1.3, 1, 0.3) }, () =>
      loft(figure, BLADE, IRON, { columns: 8, wear: (_, v) => v ** 3 }),
    );
  });
}
