// The half-timbered upper storey of one wall, in the local XY plane.
import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, vec } from '../../kit/curves.ts';
import { beam } from '../../kit/hewn.ts';
import { type Material, vary } from '../../kit/material.ts';
import { grid, polygon } from '../../kit/surfaces.ts';
import { DARKNESS, HEARTH, TIMBER } from '../materials.ts';
import { neighbours, rectangle, SIDES, spread, timber } from './joinery.ts';
import { casement } from './openings.ts';

export const BRACINGS = ['slash', 'cross', 'studs', 'chevron'] as const;

export interface Storey {
  half: number;
  floor: number;
  eave: number;
  /** Of its gable; 0 for none. */
  rise: number;
  plaster: Material;
  bracing: (typeof BRACINGS)[number];
}

/** Each brace runs between two corners of a bay, given as shares across from its outer post, and up. */
const BRACES: Record<Storey['bracing'], number[][]> = {
  slash: [[0, 0, 1, 1]],
  cross: [
    [0, 0, 1, 1],
    [1, 0, 0, 1],
  ],
  studs: [
    [0.33, 0, 0.33, 1],
    [0.67, 0, 0.67, 1],
    [0, 0.5, 1, 0.5],
  ],
  chevron: [
    [0, 0.5, 1, 1],
    [0, 0.5, 1, 0],
  ],
};

/** The share of upper windows in which something still burns. */
const LIT = 0.18;

const topOf = ({ half, eave, rise }: Storey, x: number): number => eave + rise * (1 - Math.abs(x) / half);

export function plasterwork(builder: MeshBuilder, storey: Storey, fine: boolean): void {
  const { half, floor, plaster } = storey;
  const sheet = (u: number, v: number) => {
    const x = mix(-half, half, u);
    return vec(x, mix(floor, topOf(storey, x), v));
  };
  const material = vary(plaster, builder.random, 0.15);
  if (fine) builder.detail(() => grid(builder, sheet, material, { columns: 12, rows: storey.rise > 0 ? 7 : 3 }));
  // Just behind a fine sheet, this coarse one casts its shadow.
  builder.at({ position: vec(0, 0, fine ? -0.03 : 0) }, () => grid(builder, sheet, material, { columns: 2, rows: 1 }));
}

function braceBay(builder: MeshBuilder, { floor, eave, bracing }: Storey, outer: number, inner: number): void {
  const corner = (u: number, v: number) => vec(mix(outer, inner, u), mix(floor, eave, v));
  for (const [fromU, fromV, toU, toV] of BRACES[bracing]) {
    timber(builder, corner(fromU, fromV), corner(toU, toV), [0.12, 0.1]);
  }
}

function frameGable(builder: MeshBuilder, { half, eave, rise, bracing }: Storey): void {
  const collar = eave + rise / 2;
  timber(builder, vec(-half / 2, collar), vec(half / 2, collar), [0.15, 0.12]);
  for (const side of SIDES) {
    const rising = bracing === 'slash' || bracing === 'cross';
    timber(builder, vec(0, rising ? eave : collar), vec((side * half) / 2, rising ? collar : eave), [0.12, 0.1]);
  }
}

/** `glazed` walls have real casements; the rest have dark holes, or nothing where there is no room. */
export function framing(builder: MeshBuilder, storey: Storey, glazed: boolean): void {
  const { half, floor, eave, rise } = storey;
  const hewn = { segments: glazed ? 2 : 1 };
  const posts = spread(-half, half, (rise > 0 ? 4 : Math.round(half / 0.62)) + 1);
  for (const y of eave - floor > 0.5 ? [floor, eave] : [floor]) {
    beam(builder, vec(-half - 0.12, y), vec(half + 0.12, y), TIMBER, { ...hewn, width: 0.22, depth: 0.2 });
  }
  for (const x of posts) {
    const head = vec(x + builder.random.jitter(0.04), topOf(storey, x));
    beam(builder, vec(x, floor), head, TIMBER, { ...hewn, width: 0.17, depth: 0.14 });
    if (glazed) timber(builder, vec(x * 0.93, floor - 0.65, -0.25), vec(x * 0.93, floor - 0.08, 0.04), 0.12);
  }
  if (rise > 0) frameGable(builder, storey);
  if (eave - floor < 1) return;
  neighbours(posts).forEach(([left, right], bay) => {
    const middle = vec((left + right) / 2, mix(floor, eave, 0.55), 0.03);
    const [outer, inner] = middle.x < 0 ? [left, right] : [right, left];
    if (bay % 3 === 0 || bay === posts.length - 2) braceBay(builder, storey, outer, inner);
    else if (glazed) casement(builder, middle, builder.random.chance(LIT));
    else polygon(builder, rectangle(middle, 0.55, 0.75), builder.random.chance(LIT) ? HEARTH : DARKNESS);
  });
}
