import type { Vector3 } from 'three';
import { mix, vec } from '../../../../kit/curves.ts';
import { stone } from '../../../../kit/hewn.ts';
import type { Material } from '../../../../kit/material.ts';
import { loft, polygon, type Ring } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { FLAME, MORTAR, WAX } from './materials.ts';

/** A rectangle of stonework that faces +z, in metres. */
interface Wall {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

const STONE = { width: 0.3, height: 0.17 };

const cornersOf = ({ left, right, bottom, top }: Wall): Vector3[] => [
  vec(left, bottom),
  vec(right, bottom),
  vec(right, top),
  vec(left, top),
];

/** In courses that break joint. A `ragged` wall was torn from its footing, so its lowest stones hang unevenly. */
export function wall(figure: Figure, face: Wall, material: Material, ragged = false): void {
  const courses = Math.max(1, Math.round((face.top - face.bottom) / STONE.height));
  const across = Math.max(1, Math.round((face.right - face.left) / STONE.width));
  const xAt = (stones: number) => mix(face.left, face.right, Math.min(1, Math.max(0, stones / across)));
  polygon(figure, cornersOf(face), MORTAR);
  figure.detail(() => {
    for (let course = 0; course < courses; course++) {
      const [bottom, top] = [course, course + 1].map((i) => mix(face.bottom, face.top, i / courses));
      for (let i = across > 1 && course % 2 ? -0.5 : 0; i < across; i++) {
        const torn = ragged && course === 0 ? figure.random.pick([0, 0.08, 0.19]) : 0;
        const outline = cornersOf({ left: xAt(i), right: xAt(i + 1), bottom: bottom - torn, top });
        stone(figure, outline, material, { depth: figure.random.range(0.025, 0.06), bevel: 0.025 });
      }
    }
  });
}

/** Runs `model` on each face of a box about the y axis, from the front round, and gives it half that face's width. */
export function aroundBox(figure: Figure, half: Vector3, model: (half: number, face: number) => void): void {
  for (let face = 0; face < 4; face++) {
    const [width, depth] = face % 2 ? [half.z, half.x] : [half.x, half.z];
    figure.at({ rotation: [0, (face * Math.PI) / 2] }, () =>
      figure.at({ position: vec(0, 0, depth) }, () => model(width, face)),
    );
  }
}

const TONGUE: Ring[] = [
  [0, 0.004, 0.004],
  [0.03, 0.022, 0.022],
  [0.11, 0.002, 0.002],
];

/** Lit, with wax running from its foot. */
export function candle(figure: Figure, foot: Vector3, height: number, scale = 1): void {
  figure.detail(() =>
    figure.at({ position: foot, scale }, () => {
      rod(figure, vec(), vec(0, height), WAX, { radius: [0.05, 0.03, 0.028], segments: 2, sides: 5 });
      rod(figure, vec(), vec(0, -figure.random.range(0.1, 0.3)), WAX, { radius: [0.05, 0.008] });
      figure.at({ position: vec(0, height) }, () => loft(figure, TONGUE, FLAME, { columns: 4 }));
    }),
  );
}
