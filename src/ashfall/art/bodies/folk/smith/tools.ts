// Each runs down -y from the fist, and strikes or lies along x.
import { spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { ASHWOOD, HOT_IRON, IRON } from './materials.ts';

/** From the fist to the hammer's head, and to the middle of the iron in the tongs. */
const HAFT = 0.45;
const REINS = 0.52;
/** From the peen to the face. */
const HEAD: Ring[] = [
  [-0.15, 0.012, 0.06],
  [-0.06, 0.07, 0.07],
  [0.05, 0.07, 0.07],
  [0.115, 0.085, 0.085],
  [0.12, 0.002, 0.002],
];

export function hammer(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0, 0.4), HAFT);
  figure.on('weapon', () => {
    rod(figure, vec(0, 0.12), vec(0, -HAFT - 0.08), ASHWOOD, { radius: [0.026, 0.021], sides: 6 });
    figure.at({ position: vec(0, -HAFT), rotation: [0, 0, -Math.PI / 2] }, () =>
      loft(figure, HEAD, IRON, { columns: 8, wear: (_, v) => v * v }),
    );
  });
}

export function tongs(figure: Figure): void {
  figure.rig.add('offWeapon', 'handL', vec(0.2, 0, 0.4));
  figure.rig.add('offWeaponTip', 'offWeapon', vec(0, -REINS));
  figure.on('offWeapon', () => {
    for (const { x } of SIDES) {
      const rein = spline([vec(x * 0.03, 0.12), vec(x * 0.015, -0.15), vec(-x * 0.035, -0.31), vec(-x * 0.015, -0.4)]);
      tube(figure, rein, IRON, { radius: 0.012, sides: 4 });
    }
    rock(figure, vec(0, -REINS), HOT_IRON, { size: vec(0.02, 0.17, 0.04), round: 0.4 });
  });
}
