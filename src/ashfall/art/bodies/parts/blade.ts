import type { MeshBuilder } from '../../kit/builder.ts';
import { mix } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { type GridOptions, grid, type Surface } from '../../kit/surfaces.ts';

/** One ground face of a blade, which runs its whole length. */
export interface Facet extends Partial<Pick<GridOptions, 'rows' | 'wear' | 'stain' | 'hole'>> {
  /** Each border's share of the way across the outline, and the blade's half thickness there. */
  from: readonly [across: number, thickness: number];
  to: readonly [across: number, thickness: number];
  material: Material;
}

/** The share of its thickness that a blade loses by its point. */
const TAPER = 0.6;

/** A blade that runs down -y with its flats towards z. In `outline`, u crosses it towards +x and v runs to the point. */
export function blade(builder: MeshBuilder, outline: Surface, facets: readonly Facet[]): void {
  for (const z of [-1, 1]) {
    for (const { from, to, material, ...finish } of facets) {
      const face: Surface = (u, v) =>
        outline(mix(from[0], to[0], u), v).setZ(z * mix(from[1], to[1], u) * (1 - v * TAPER));
      grid(builder, face, material, { columns: 1, rows: 6, flip: z > 0, ...finish });
    }
  }
}
