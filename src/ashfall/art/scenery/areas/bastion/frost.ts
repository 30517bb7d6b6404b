// Ice that hangs, and ice that grows.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, vec } from '../../../kit/curves.ts';
import { rod } from '../../../kit/tubes.ts';
import { around, spaced } from '../../parts/joinery.ts';
import { ICE } from './materials.ts';

export function icicles(builder: MeshBuilder, from: Vector3, to: Vector3, longest: number): void {
  const { random } = builder;
  for (const t of spaced(0, 1, 0.15 / from.distanceTo(to))) {
    const root = from.clone().lerp(to, t);
    const length = longest * (0.12 + random.range() ** 3 * 0.88);
    rod(builder, root, vec(0, -length).add(root), ICE, { radius: [0.018 + length * 0.045, 0.002], sides: 3 });
  }
}

/** Blades of ice that have grown up from a floor. */
export function hoar(builder: MeshBuilder, foot: Vector3, height: number): void {
  const { random } = builder;
  for (const angle of around(7)) {
    const outward = compass(angle).multiplyScalar(height * 0.3);
    const root = foot.clone().add(outward);
    const tip = vec(0, height * random.range(0.3, 1)).addScaledVector(outward, random.range(0.2, 1.2));
    rod(builder, root, tip.add(root), ICE, { radius: [height * 0.1, 0.004] });
  }
}
