import type { Vector3 } from 'three';
import type { MeshBuilder } from './builder.ts';
import { type Path, TAU, vec } from './curves.ts';
import type { Material } from './material.ts';
import { type TubeOptions, tube } from './tubes.ts';

interface HoopOptions extends TubeOptions {
  /** From its centre to two points a quarter turn apart. */
  spokes: readonly [Vector3, Vector3];
}

/** A link's half-length and half-width, and its wire's radius, as shares of the distance from link to link. */
const LINK = { length: 0.72, width: 0.36, wire: 0.13 };
/** Links lie on the diagonals, so that none is seen edge on from the side. */
const LINK_PLANES = [vec(0.6, 0.05, 0.8), vec(-0.6, -0.05, 0.8)];

/** A closed ring of wire. */
export function hoop(builder: MeshBuilder, centre: Vector3, material: Material, options: HoopOptions): void {
  const [first, second] = options.spokes;
  const round: Path = (t) =>
    centre
      .clone()
      .addScaledVector(first, Math.cos(t * TAU))
      .addScaledVector(second, Math.sin(t * TAU));
  tube(builder, round, material, { segments: 8, sides: 3, ...options });
}

export function chain(builder: MeshBuilder, path: Path, material: Material, links: number): void {
  for (let i = 0; i < links; i++) {
    const along = path((i + 1) / links).sub(path(i / links));
    const pitch = along.length();
    const across = LINK_PLANES[i % 2]
      .clone()
      .projectOnPlane(along)
      .setLength(pitch * LINK.width);
    hoop(builder, path((i + 0.5) / links), material, {
      spokes: [along.multiplyScalar(LINK.length), across],
      radius: pitch * LINK.wire,
      segments: 5,
      wear: 0.4,
    });
  }
}
