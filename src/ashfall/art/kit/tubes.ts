import { Vector3 } from 'three';
import type { MeshBuilder } from './builder.ts';
import { curve, type Path, saturate, TAU } from './curves.ts';
import type { Material } from './material.ts';
import { textureShift } from './surfaces.ts';

export interface TubeOptions {
  /** One radius, or several spread evenly along the length. */
  radius: number | readonly number[];
  segments?: number;
  sides?: number;
  wear?: number;
}

const side = new Vector3();
const up = new Vector3();
const normal = new Vector3();
const point = new Vector3();

/** An open-ended tube along a path. */
export function tube(builder: MeshBuilder, path: Path, material: Material, options: TubeOptions): void {
  const { radius, segments = 6, sides = 5, wear } = options;
  // Any direction that no path starts along. It is carried from ring to ring, so the tube never twists.
  side.set(0.31, 0.23, 0.92);
  let length = textureShift(builder);
  let last = path(0);
  for (let segment = 0; segment <= segments; segment++) {
    const t = segment / segments;
    const centre = path(t);
    const heading = path(saturate(t + 0.02))
      .sub(path(saturate(t - 0.02)))
      .normalize();
    const width = typeof radius === 'number' ? radius : curve(radius, t);
    up.crossVectors(heading, side.addScaledVector(heading, -side.dot(heading)).normalize());
    length += centre.distanceTo(last);
    last = centre;
    for (let corner = 0; corner <= sides; corner++) {
      const angle = (corner / sides) * TAU;
      normal.copy(side).multiplyScalar(Math.cos(angle)).addScaledVector(up, Math.sin(angle));
      point.copy(centre).addScaledVector(normal, width);
      const i = builder.vertex(point, normal, material, { u: angle * width, v: length, wear });
      if (segment > 0 && corner > 0) builder.quad(i - sides - 2, i - sides - 1, i, i - 1);
    }
  }
}

/** A straight tube, four-sided unless told otherwise. */
export function rod(builder: MeshBuilder, from: Vector3, to: Vector3, material: Material, options: TubeOptions): void {
  tube(builder, (t) => from.clone().lerp(to, t), material, { segments: 1, sides: 4, ...options });
}
