// The open ironwork that the lift works stand on.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { vec } from '../../../../kit/curves.ts';
import { rod } from '../../../../kit/tubes.ts';
import { neighbours, SIDES, spaced } from '../../../parts/joinery.ts';
import { edifice, type Piece } from '../../../pieces/piece.ts';
import { girder } from '../ironwork.ts';
import { WROUGHT } from '../materials.ts';

/** Metres down, and as many back, that a mast rakes. */
const RAKE = 7;

/** It casts no shadow, which would fall on a fight. */
export const backcloth = (model: (builder: MeshBuilder) => void): Piece =>
  edifice((builder) => builder.detail(() => model(builder)));

export function lattice(builder: MeshBuilder, from: Vector3, to: Vector3, half: number): void {
  const across = vec(to.y - from.y, from.x - to.x).setLength(half);
  const at = (t: number, side: number) => from.clone().lerp(to, t).addScaledVector(across, side);
  for (const side of SIDES) {
    girder(builder, at(0, side), at(1, side), 0.16);
    for (const [start, end] of neighbours(spaced(0, 1, (half * 2.6) / from.distanceTo(to))))
      rod(builder, at(start, side), at(end, -side), WROUGHT, { radius: 0.045, sides: 3 });
  }
}

/** It rakes back from `head`, so as to pass behind the works of the storeys below. */
export function mast(builder: MeshBuilder, head: Vector3, depth: number): void {
  const knee = vec(0, -RAKE, -RAKE).add(head);
  lattice(builder, knee, head, 0.5);
  lattice(builder, knee.clone().setY(-depth), knee, 0.5);
}

/** Two legs, `half` to either side of the origin, and a beam across them. */
export function portal(builder: MeshBuilder, half: number, height: number, depth: number): void {
  for (const side of SIDES) lattice(builder, vec(side * half, -depth), vec(side * half, height), 0.32);
  lattice(builder, vec(-half - 1, height), vec(half + 1, height), 0.4);
}
