// The haft runs down -y from the fist, and the edge faces +x.
import { curve, mix, vec } from '../../../../kit/curves.ts';
import type { Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import { GILT } from '../../../armour/materials.ts';
import type { Figure } from '../../../figure.ts';
import { blade } from '../../../parts/blade.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { BLUED_STEEL, ICE, ROYAL_BLUE, WHITE_PLATE } from './materials.ts';

/** From the fist: to the point, to the blade's socket, and back to the butt. */
const POINT = 1.75;
const SOCKET = 1.02;
const BUTT = 0.8;

const outline: Surface = (u, v) =>
  vec(
    mix(curve([-0.03, -0.035, -0.03, -0.04, -0.09], v), curve([0.035, 0.115, 0.135, 0.085, -0.09], v), u),
    -mix(SOCKET, POINT, v),
  );

export function glaive(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0.3, 0.3), POINT);
  figure.on('weapon', () => {
    rod(figure, vec(0, BUTT), vec(0, -SOCKET), BLUED_STEEL, { radius: 0.025, sides: 6 });
    blade(figure, outline, [
      { from: [0, 0.004], to: [0.2, 0.018], material: BLUED_STEEL, rows: 8 },
      { from: [0.2, 0.018], to: [0.68, 0.014], material: WHITE_PLATE, rows: 8 },
      { from: [0.68, 0.014], to: [1, 0], material: ICE, rows: 8 },
    ]);
    figure.detail(() => {
      rod(figure, vec(0, 0.2 - SOCKET), vec(0, -0.04 - SOCKET), GILT, {
        radius: [0.028, 0.034, 0.06, 0.03],
        segments: 3,
        sides: 6,
      });
      const fluke = (t: number) => vec(-0.02 - Math.sin(t * 1.5) * 0.14, -SOCKET - 0.08 - t * t * 0.17);
      tube(figure, fluke, WHITE_PLATE, { radius: [0.028, 0.018, 0], segments: 4, sides: 4 });
      for (const y of [0.45, -0.25, -0.6])
        rod(figure, vec(0, y + 0.06), vec(0, y - 0.06), WHITE_PLATE, { radius: 0.031, sides: 6 });
      rod(figure, vec(0, BUTT - 0.08), vec(0, BUTT + 0.1), WHITE_PLATE, { radius: [0.028, 0.04, 0], segments: 2 });
    });
  });
  ribbon(figure, ROYAL_BLUE, {
    name: 'pennant',
    from: 'weapon',
    position: vec(0, 0.14 - SOCKET),
    length: 0.42,
    widths: [0.05, 0.1, 0.09],
  });
}
