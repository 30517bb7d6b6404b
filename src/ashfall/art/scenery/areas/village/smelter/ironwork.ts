import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { chain } from '../../../../kit/chain.ts';
import { spline, vec } from '../../../../kit/curves.ts';
import { loft, turned } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import { type Bay, STAGING } from '../../../fixtures/scaffolding.ts';
import { IRON } from '../../../materials.ts';
import { hoop, lengthsOf, neighbours, onDial, SIDES, spaced } from '../../../parts/joinery.ts';
import type { Terrain } from '../../../terrain/terrain.ts';
import { CAST_IRON, MOLTEN, PIG_IRON, TREAD_PLATE, WHITE_HOT } from './materials.ts';

const LONGEST_LEG = 14;
const LINK = 0.16;

export const girder = lengthsOf(CAST_IRON);
const plate = lengthsOf(TREAD_PLATE);
const pig = lengthsOf(PIG_IRON);

/** Two chords, `breadth` apart in the plane that faces the camera, with a zigzag between them. */
export function truss(builder: MeshBuilder, from: Vector3, to: Vector3, breadth: number): void {
  const across = vec(from.y - to.y, to.x - from.x).setLength(breadth / 2);
  const at = (t: number, side: number) => from.clone().lerp(to, t).addScaledVector(across, side);
  for (const side of SIDES) girder(builder, at(0, side), at(1, side), [0.05 + breadth * 0.08, 0.16]);
  for (const [i, [start, end]] of neighbours(spaced(0, 1, breadth / from.distanceTo(to))).entries()) {
    const side = SIDES[i % 2];
    rod(builder, at(start, side), at(end, -side), CAST_IRON, { radius: 0.018 + breadth * 0.02, sides: 3 });
  }
}

export function handrail(builder: MeshBuilder, from: Vector3, to: Vector3): void {
  for (const t of spaced(0, 1, 1.1 / from.distanceTo(to))) {
    const foot = from.clone().lerp(to, t);
    rod(builder, foot, vec(builder.random.jitter(0.04), 1.05).add(foot), IRON, { radius: 0.028 });
  }
  for (const y of [0.5, 0.98]) rod(builder, vec(0, y).add(from), vec(0, y).add(to), IRON, { radius: 0.022 });
}

export function hangingChain(builder: MeshBuilder, top: Vector3, drop: number): void {
  builder.detail(() => chain(builder, (t) => vec(0, -drop * t).add(top), IRON, Math.ceil(drop / LINK)));
}

/** A flanged pipe through some points. */
export function pipe(builder: MeshBuilder, points: Vector3[], radius: number): void {
  const path = spline(points);
  tube(builder, path, CAST_IRON, { radius, segments: points.length * 3, sides: 7 });
  builder.detail(() => {
    for (const t of spaced(0.06, 0.94, 0.6 / points.length)) {
      const along = path(t + 0.01)
        .sub(path(t))
        .setLength(0.1);
      rod(builder, path(t), along.add(path(t)), IRON, { radius: radius * 1.25, sides: 7 });
    }
  });
}

/** An iron pot, 1 m across the mouth, about the middle of that mouth. */
export function ladle(builder: MeshBuilder, isFull: boolean): void {
  loft(builder, turned([-0.9, 0.05], [-0.82, 0.32], [-0.45, 0.47], [0, 0.5]), CAST_IRON, { columns: 10, rows: 4 });
  for (const y of [0, -0.4]) tube(builder, hoop(y, 0.51), IRON, { radius: 0.045, segments: 10, sides: 4 });
  if (!isFull) return;
  loft(builder, turned([-0.04, 0.48], [0.06, 0.01]), WHITE_HOT, { columns: 10 });
  tube(builder, hoop(0.05, 0.46), MOLTEN, { radius: 0.05, segments: 10, sides: 3 });
  const x = builder.random.jitter(0.35);
  const lip = vec(x, 0.04, Math.sqrt(0.3 - x * x));
  rod(builder, lip, vec(0, -0.4, -0.02).add(lip), MOLTEN, { radius: [0.04, 0.008] });
}

export function hangingLadle(builder: MeshBuilder, hook: Vector3, drop: number, isFull: boolean): void {
  hangingChain(builder, hook, drop);
  builder.at({ position: vec(0, -drop - 0.55).add(hook) }, () => {
    tube(builder, (t) => onDial((t - 0.5) * Math.PI * 1.2, 0.56), IRON, { radius: 0.03, segments: 8, sides: 3 });
    ladle(builder, isFull);
  });
}

/** Pigs of iron, laid crosswise in courses. */
export function ingotStack(builder: MeshBuilder, foot: Vector3, layers: number): void {
  builder.at({ position: foot, rotation: [0, builder.random.jitter(0.5)] }, () => {
    for (let layer = 0; layer < layers; layer++) {
      for (const offset of [-0.25, 0, 0.25].slice(layer === layers - 1 ? 1 : 0)) {
        const [from, to] = SIDES.map((end) => (layer % 2 ? vec(offset, 0, end * 0.4) : vec(end * 0.42, 0, offset)));
        pig(builder, from.setY(0.06 + layer * 0.15), to.setY(from.y), 0.145);
      }
    }
  });
}

/** One bay of a plate floor, whose legs and rail are all behind the way. */
export function catwalk(builder: MeshBuilder, terrain: Terrain, { left, right, top, last }: Bay): void {
  const { front, back } = STAGING;
  for (const [from, to] of neighbours(spaced(left, right, 0.75))) {
    const y = top - 0.025;
    plate(builder, vec(from + 0.01, y, (front + back) / 2), vec(to - 0.01, y, (front + back) / 2), [
      0.05,
      front - back,
    ]);
  }
  plate(builder, vec(left, top - 0.08, front), vec(right, top - 0.08, front), [0.14, 0.06]);
  truss(builder, vec(left, top - 0.3, back), vec(right, top - 0.3, back), 0.4);
  builder.detail(() => handrail(builder, vec(left, top, back), vec(right, top, back)));
  for (const x of last ? [left + 0.1, right - 0.1] : [left + 0.1]) {
    const foot = Math.max(terrain.floorUnder(x, top, back), top - LONGEST_LEG);
    girder(builder, vec(x, foot - 0.2, back), vec(x, top - 0.05, back), 0.13);
    girder(builder, vec(x, top - 0.9, back), vec(x, top - 0.1, front - 0.2), 0.07);
  }
}
