import type { Vector3 } from 'three';
import { curve, mix } from '../../../../kit/curves.ts';
import { material, vary } from '../../../../kit/material.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';

/** A crow's black is oily: most feathers shine violet, and a few blue. The glow keeps that in a shadow. */
const SHEENS = [0x3a2c52, 0x3a2c52, 0x2a2240, 0x2a2240, 0x4c386c, 0x242a44, 0x1a1622].map((hex) =>
  material(hex, { roughness: 0.42, layer: 'wood', tile: 0.25, metal: 0.25, thin: 0.1, glow: 0.26 }),
);

/** The vane's width at the quill, the middle and the point. */
const VANE = [0.4, 1, 0];

interface FeatherOptions {
  root: Vector3;
  /** From the root to the point. */
  flow: Vector3;
  /** Roughly the way that its upper side faces. */
  face: Vector3;
  width: number;
}

/** Six triangles, ridged along the shaft, and dark at the root so that each row shows against the next. */
export function feather(figure: Figure, { root, flow, face, width }: FeatherOptions): void {
  const { random } = figure;
  const across = flow.clone().cross(face).normalize();
  const out = across.clone().cross(flow).normalize();
  const vane: Surface = (u, v) => {
    const side = (u - 0.5) * width * curve(VANE, v);
    const along = v * (1.5 - v / 2);
    const arch = Math.sin(v * Math.PI) * flow.length() * 0.07 - Math.abs(side) * 0.45;
    return root.clone().addScaledVector(flow, along).addScaledVector(across, side).addScaledVector(out, arch);
  };
  grid(figure, vane, vary(random.pick(SHEENS), random), { columns: 2, rows: 2, shade: (_, v) => mix(0.15, 1.7, v) });
}
