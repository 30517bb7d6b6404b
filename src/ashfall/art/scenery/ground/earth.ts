import type { MeshBuilder } from '../../kit/builder.ts';
import { smooth, vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { SCREE } from '../materials.ts';
import { neighbours, spaced } from '../parts/joinery.ts';
import { ASIDE, ascending, multiples } from '../terrain/profile.ts';
import { WAY, YARD_BACK } from '../terrain/terrain.ts';
import type { Plot } from './plot.ts';
import { PAVED, STEEPEST_WALK } from './street.ts';

/** Hangs from each sheet's front edge, to close the cracks between it and the next. */
const SKIRT = 0.15;
const UNDER_FLOOR = 0.13;
/** The camera seldom sees ground any nearer than this z. */
const FOOT_OF_SCREEN = 4.5;

/** Metres between vertices, across and in depth. */
function fineness(front: number): [number, number] {
  if (front > WAY.back && front < FOOT_OF_SCREEN) return [0.3, 0.29];
  return front > YARD_BACK ? [0.7, 0.8] : [2.4, 3.5];
}

function earthVertex(
  builder: MeshBuilder,
  { terrain, street, band }: Plot,
  { x, z, drop, earth }: { x: number; z: number; drop: number; earth: Material },
): number {
  const gradient = band.profile.gradientAt(x);
  const relief = street.relief(x, z);
  const step = 0.1;
  const normal = vec(relief - street.relief(x + step, z) - gradient * step, step, relief - street.relief(x, z + step));
  const y = terrain.heightIn(band, x, z);
  const sunk = terrain.isFloored(x, y, z) ? UNDER_FLOOR : 0;
  const joints = smooth(PAVED - 0.1, PAVED + 0.1, street.paving(x, z)) * (1 - street.drift(x, z)) * smooth(-7, -5, z);
  const material = Math.abs(gradient) > STEEPEST_WALK ? SCREE : earth;
  const finish = { u: x + Math.sign(gradient) * y * 0.5, v: z + drop, shade: 1 - joints * 0.7 };
  return builder.vertex(vec(x, y + relief - drop - sunk, z), normal, material, finish);
}

/** The sheet of earth and ash over a plot, in one piece between each two bends. */
export function layEarth(builder: MeshBuilder, plot: Plot): void {
  const { band, left, right } = plot;
  const [across, deep] = fineness(band.front);
  const depths = spaced(band.front, band.back, deep);
  for (const [from, to] of neighbours(ascending([left, ...band.profile.bends(left, right), right]))) {
    const stops = plot.terrain.isAbyss(band.profile.at(from + ASIDE)) ? [] : multiples(from, to, across);
    const lines = [from + ASIDE / 8, ...stops, to - ASIDE / 8].map((x) => {
      const earth = plot.zoning.earth(x, band.profile.at(x));
      return [band.front, ...depths].map((z, i) => earthVertex(builder, plot, { x, z, drop: i ? 0 : SKIRT, earth }));
    });
    for (const [line, next] of neighbours(lines)) {
      for (let i = 1; i < line.length; i++) builder.quad(line[i - 1], next[i - 1], next[i], line[i]);
    }
  }
}
