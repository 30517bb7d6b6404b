import { clamp } from '../../../../core/maths.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { stone } from '../../kit/hewn.ts';
import type { Material } from '../../kit/material.ts';
import { grid } from '../../kit/surfaces.ts';
import { MORTAR, STONE } from '../materials.ts';
import { lengthsOf, spaced } from './joinery.ts';

/** A wall in the local XY plane, facing +z. Its top and bottom are heights by x. */
export interface Wall {
  left: number;
  right: number;
  bottom: (x: number) => number;
  top: (x: number) => number;
  /** The usual height of a stone. */
  course: number;
  /** Plain stone, unless given. */
  material?: Material;
  /** Leaves out each stone at whose middle this holds. */
  opening?: (x: number, y: number) => boolean;
}

const LEAST_STONE = 0.05;

export const block = lengthsOf(STONE);

export const levelAt = (y: number) => (): number => y;

function layCourse(builder: MeshBuilder, wall: Wall, low: number, high: number): void {
  const { left, right, bottom, top, course, opening, material = STONE } = wall;
  const { random } = builder;
  const corner = (x: number, y: number) =>
    vec(x + random.jitter(0.02), clamp(y + random.jitter(0.02), bottom(x) - LEAST_STONE, top(x)));
  for (let start = left; start < right; ) {
    const wanted = start + course * random.range(1.1, 2.6);
    const end = wanted > right - course * 0.5 ? right : wanted;
    const outline = [
      corner(start + 0.01, low),
      corner(end - 0.01, low),
      corner(end - 0.01, high),
      corner(start + 0.01, high),
    ];
    const shows = Math.max(outline[3].y - outline[0].y, outline[2].y - outline[1].y) > LEAST_STONE;
    if (shows && !opening?.((start + end) / 2, (low + high) / 2)) {
      stone(builder, outline, material, { depth: random.range(0.035, 0.09), bevel: 0.035 });
    }
    start = end;
  }
}

/** Coursed stones, cut to the wall's outline. */
export function courses(builder: MeshBuilder, wall: Wall): void {
  const stops = spaced(wall.left, wall.right, 0.5);
  const highest = Math.max(...stops.map(wall.top));
  builder.detail(() => {
    for (let y = Math.min(...stops.map(wall.bottom)); y < highest; ) {
      const height = wall.course * builder.random.range(0.75, 1.3);
      layCourse(builder, wall, y + 0.008, y + height - 0.008);
      y += height;
    }
  });
}

/** The dark sheet behind the stones, which casts the wall's shadow. */
export function backing(builder: MeshBuilder, { left, right, bottom, top }: Wall): void {
  const sheet = (u: number, v: number) => {
    const x = left + (right - left) * u;
    const inside = clamp(x, left, right);
    return vec(x, bottom(inside) + (top(inside) - bottom(inside)) * v);
  };
  const height = Math.max(top(left) - bottom(left), top(right) - bottom(right));
  grid(builder, sheet, MORTAR, { columns: 1, rows: Math.max(1, Math.round(height / 2)) });
}

export function masonry(builder: MeshBuilder, wall: Wall): void {
  backing(builder, wall);
  courses(builder, wall);
}

/** Stonework on the front and both sides of a box that stands on the origin. Its back is left plain. */
export function stoneBox(
  builder: MeshBuilder,
  size: { width: number; depth: number; height: number; course: number },
): void {
  const { width, depth, height, course } = size;
  for (const quarter of [-1, 0, 1, 2]) {
    const [length, out] = quarter % 2 ? [depth, width] : [width, depth];
    const wall = { left: -length / 2, right: length / 2, bottom: levelAt(-course), top: levelAt(height), course };
    builder.at({ rotation: [0, (quarter * Math.PI) / 2] }, () =>
      builder.at({ position: vec(0, 0, out / 2) }, () => (quarter === 2 ? backing : masonry)(builder, wall)),
    );
  }
}
