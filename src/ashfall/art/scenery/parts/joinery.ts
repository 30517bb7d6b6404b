// Small parts that many pieces are made of.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { type Path, swag, TAU, vec } from '../../kit/curves.ts';
import { beam } from '../../kit/hewn.ts';
import type { Material } from '../../kit/material.ts';
import { noise } from '../../kit/noise.ts';
import { grid } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';
import { BARK, PLANK, RAG, TIMBER } from '../materials.ts';

export const SIDES = [-1, 1] as const;

/** One side of a square section, or a width and a depth. */
type Section = number | readonly [width: number, depth: number];

/** Makes a function that lays straight lengths of one material. */
export const lengthsOf =
  (material: Material) =>
  (builder: MeshBuilder, from: Vector3, to: Vector3, section: Section): void => {
    const [width, depth] = typeof section === 'number' ? [section, section] : section;
    beam(builder, from, to, material, { width, depth, segments: 1 });
  };

export const timber = lengthsOf(TIMBER);
export const plank = lengthsOf(PLANK);

/** `count` values from one end to the other, both included. */
export const spread = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => (count > 1 ? from + ((to - from) * i) / (count - 1) : (from + to) / 2));

/** Values from one end to the other, both included, about `gap` apart. */
export const spaced = (from: number, to: number, gap: number): number[] =>
  spread(from, to, Math.max(1, Math.round(Math.abs(to - from) / gap)) + 1);

export const neighbours = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.slice(1).map((item, i) => [items[i], item]);

/** Angles that divide a full turn evenly. */
export const around = (count: number): number[] => Array.from({ length: count }, (_, i) => (i * TAU) / count);

/** A rectangle facing +z, counter-clockwise. */
export const rectangle = (centre: Vector3, width: number, height: number): Vector3[] =>
  [vec(-1, -1), vec(1, -1), vec(1, 1), vec(-1, 1)].map((corner) =>
    corner.multiply(vec(width / 2, height / 2)).add(centre),
  );

/** A level circle. */
export const hoop =
  (y: number, radius: number): Path =>
  (t) =>
    vec(Math.sin(t * TAU) * radius, y, Math.cos(t * TAU) * radius);

/** A point on a circle that faces +z, clockwise from the top. */
export const onDial = (angle: number, radius: number): Vector3 =>
  vec(Math.sin(angle) * radius, Math.cos(angle) * radius);

export function wheel(builder: MeshBuilder, material: Material, radius: number, spokes: number): void {
  const rim = 0.022 + radius * 0.042;
  tube(builder, (t) => onDial(t * TAU, radius), material, { radius: rim, segments: radius > 0.5 ? 24 : 10, sides: 4 });
  for (const angle of around(spokes))
    rod(builder, vec(), onDial(angle, radius), material, { radius: rim / 2, sides: 3 });
  rod(builder, vec(0, 0, -rim * 2), vec(0, 0, rim * 2), material, { radius: radius * 0.16, sides: 6 });
}

/** Returns the line that it hangs along. */
export function rope(builder: MeshBuilder, from: Vector3, to: Vector3, sag: number, radius = 0.014): Path {
  const path = swag(from, to, sag);
  tube(builder, path, BARK, { radius, segments: 10, sides: 3 });
  return path;
}

/** Torn cloth, hanging from the middle of its top edge. */
export function rag(builder: MeshBuilder, top: Vector3, width: number, height: number, material = RAG): void {
  const seed = builder.random.below(99);
  const cloth = (u: number, v: number) => {
    const drop = v * (0.55 + noise(u * 7, 0, seed) * 0.6);
    const blown = drop * drop * height * 0.3 + Math.sin(drop * 7) * 0.03;
    return vec((u - 0.5) * width + blown, -drop * height, Math.sin(u * 9 + drop * 4) * 0.08 * drop).add(top);
  };
  grid(builder, cloth, material, { columns: 7, rows: 4 });
}

/** Broken palings between two points on the ground. */
export function palings(builder: MeshBuilder, from: Vector3, to: Vector3, height: number): void {
  const { random } = builder;
  for (const t of spread(0, 1, Math.ceil(from.distanceTo(to) / 0.27))) {
    if (t > 0 && t < 1 && random.chance(0.28)) continue;
    const foot = from.clone().lerp(to, t);
    const top = vec(random.jitter(0.16), height * random.range(0.55, 1), random.jitter(0.08)).add(foot);
    plank(builder, foot.setY(foot.y - 0.2), top, [random.range(0.07, 0.14), 0.035]);
  }
  for (const share of [0.27, 0.6]) {
    const [start, end] = [from, to].map((foot) => vec(0, height * (share + random.jitter(0.08))).add(foot));
    timber(builder, start, end, 0.07);
  }
}
