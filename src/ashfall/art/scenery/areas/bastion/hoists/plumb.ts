import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { vec } from '../../../../kit/curves.ts';
import { loft, turned } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import { hoop } from '../../../parts/joinery.ts';
import { cable } from '../ironwork.ts';
import { ASHLAR, BRASS } from '../materials.ts';

/** Pointed at both ends, so that it is not taken for something to stand on. */
const PLUMB = turned([-3.2, 0.02], [-2.3, 0.7], [-1.5, 0.75], [-0.7, 0.7], [0, 0.1]);

/** A weight on `drop` metres of chain. At a scale of 1 it is 3.2 m long. */
export function plumb(builder: MeshBuilder, hook: Vector3, drop: number, scale: number): void {
  const position = vec(0, -drop).add(hook);
  cable(builder, hook, position, 0.45);
  builder.at({ position, scale }, () => {
    loft(builder, PLUMB, ASHLAR, { columns: 8, rows: 4 });
    for (const y of [-0.8, -2.2]) tube(builder, hoop(y, 0.75), BRASS, { radius: 0.09, segments: 8, sides: 4 });
  });
}
