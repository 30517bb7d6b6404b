import type { Vector3 } from 'three';
import type { Material } from '../../kit/material.ts';
import type { Figure } from '../figure.ts';
import type { Sculpt } from './sculpt.ts';
import { surfaceNet } from './surface-net.ts';

interface HideOptions {
  /** Metres: about the smallest form that shows. */
  cell: number;
  triangles: number;
  /** Keep to one layer: a triangle between two would sample all those in between. */
  paint(point: Vector3, normal: Vector3): { material: Material; shade: number };
}

/** Gives a sculpt its surface, held by the bones of its strokes. */
export async function hide(figure: Figure, sculpt: Sculpt, options: HideOptions): Promise<void> {
  const { points, normals, index } = await surfaceNet(sculpt, options);
  figure.skinned(sculpt.skin, () => {
    const vertices = points.map((point, i) => {
      const { x, y, z } = point;
      const { material, shade } = options.paint(point, normals[i]);
      return figure.vertex(point, normals[i], material, { u: x + z * 0.8, v: y + z * 0.3, shade });
    });
    for (let i = 0; i < index.length; i += 3)
      figure.triangle(vertices[index[i]], vertices[index[i + 1]], vertices[index[i + 2]]);
  });
}
