// The stacks of rock behind the lift works.
import type { Vector3 } from 'three';
import { groupBy } from '../../../../../../core/groups.ts';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { vec } from '../../../../kit/curves.ts';
import { hash, noise } from '../../../../kit/noise.ts';
import { grid } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import { spaced } from '../../../parts/joinery.ts';
import { edifice, type Fitting } from '../../../pieces/piece.ts';
import { fissure } from '../../../underground/mine/ore.ts';
import type { Castle } from '../castle.ts';
import { CRAG, ORE } from '../materials.ts';
import { CELL, sitesOf } from './sites.ts';

const CRAG_Z = -21;
/** Metres to either side of the summit within which no crag overtops it. */
const SUMMIT_VIEW = 20;

/** A stack of rock, split by seams of ore. Its foot is at its top. */
function crag(foot: Vector3, depth: number): Fitting {
  const rockAt = (angle: number, y: number) => {
    const broken = noise(angle * 2.2 + foot.x, y * 0.16, 3) + noise(angle * 5 + foot.x, y * 0.6, 4) * 0.45;
    const radius = (1.8 + broken * 3) * Math.min(1, 0.05 - y * 0.13);
    return vec(Math.sin(angle) * radius, y, Math.cos(angle) * radius * 0.6);
  };
  const model = (builder: MeshBuilder) => {
    grid(builder, (u, v) => rockAt((u - 0.5) * 3.8, (v - 1) * depth), CRAG, {
      columns: 14,
      rows: Math.ceil(depth / 1.2),
    });
    for (const y of spaced(-4, -depth, 2.2)) {
      const angle = builder.random.jitter(1);
      const seam = fissure(vec(angle, y), vec(angle + builder.random.jitter(0.5), y + 3.2), Math.round(-y));
      const onRock = (t: number) => rockAt(seam(t).x, seam(t).y).add(vec(0, 0, 0.1));
      tube(builder, onRock, ORE, { radius: [0.005, 0.05, 0.015, 0.07, 0.005], segments: 9, sides: 3 });
    }
  };
  return { foot, piece: edifice(model) };
}

export function fitCrags(castle: Castle): Fitting[] {
  return groupBy(sitesOf(castle), ({ x }) => x).flatMap((stack) => {
    const [{ x }] = stack;
    // Two places in three are left open, so that the works stand against the sky.
    if (Math.floor(x / CELL.width) % 3) return [];
    const top = Math.max(...stack.map(({ y }) => y)) + 7 + hash(Math.round(x)) * 6;
    const summits = castle.perches.filter((perch) => perch.style === 'throne' && Math.abs(perch.x - x) < SUMMIT_VIEW);
    const foot = vec(x + CELL.width * 0.4, Math.min(top, ...summits.map(({ y }) => y - 2)), CRAG_Z);
    return crag(foot, foot.y - castle.root);
  });
}
