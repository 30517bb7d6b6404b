import type { Vector3 } from 'three';
import { smooth, TAU, vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { grid, type Surface } from '../../kit/surfaces.ts';
import type { Figure } from '../figure.ts';

/** Models on `parent`, and hands whatever hangs below `root` to a bone of its own, which can swing. */
export function loose(
  figure: Figure,
  { bone, parent, root }: { bone: string; parent: string; root: Vector3 },
  model: () => void,
): void {
  figure.rig.add(bone, parent, root);
  const top = figure.rig.bone(bone).getWorldPosition(vec()).y;
  figure.on(parent, model, ({ y }) => {
    const free = smooth(0.02, 0.25, top - y);
    return [
      [parent, 1 - free],
      [bone, free],
    ];
  });
}

interface TatterOptions {
  root: Vector3;
  flow: Vector3;
  width: number;
  rows?: number;
}

/** A strip that narrows to a point at `root + flow`. It is cut on the diagonal, so no view sees it edge on. */
export function tatter(figure: Figure, material: Material, { root, flow, width, rows = 5 }: TatterOptions): void {
  const phase = figure.random.range(0, TAU);
  const strip: Surface = (u, v) => {
    const across = (u - 0.5) * width * (1 - v ** 3);
    const flutter = Math.sin(v * 7 + phase) * 0.035 * v + Math.abs(u - 0.5) * 0.03;
    return vec(across + flow.x * v, flow.y * v, across + flutter + flow.z * v ** 1.7).add(root);
  };
  grid(figure, strip, material, { columns: 2, rows, wear: (_, v) => v * 0.6 });
}
