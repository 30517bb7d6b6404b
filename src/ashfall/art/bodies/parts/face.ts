import { curve, mix, smooth, vec } from '../../kit/curves.ts';
import type { Surface } from '../../kit/surfaces.ts';

interface Face {
  /** Heights. */
  chin: number;
  brow: number;
  /** Half its width, and its depth, from the chin to the brow. */
  widths: readonly number[];
  depths: readonly number[];
  /** Radians to each side: what even columns cover, and what they gain by spreading out towards the ears. */
  sweep: readonly [even: number, spreading: number];
  /** Metres that a point stands out. */
  relief(x: number, y: number): number;
}

/** Radians from the nose between which the relief fades out. */
const CHEEK = { from: 1, to: 1.7 };

/** The front of a head, which faces +z. Its columns crowd towards the nose. */
export const faceSurface =
  ({ chin, brow, widths, depths, sweep: [even, spreading], relief }: Face): Surface =>
  (u, v) => {
    const across = u * 2 - 1;
    const angle = across * (even + across * across * spreading);
    const x = Math.sin(angle) * curve(widths, v);
    const y = mix(chin, brow, v);
    return vec(x, y, Math.cos(angle) * curve(depths, v) + relief(x, y) * smooth(CHEEK.to, CHEEK.from, Math.abs(angle)));
  };
