// A bare skull about the origin, facing +z. It is a third larger than life, so that it reads on a phone.
import type { MeshBuilder } from '../../kit/builder.ts';
import { bell, mix, smooth, spline, vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { loft, type Ring } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';

const { abs, cos, hypot, sin, PI } = Math;

/** From the upper teeth to the crown. */
const CRANIUM: Ring[] = [
  [-0.095, 0.045, 0.05, 0.065],
  [-0.06, 0.075, 0.085, 0.035],
  [-0.015, 0.095, 0.12],
  [0.03, 0.098, 0.13, -0.005],
  [0.075, 0.092, 0.122, -0.012],
  [0.115, 0.062, 0.085, -0.018],
  [0.132, 0.004, 0.004, -0.02],
];

/** Where the jaw hangs. */
export const HINGE = vec(0, -0.045, -0.005);

/** 1 at the lip of an eye's socket or of the nose's, and less inside. The eyes are set wide, to show from the side. */
const fromSocket = (angle: number, v: number): number =>
  Math.min(hypot((abs(angle) - 0.62) / 0.42, (v - 0.39) / 0.125), hypot(angle / 0.2, (v - 0.2) / 0.09));

/** `way` is 1 for those that stand up, and -1 for those that hang. */
function teeth(builder: MeshBuilder, bone: Material, y: number, way: number): void {
  builder.detail(() => {
    for (let i = -3; i <= 3; i++) {
      const root = vec(sin(i * 0.48) * 0.043, y, 0.066 + cos(i * 0.48) * 0.047);
      rod(builder, root, root.clone().setY(y + way * 0.028), bone, { radius: [0.012, 0.008], sides: 3 });
    }
  });
}

/** Without its jaw. `fineness` is 1 for a face that is looked at. */
export function skull(builder: MeshBuilder, bone: Material, fineness = 1): void {
  loft(builder, CRANIUM, bone, {
    columns: Math.round(26 * fineness),
    rows: Math.round(14 * fineness),
    swell: (angle, v) => bell(fromSocket(angle, v) - 1.25, 0.3) * 0.08 - smooth(1.05, 0.5, fromSocket(angle, v)) * 0.3,
    shade(u, v) {
      const angle = mix(-PI, PI, u);
      const underCheek = bell(abs(angle) - 1.5, 0.5) * bell(v - 0.08, 0.12);
      return mix(0.004, 1, smooth(0.75, 1.1, fromSocket(angle, v))) * (1 - underCheek * 0.85);
    },
  });
  teeth(builder, bone, -0.088, -1);
}

/** About its hinge. */
export function jaw(builder: MeshBuilder, bone: Material): void {
  const half = [vec(0.078, 0.01, 0), vec(0.07, -0.075, 0.015), vec(0.042, -0.11, 0.095)];
  const other = half.map((point) => point.clone().setX(-point.x)).reverse();
  const line = spline([...half, vec(0, -0.118, 0.122), ...other]);
  tube(builder, line, bone, { radius: [0.014, 0.022, 0.02, 0.022, 0.014], segments: 10, sides: 4 });
  teeth(builder, bone, -0.1, 1);
}
