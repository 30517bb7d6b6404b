// The goldsmiths' work in the Wax Chapels.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, TAU, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { loft, polygon, type Ring, turned } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { around, lengthsOf, onDial, rectangle, SIDES, spaced, spread } from '../../parts/joinery.ts';
import { archHeight, HALF_SPAN } from '../../underground/crypt/arcade.ts';
import { LAMP_GLASS } from '../../underground/materials.ts';
import { haunchOf } from './bonework.ts';
import { GILT, GLINT, JEWELS, SERPENTINE, VELVETS } from './materials.ts';
import { hawser } from './remains.ts';
import { drape, HEAD, HIPS, PRAYING, skeleton } from './skeletons.ts';

const CASE = { half: 0.68, depth: 0.34, sill: 0.5, eaves: 2.65, ridge: 3.3 };
const POSES = [
  PRAYING,
  [vec(-0.42, 0.72, 0.14), vec(0.05, 0.3, 0.2)],
  SIDES.map((side) => vec(side * 0.42, 0.16, 0.18)),
];

const gilded = lengthsOf(GILT);
const marble = lengthsOf(SERPENTINE);

function jewel(builder: MeshBuilder, place: Vector3, radius: number): void {
  rock(builder, place, builder.random.pick(JEWELS), { size: vec(radius, radius, radius), columns: 4, rows: 2 });
}

function halo(builder: MeshBuilder, position: Vector3, radius: number): void {
  builder.at({ position }, () => {
    tube(builder, (t) => onDial(t * TAU, radius * 0.55), GILT, { radius: radius * 0.045, segments: 14, sides: 3 });
    for (const [i, angle] of around(24).entries()) {
      const tip = onDial(angle, radius * (i % 2 ? 0.78 : 1));
      rod(builder, onDial(angle, radius * 0.3), tip, GILT, { radius: [radius * 0.05, 0.004], sides: 3 });
    }
  });
}

/** A skeleton with gilded ribs, in a cope and a skirt of cloth of gold, standing at the origin. */
function saint(builder: MeshBuilder): void {
  const { random } = builder;
  skeleton(builder, random.pick(POSES), GILT);
  halo(builder, vec(0, HIPS + HEAD, -0.14), 0.46);
  drape(builder, turned([0, 0.26], [0.6, 0.19], [HIPS + 0.1, 0.15]), random.pick(VELVETS), [-2, 2]);
  const cope: Ring[] = [
    [0, 0.52, 0.16],
    [1, 0.38, 0.16],
    [1.55, 0.24, 0.12],
  ];
  drape(builder, cope, GILT, [0.85, TAU - 0.85]);
  for (const y of spaced(0.35, 1.5, 0.14)) jewel(builder, vec(0, y, y > HIPS ? 0.13 : 0.3 - y * 0.13), 0.034);
  for (const side of SIDES) jewel(builder, vec(side * 0.04, HIPS + HEAD + 0.005, 0.135), 0.016);
  for (const x of spread(-0.08, 0.08, 5)) {
    const brow = vec(x, HIPS + HEAD + 0.085, 0.1 - Math.abs(x) * 0.5);
    rod(builder, brow, vec(x * 0.6, 0.2 - Math.abs(x)).add(brow), GILT, { radius: [0.028, 0.004], sides: 3 });
  }
}

/** A saint in a gabled case, 3.7 m tall. The glass is only its glints. */
export function reliquary(builder: MeshBuilder): void {
  const { half, depth, sill, eaves, ridge } = CASE;
  const velvet = builder.random.pick(VELVETS);
  marble(builder, vec(-half - 0.1, 0), vec(half + 0.1, 0), [sill * 2, depth * 2 + 0.1]);
  for (const y of [0.08, sill]) gilded(builder, vec(-half - 0.16, y), vec(half + 0.16, y), [0.08, depth * 2 + 0.22]);
  for (const x of spread(-half, half, 7)) jewel(builder, vec(x, sill * 0.58, depth + 0.07), 0.035);
  polygon(builder, rectangle(vec(0, (sill + eaves) / 2, -depth), half * 2, eaves - sill), velvet);
  polygon(builder, [vec(-half, eaves, -depth), vec(half, eaves, -depth), vec(0, ridge, -depth)], velvet);
  for (const side of SIDES) {
    for (const z of [-depth, depth]) {
      const [corner, apex] = [vec(side * half, eaves, z), vec(0, ridge, z)];
      gilded(builder, vec(side * half, sill, z), corner, 0.06);
      gilded(builder, corner, apex, 0.07);
      rod(builder, corner, vec(0, 0.7).add(corner), GILT, { radius: [0.04, 0.07, 0.025, 0.003], segments: 3 });
    }
    for (const t of spread(0.2, 1, 5)) {
      const crocket = vec(side * half * (1 - t), eaves + (ridge - eaves) * t, depth);
      rod(builder, crocket, vec(side * 0.1 * (1 - t), 0.12 + t * t * 0.25).add(crocket), GILT, {
        radius: [0.04, 0.004],
      });
    }
  }
  for (const [y, length] of [
    [2.05, 0.5],
    [2.25, 0.3],
  ])
    rod(builder, vec(-half, y, depth), vec(length - half, y + length, depth), GLINT, {
      radius: [0.002, 0.012, 0.002],
      segments: 2,
    });
  builder.at({ position: vec(0, sill), scale: 1.08 }, () => saint(builder));
}

/** A twisted shaft, wound with gold. */
export function twistedColumn(builder: MeshBuilder, foot: Vector3, height: number): void {
  builder.at({ position: foot }, () => {
    const helix =
      (radius: number, phase: number): Path =>
      (t) =>
        vec(Math.sin(t * height * 9 + phase) * radius, t * height, Math.cos(t * height * 9 + phase) * radius);
    const segments = Math.ceil(height * 11);
    tube(builder, helix(0.06, 0), SERPENTINE, { radius: 0.19, segments, sides: 7 });
    tube(builder, helix(0.17, Math.PI), GILT, { radius: 0.04, segments, sides: 4 });
    loft(builder, turned([-0.4, 0.42], [0.25, 0.4], [0.3, 0.3], [0.42, 0.26]), GILT, { columns: 8 });
    const leaves = (angle: number, v: number) => Math.cos(angle * 8) * 0.16 * v;
    const capital = turned([height - 0.42, 0.27], [height - 0.3, 0.25], [height - 0.08, 0.42], [height, 0.36]);
    loft(builder, capital, GILT, { columns: 16, swell: leaves });
  });
}

/** Two mouldings with jewels between them, and rays over all. */
export function gildedArch(builder: MeshBuilder, position: Vector3): void {
  builder.at({ position }, () => {
    for (const side of SIDES) {
      const [inner, middle, outer, rays] = [0, 0.14, 0.28, 0.62].map((out) => haunchOf(side, out));
      for (const path of [inner, outer]) tube(builder, path, GILT, { radius: 0.06, segments: 10, sides: 4 });
      for (const t of spread(0.1, 0.9, 5)) jewel(builder, middle(t), 0.03);
      for (const [i, t] of spread(0.2, 1, 14).entries())
        rod(builder, outer(t), outer(t).lerp(rays(t), i % 2 ? 1 : 0.55), GILT, { radius: [0.05, 0.004], sides: 3 });
    }
  });
}

/** Bars and rings that fill an arch on z = 0, under a sunburst. */
export function goldScreen(builder: MeshBuilder, spring: number): void {
  for (const x of spaced(-HALF_SPAN, HALF_SPAN, 0.3)) {
    const isTorn = Math.abs(x) < 0.7 && builder.random.chance(0.6);
    rod(builder, vec(x, isTorn ? spring - 0.6 : -1), vec(x, spring), GILT, { radius: 0.02, sides: 3 });
    const ring: Path = (t) => onDial(t * TAU, 0.14).add(vec(x + 0.15, spring - 0.17));
    tube(builder, ring, GILT, { radius: 0.018, segments: 8, sides: 3 });
  }
  for (const y of [spring - 0.34, spring]) gilded(builder, vec(-HALF_SPAN, y), vec(HALF_SPAN, y), 0.05);
  halo(builder, vec(0, spring + archHeight(0) * 0.42), 0.85);
}

/** Its bowl of coals is at `position`. */
export function thurible(builder: MeshBuilder, position: Vector3, drop: number): void {
  builder.at({ position }, () => {
    loft(builder, turned([-0.36, 0.01], [-0.24, 0.06], [-0.16, 0.18], [-0.03, 0.22]), GILT, { columns: 8 });
    loft(builder, turned([-0.03, 0.15], [0.07, 0.15]), LAMP_GLASS, { columns: 6 });
    loft(builder, turned([0.06, 0.22], [0.18, 0.16], [0.28, 0.06], [0.48, 0.01]), GILT, { columns: 8 });
    for (const angle of around(6)) {
      const rim = vec(Math.sin(angle) * 0.23, -0.05, Math.cos(angle) * 0.23);
      rod(builder, rim, vec(0, 0.85), GILT, { radius: 0.012, sides: 3 });
    }
    hawser(builder, vec(0, 0.8), Math.max(0.2, drop - 0.8), 0.14);
  });
}
