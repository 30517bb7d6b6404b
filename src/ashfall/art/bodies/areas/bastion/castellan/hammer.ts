// The haft runs down -y from the fist, and the head lies along x.
import { vec } from '../../../../kit/curves.ts';
import { loft } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { copper, finial, winding } from './copper.ts';
import { BRIGHT_COPPER, FULGURITE, OILSKIN, SOOT } from './materials.ts';

/** From the fist: to the middle of the head, to the point of its rod, and back to the butt. */
const HEAD = 1.6;
const POINT = 2.4;
const BUTT = 0.55;

/** Two drums, with wire wound on a glass core between them. Its length is along y. */
function head(figure: Figure): void {
  loft(
    figure,
    [
      [-0.16, 0.19, 0.19],
      [0.16, 0.19, 0.19],
    ],
    FULGURITE,
    { columns: 8 },
  );
  winding(figure, { from: -0.15, to: 0.15, radius: 0.21, turns: 5 });
  for (const end of [-1, 1]) {
    copper(
      figure,
      [
        [end * 0.14, 0.18, 0.18],
        [end * 0.17, 0.26, 0.26],
        [end * 0.33, 0.25, 0.25],
        [end * 0.44, 0.3, 0.3],
      ],
      { columns: 8, rivets: 8 },
    );
    loft(
      figure,
      [
        [end * 0.44, 0.3, 0.3],
        [end * 0.49, 0.22, 0.22],
        [end * 0.5, 0.002, 0.002],
      ],
      SOOT,
      { columns: 8 },
    );
  }
}

export function hammer(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.4, 0.4, 0.7), HEAD);
  figure.on('weapon', () => {
    rod(figure, vec(0, BUTT), vec(0, -HEAD), SOOT, { radius: 0.055, sides: 6 });
    figure.at({ position: vec(0, -HEAD), rotation: [0, 0, Math.PI / 2] }, () => head(figure));
    finial(figure, vec(0, -HEAD - 0.18), vec(0, -POINT));
    winding(figure, { from: -0.5, to: 0.2 - HEAD, radius: 0.065, turns: 6 });
    figure.detail(() => {
      rod(figure, vec(0, 0.4), vec(0, -0.3), OILSKIN, { radius: 0.066, sides: 6 });
      rod(figure, vec(0, BUTT - 0.14), vec(0, BUTT + 0.14), BRIGHT_COPPER, {
        radius: [0.06, 0.1, 0],
        segments: 2,
        sides: 6,
      });
    });
  });
}
