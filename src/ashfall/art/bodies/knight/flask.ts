import type { Vector3 } from 'three';
import { bell, TAU, vec } from '../../kit/curves.ts';
import { material } from '../../kit/material.ts';
import { loft, type Ring } from '../../kit/surfaces.ts';
import { BRASS, IRON } from '../armour/materials.ts';
import { edge } from '../armour/plate.ts';
import type { Figure } from '../figure.ts';

const EMBER_GLASS = material(0xff6a14, { roughness: 0.2, layer: 'plaster', tile: 0.12, glow: 2.2 });
const CAGE_BARS = 4;

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  glass: [[-0.125, 0.002, 0.002], [-0.11, 0.042, 0.036], [-0.065, 0.054, 0.046], [-0.02, 0.03, 0.027], [0.02, 0.016, 0.016]],
  neck: [[0, 0.022, 0.022], [0.04, 0.018, 0.018], [0.055, 0.026, 0.026], [0.07, 0.002, 0.002]],
};

/** The Ashen Flask, caged in iron. It hangs and is held by its neck, which is at `position` from the hips. */
export function flask(figure: Figure, position: Vector3): void {
  figure.rig.add('flask', 'hips', position);
  figure.on('flask', () =>
    figure.detail(() => {
      const shade = (_: number, v: number) => 0.06 + bell(v - 0.35, 0.3);
      const glass = loft(figure, RINGS.glass, EMBER_GLASS, { columns: 8, shade });
      loft(figure, RINGS.neck, BRASS, { columns: 5 });
      for (let i = 0; i < CAGE_BARS; i++) {
        figure.at({ rotation: [0, (i / CAGE_BARS) * TAU] }, () =>
          edge(figure, (t) => glass(1 / 8, t).multiply(vec(1.04, 1, 1.1)), {
            segments: 4,
            material: IRON,
            radius: 0.005,
          }),
        );
      }
    }),
  );
}
