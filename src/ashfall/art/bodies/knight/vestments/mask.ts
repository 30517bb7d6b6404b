// In the frame of the head.
import { bell, curve, mix, smooth, vec } from '../../../kit/curves.ts';
import { grid, loft, type Ring, type Surface } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { GILT, MAIL } from '../../armour/materials.ts';
import { edge } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';

const COIF: Ring[] = [
  [0.255, 0.004, 0.004],
  [0.22, 0.078, 0.088],
  [0.13, 0.102, 0.112, -0.008],
  [0.02, 0.092, 0.1, -0.008],
  [-0.08, 0.11, 0.115, -0.01],
];

/** From the chin to the brow. */
const WIDTHS = [0.035, 0.082, 0.1, 0.108, 0.096];
const DEPTHS = [0.12, 0.122, 0.122, 0.125, 0.108];
const RAYS = 11;

/** Its eyes are lowered, and he sees through the slit under their lids. */
const slit = (x: number, y: number): number => bell(x - 0.048, 0.03) * bell(y - 0.122, 0.012);
const lips = (x: number, y: number): number => bell(x, 0.028) * bell(y - 0.026, 0.007);

function relief(x: number, y: number): number {
  const nose = bell(x, 0.017) * smooth(0.16, 0.065, y) * smooth(0.045, 0.065, y);
  return nose * 0.04 + bell(y - 0.155, 0.012) * 0.008 + bell(y + 0.015, 0.02) * 0.01 - slit(x, y) * 0.014;
}

const face: Surface = (u, v) => {
  const across = u * 2 - 1;
  const angle = across * (0.9 + across * across * 0.55);
  const x = Math.sin(angle) * curve(WIDTHS, v);
  const y = mix(-0.04, 0.2, v);
  return vec(x, y, Math.cos(angle) * curve(DEPTHS, v) + relief(Math.abs(x), y));
};

function shade(u: number, v: number): number {
  const { x, y } = face(u, v);
  return mix(1.1, 0.01, smooth(0.2, 0.6, Math.max(slit(Math.abs(x), y), lips(x, y) * 0.6)));
}

/** A circlet of rays, tallest at the brow, which is a halo from any side. */
function glory(figure: Figure): void {
  const band = (turn: number) => vec(Math.sin(turn) * 0.1, 0.19 + Math.cos(turn) * 0.012, Math.cos(turn) * 0.112);
  edge(figure, (t) => band(t * Math.PI * 2), { segments: 12, material: GILT, radius: 0.015 });
  for (let i = 0; i < RAYS; i++) {
    const turn = (i / RAYS) * Math.PI * 2;
    const root = band(turn);
    const ray = vec(root.x, 0.16, root.z).setLength(0.135 + Math.cos(turn) * 0.04);
    rod(figure, root, ray.add(root), GILT, { radius: [0.019, 0] });
  }
}

export function mask(figure: Figure): void {
  figure.on('head', () => {
    loft(figure, COIF, MAIL, { columns: 12, rows: 7 });
    figure.detail(() => {
      grid(figure, face, GILT, { columns: 16, rows: 22, shade });
      glory(figure);
    });
  });
}
