import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { mix, saturate, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { blend } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { type LoftOptions, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import { edge, stud } from '../../../armour/plate.ts';
import { BRIGHT_COPPER, COPPER, FULGURITE, SEA_GLASS, SOOT, VERDIGRIS } from './materials.ts';

const SCAR_STEPS = 6;

/** A plate that is burnt black from the top, and streaked green where the rain runs off. Its last ring is the free edge. */
export function copper(
  builder: MeshBuilder,
  rings: readonly Ring[],
  options: LoftOptions & { rivets?: number } = {},
): Surface {
  const { columns = 10, rivets = 0 } = options;
  const seed = builder.random.range(0, 99);
  const stain = (u: number, v: number) => {
    const burnt = blend(COPPER, SOOT, smooth(0.25, 0.7, noise(u * 5, v * 2, seed) + 0.3 - v * 0.4) * 0.92);
    return blend(burnt, VERDIGRIS, smooth(0.6, 0.8, noise(u * 13, v, seed + 7)) * v);
  };
  const surface = loft(builder, rings, COPPER, { stain, ...options, columns });
  edge(builder, (t) => surface(t, 1), { segments: columns, material: BRIGHT_COPPER, radius: 0.017 });
  for (let i = 0; i < rivets; i++) {
    const point = surface((i + 0.5) / rivets, 0.86);
    stud(builder, point, point.clone().setY(0).setLength(0.03), BRIGHT_COPPER);
  }
  return surface;
}

/** The forked track of a bolt, down a plate from a place on it. `fall` is its share of the plate's length. */
export function scar(builder: MeshBuilder, plate: Surface, start: { u: number; v: number; fall: number }): void {
  const { fall } = start;
  let { u, v } = start;
  const track = (toU: number, toV: number, radius: number) =>
    rod(builder, plate(u, v), plate(toU, saturate(toV)), FULGURITE, { radius: [radius, radius * 0.7], sides: 3 });
  builder.detail(() => {
    for (let i = 0; i < SCAR_STEPS; i++) {
      const jag = (i % 2 === 0 ? 1 : -1) * builder.random.range(0.008, 0.03);
      const radius = mix(0.02, 0.01, i / SCAR_STEPS);
      if (i % 3 !== 0) track(u - jag * 1.5, v + fall / SCAR_STEPS, radius * 0.7);
      track(u + jag, v + fall / SCAR_STEPS, radius);
      u += jag;
      v += fall / SCAR_STEPS;
    }
  });
}

/** A lightning rod, with a bead of glass on it. */
export function finial(builder: MeshBuilder, root: Vector3, point: Vector3): void {
  builder.detail(() => {
    rod(builder, root, root.clone().lerp(point, 0.25), SOOT, { radius: [0.055, 0.03], sides: 5 });
    rod(builder, root, point, BRIGHT_COPPER, { radius: [0.028, 0.022, 0.002], segments: 2 });
    rock(builder, root.clone().lerp(point, 0.58), SEA_GLASS, {
      size: vec(0.05, 0.05, 0.05),
      round: 1,
      columns: 5,
      rows: 3,
    });
  });
}

/** Wire wound about the y axis. */
export function winding(
  builder: MeshBuilder,
  { from, to, radius, turns }: Record<'from' | 'to' | 'radius' | 'turns', number>,
): void {
  const helix = (t: number) =>
    vec(Math.sin(t * turns * TAU) * radius, mix(from, to, t), Math.cos(t * turns * TAU) * radius);
  builder.detail(() => tube(builder, helix, BRIGHT_COPPER, { radius: 0.02, segments: turns * 8, sides: 3 }));
}
