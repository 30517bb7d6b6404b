// The rust that has grown out of his left shoulder, in shelves like a bracket fungus.
import type { Vector3 } from 'three';
import { curve, mix, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { vary } from '../../kit/material.ts';
import { noise } from '../../kit/noise.ts';
import { grid, type Surface } from '../../kit/surfaces.ts';
import type { Figure } from '../figure.ts';
import { CRUST } from './materials.ts';

/** A shelf in section, from the top of its root, over its lip and back underneath, in shares of its radius. */
const SECTION = {
  out: [0.05, 0.6, 0.94, 1, 0.3],
  up: [0.36, 0.22, 0.06, -0.07, -0.3],
  shade: [0.35, 0.7, 1.25, 2.3, 0.12],
};

/** Shelves that climb round a stem, which runs from one point to another. */
interface Growth {
  from: Vector3;
  to: Vector3;
  shelves: number;
  /** The shelves' radius along the stem. */
  radii: number[];
  /** Radians to either side of his left in which they grow. */
  spread: number;
}

/** It grows towards +z. */
function shelf(figure: Figure, radius: number): void {
  const seed = Math.floor(figure.random.range(0, 999));
  const surface: Surface = (u, v) => {
    const angle = mix(-2, 2, u);
    const out = curve(SECTION.out, v) * (0.7 + noise(u * 8, 0, seed) * 0.4) * (1 - angle * angle * 0.07);
    const wave = (noise(u * 5, 3, seed) - 0.5) * 0.36 * out;
    return vec(Math.sin(angle) * out * 1.1, curve(SECTION.up, v) + wave, Math.cos(angle) * out).multiplyScalar(radius);
  };
  grid(figure, surface, vary(CRUST, figure.random), {
    columns: radius > 0.15 ? 10 : 6,
    rows: SECTION.out.length - 1,
    flip: true,
    wear: () => 1,
    shade: (_, v) => curve(SECTION.shade, v),
  });
}

function grow(figure: Figure, { from, to, shelves, radii, spread }: Growth): void {
  const { random } = figure;
  for (let i = 0; i < shelves; i++) {
    const t = i / (shelves - 1);
    const radius = curve(radii, t) * random.range(0.85, 1.15);
    const yaw = Math.PI / 2 + Math.sin(i * 2.4) * spread;
    const position = vec(Math.sin(yaw), 0, Math.cos(yaw))
      .multiplyScalar(radius * 0.25)
      .add(from.clone().lerp(to, t));
    figure.at({ position, rotation: [random.range(-0.35, 0.1), yaw, random.jitter(0.25)] }, () =>
      shelf(figure, radius),
    );
  }
}

export function crust(figure: Figure): void {
  figure.on('chest', () =>
    grow(figure, {
      from: vec(0.14, 0.05, -0.13),
      to: vec(0.3, 0.74, -0.3),
      shelves: 10,
      radii: [0.16, 0.27, 0.27, 0.2, 0.1],
      spread: 1.9,
    }),
  );
  figure.on('pauldronL', () => {
    rock(figure, vec(), { ...CRUST, color: CRUST.color.clone().multiplyScalar(0.1) }, { size: vec(0.13, 0.15, 0.14) });
    figure.at({ rotation: [0, 0, -0.3] }, () =>
      grow(figure, { from: vec(0.03, 0.16), to: vec(0.08, -0.18), shelves: 9, radii: [0.17, 0.29, 0.22], spread: 1.4 }),
    );
  });
  figure.on('upperArmL', () =>
    grow(figure, { from: vec(0.02, -0.2), to: vec(0.02, -0.42), shelves: 5, radii: [0.2, 0.15], spread: 1.9 }),
  );
  figure.on('forearmL', () =>
    grow(figure, { from: vec(0.02, -0.06), to: vec(0.02, -0.38), shelves: 7, radii: [0.16, 0.18, 0.1], spread: 1.9 }),
  );
  figure.detail(() => {
    figure.on('head', () =>
      grow(figure, {
        from: vec(0.09, 0.2, -0.08),
        to: vec(0.16, 0.36, -0.13),
        shelves: 3,
        radii: [0.1, 0.08],
        spread: 1,
      }),
    );
    figure.on('shinL', () =>
      grow(figure, { from: vec(0.04, -0.17), to: vec(0.02, -0.42), shelves: 4, radii: [0.13, 0.08], spread: 1.6 }),
    );
  });
}
