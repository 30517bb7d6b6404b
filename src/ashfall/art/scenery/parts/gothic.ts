// Pointed arches and what goes with them, in the local XY plane.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { TAU, vec } from '../../kit/curves.ts';
import { type Material, shaded } from '../../kit/material.ts';
import { rod, tube } from '../../kit/tubes.ts';
import { lengthsOf, neighbours, onDial, SIDES, spread } from './joinery.ts';
import { levelAt, masonry, type Wall } from './masonry.ts';

/** An opening centred on x = 0, whose sides curve in from the height `spring`. */
export interface Arch {
  half: number;
  sill: number;
  spring: number;
}

const VOUSSOIRS = 5;

/** The height of an equilateral arch's underside at x. */
export const soffit = ({ half, spring }: Arch, x: number): number =>
  spring + Math.sqrt(Math.max(0, 4 * half * half - (Math.abs(x) + half) ** 2));

/** Points up one side, from the spring to the apex. */
export const haunch = ({ half, spring }: Arch, side: number): Vector3[] =>
  spread(0, Math.PI / 3, VOUSSOIRS + 1).map((angle) =>
    vec(side * half * (2 * Math.cos(angle) - 1), spring + 2 * half * Math.sin(angle)),
  );

/** Counter-clockwise. */
export const outlineOf = (arch: Arch): Vector3[] => [
  vec(arch.half, arch.sill),
  ...haunch(arch, 1),
  ...haunch(arch, -1).reverse().slice(1),
  vec(-arch.half, arch.sill),
];

export function archRing(builder: MeshBuilder, arch: Arch, stone: Material, section: readonly [number, number]): void {
  for (const side of SIDES) {
    const jamb = arch.sill < arch.spring ? [vec(side * arch.half, arch.sill)] : [];
    for (const [from, to] of neighbours([...jamb, ...haunch(arch, side)])) lengthsOf(stone)(builder, from, to, section);
  }
}

/** A mullion that forks under a ring. */
export function tracery(builder: MeshBuilder, arch: Arch, stone: Material): void {
  const { half, sill, spring } = arch;
  const bar = half * 0.1;
  for (const side of SIDES) {
    builder.at({ position: vec((side * half) / 2) }, () =>
      archRing(builder, { half: half / 2, sill: spring - half * 0.3, spring: spring - half * 0.3 }, stone, [bar, bar]),
    );
  }
  lengthsOf(stone)(builder, vec(0, sill), vec(0, spring), bar * 1.3);
  const eye = vec(0, spring + half * 0.9);
  tube(builder, (t) => onDial(t * TAU, half * 0.42).add(eye), stone, { radius: bar * 0.6, segments: 10, sides: 3 });
}

/** Masonry round an arch that is open to whatever is behind. */
export function piercedWall(builder: MeshBuilder, wall: Wall, arch: Arch): void {
  const { half, sill } = arch;
  masonry(builder, { ...wall, right: -half });
  masonry(builder, { ...wall, left: half });
  if (sill > wall.bottom(0)) masonry(builder, { ...wall, left: -half, right: half, top: levelAt(sill) });
  for (const [left, right] of neighbours([-half, -half * 0.62, 0, half * 0.62, half])) {
    const bottom = (x: number) => Math.min(wall.top(x), soffit(arch, x));
    masonry(builder, { ...wall, left, right, bottom });
  }
}

/** A round shaft on a square base, with a capital unless it is broken off. */
export function column(
  builder: MeshBuilder,
  foot: Vector3,
  stone: Material,
  size: { height: number; radius: number; broken?: boolean },
): void {
  const { height, radius, broken } = size;
  const up = (y: number) => vec(0, y).add(foot);
  lengthsOf(stone)(builder, up(-0.4), up(radius), radius * 2.8);
  rod(builder, up(radius), up(radius * 1.6), stone, { radius: [radius * 1.35, radius], sides: 10 });
  for (const [low, high] of neighbours(spread(radius, height, Math.ceil(height / 0.9) + 1))) {
    const shade = shaded(stone, builder.random.range(0.8, 1.15));
    rod(builder, up(low), up(high - 0.015), shade, { radius, sides: 10 });
  }
  if (broken) {
    rod(builder, up(height - 0.02), vec(radius * 0.6, radius).add(up(height)), stone, {
      radius: [radius, 0.01],
      sides: 5,
    });
    return;
  }
  rod(builder, up(height - radius * 1.6), up(height - radius * 0.5), stone, {
    radius: [radius, radius * 1.5],
    sides: 10,
  });
  lengthsOf(stone)(builder, up(height - radius * 0.5), up(height), radius * 3);
}

export function pinnacle(builder: MeshBuilder, foot: Vector3, stone: Material, height: number): void {
  const shoulder = vec(0, height * 0.35).add(foot);
  lengthsOf(stone)(builder, foot, shoulder, height * 0.2);
  rod(builder, shoulder, vec(0, height).add(foot), stone, { radius: [height * 0.17, 0.01] });
}
