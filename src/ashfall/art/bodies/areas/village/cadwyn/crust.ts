// The rust that has grown out of his left shoulder, in shelves like a bracket fungus.
import type { Vector3 } from 'three';
import { compass, curve, GOLDEN_ANGLE, mix, vec } from '../../../../kit/curves.ts';
import { shaded, vary } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { CRUST } from './materials.ts';

/** A shelf in section, from the top of its root, over its lip and back underneath, in shares of its radius. */
const SECTION = {
  out: [0.05, 0.62, 0.88, 1, 0.25],
  up: [0.42, 0.24, 0.08, -0.08, -0.16],
  shade: [0.35, 0.8, 1.3, 2, 0.25],
};

/** Its glow opens every crack in it, once he rages. */
const STEM = { ...shaded(CRUST, 0.4), glow: 0.5 };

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
  const seed = figure.random.below(999);
  const surface: Surface = (u, v) => {
    const angle = mix(-2, 2, u);
    const out = curve(SECTION.out, v) * (0.68 + noise(u * 12, 0, seed) * 0.42) * (1 - angle * angle * 0.07);
    const wave = (noise(u * 5, 3, seed) - 0.5) * 0.36 * out;
    return vec(Math.sin(angle) * out * 1.1, curve(SECTION.up, v) + wave, Math.cos(angle) * out).multiplyScalar(radius);
  };
  grid(figure, surface, vary(CRUST, figure.random), {
    columns: radius > 0.15 ? 12 : 8,
    rows: SECTION.out.length - 1,
    flip: true,
    wear: () => 1,
    shade: (_, v) => curve(SECTION.shade, v),
  });
}

function grow(figure: Figure, { from, to, shelves, radii, spread }: Growth): void {
  const { random } = figure;
  const stem = [...radii.map((radius) => radius * 0.45), 0];
  rod(figure, from, to, STEM, { radius: stem, segments: radii.length, sides: 5, wear: 1 });
  for (let i = 0; i < shelves; i++) {
    const t = i / (shelves - 1);
    const radius = curve(radii, t) * random.range(0.85, 1.15);
    const yaw = Math.PI / 2 + Math.sin(i * GOLDEN_ANGLE) * spread;
    const position = compass(yaw)
      .multiplyScalar(radius * 0.12)
      .add(from.clone().lerp(to, t));
    figure.at({ position, rotation: [random.range(0, 0.4), yaw, random.jitter(0.16)] }, () => shelf(figure, radius));
  }
}

export function crust(figure: Figure): void {
  figure.on('chest', () =>
    grow(figure, {
      from: vec(0.16, 0.08, -0.17),
      to: vec(0.22, 0.76, -0.42),
      shelves: 10,
      radii: [0.16, 0.28, 0.3, 0.24, 0.16],
      spread: 1.9,
    }),
  );
  figure.on('pauldronL', () => {
    figure.at({ rotation: [0, 0, -0.3] }, () =>
      grow(figure, {
        from: vec(0.02, 0.11, -0.1),
        to: vec(0.07, -0.16, -0.02),
        shelves: 6,
        radii: [0.18, 0.24, 0.19],
        spread: 1.4,
      }),
    );
  });
  figure.on('upperArmL', () =>
    grow(figure, { from: vec(0.02, -0.2), to: vec(0.02, -0.42), shelves: 4, radii: [0.17, 0.13], spread: 1.9 }),
  );
  figure.on('forearmL', () =>
    grow(figure, { from: vec(0.02, -0.06), to: vec(0.02, -0.38), shelves: 5, radii: [0.15, 0.16, 0.1], spread: 1.9 }),
  );
  figure.detail(() => {
    figure.on('shinL', () =>
      grow(figure, { from: vec(0.04, -0.17), to: vec(0.02, -0.42), shelves: 4, radii: [0.13, 0.08], spread: 1.6 }),
    );
  });
}
