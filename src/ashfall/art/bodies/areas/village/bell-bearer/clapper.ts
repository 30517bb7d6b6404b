// It is held by the eye from which it hung, and runs down -y.
import { hoop } from '../../../../kit/chain.ts';
import { bell, vec } from '../../../../kit/curves.ts';
import { noise } from '../../../../kit/noise.ts';
import { loft } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { IRON, ROPE } from './materials.ts';

/** From the fist to the middle of the ball. */
const LENGTH = 1.25;

/** From the shank, round the ball, to the stub below it: metres above the ball's middle, and radius. */
const BALL = [
  [0.42, 0.062],
  [0.25, 0.1],
  [0.14, 0.19],
  [0, 0.235],
  [-0.14, 0.19],
  [-0.22, 0.085],
  [-0.32, 0.1],
  [-0.37, 0.002],
];

export function clapper(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0.1, 0.5), LENGTH);
  figure.on('weapon', () => {
    rod(figure, vec(0, 0.3), vec(0, 0.4 - LENGTH), IRON, { radius: [0.04, 0.064], sides: 6, wear: 0.2 });
    loft(
      figure,
      BALL.map(([y, radius]) => [y - LENGTH, radius, radius]),
      IRON,
      {
        columns: 10,
        rows: 8,
        swell: (angle, v) => (noise(Math.cos(angle) * 2, Math.sin(angle) * 2 + v * 6) - 0.5) * 0.14,
        // It is bright where it has struck the bell for a century.
        wear: (_, v) => bell(v - 0.43, 0.14),
      },
    );
    figure.detail(() => {
      hoop(figure, vec(0, 0.38), IRON, {
        spokes: [vec(0, 0.1), vec(0.085)],
        radius: 0.03,
        segments: 7,
        sides: 4,
        wear: 0.5,
      });
      rod(figure, vec(0, 0.24), vec(0, -0.3), ROPE, { radius: 0.056, sides: 6 });
    });
  });
}
