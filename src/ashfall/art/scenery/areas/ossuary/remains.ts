// Bones at the size of men, cheap enough to be used by the thousand.
import type { Vector3 } from 'three';
import type { MeshBuilder, Placement } from '../../../kit/builder.ts';
import { chain } from '../../../kit/chain.ts';
import { mix, type Path, swag, vec } from '../../../kit/curves.ts';
import { type Material, vary } from '../../../kit/material.ts';
import { loft } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { IRON } from '../../materials.ts';
import { SIDES, spaced, spread } from '../../parts/joinery.ts';
import { BONE, RECESS, SOCKET } from '../../underground/materials.ts';

const BEARINGS = spread(-1.8, 1.8, 5);
/** From the teeth to the crown: height, half-width, reach to the front, and shade. */
const DOME = [
  [-0.115, 0.04, 0.085, 0.75],
  [-0.04, 0.088, 0.088, 0.85],
  [0.055, 0.092, 0.092, 1],
  [0.118, 0.045, 0.03, 1],
].flatMap(([y, half, reach, shade]) =>
  BEARINGS.map((angle) => ({
    point: vec(Math.sin(angle) * half, y, Math.cos(angle) * reach),
    shade: shade * (0.7 + Math.cos(angle) * 0.3),
  })),
);
const HOLES = [
  ...SIDES.map((side) =>
    [vec(0.013, -0.022), vec(0.056, -0.03), vec(0.066, 0.018), vec(0.018, 0.016)].map(({ x, y }) =>
      vec(side * x, y, 0.098 - x * 0.46),
    ),
  ),
  [vec(-0.014, -0.068, 0.09), vec(0.014, -0.068, 0.09), vec(0, -0.03, 0.094)],
];
const FORWARD = vec(0, 0, 1);

/** The face of a skull 0.23 m tall, at under half the cost of a whole one. */
export function pate(builder: MeshBuilder, placement: Placement, base = BONE): void {
  const { random } = builder;
  const material = vary(base, random, 0.35);
  builder.at({ rotation: [random.jitter(0.2), random.jitter(0.35), random.jitter(0.15)], ...placement }, () => {
    const row = BEARINGS.length;
    for (const [i, { point, shade }] of DOME.entries()) {
      const at = builder.vertex(point, point, material, { u: point.x, v: point.y, shade });
      if (i > row && i % row > 0) builder.quad(at - row - 1, at - row, at, at - 1);
    }
    for (const hole of HOLES) {
      const corners = hole.map((point) => builder.vertex(point, FORWARD, SOCKET, { u: 0, v: 0 }));
      for (let i = 2; i < corners.length; i++) builder.triangle(corners[0], corners[i - 1], corners[i]);
    }
  });
}

/** Shares of a long bone's length, and of its shaft's radius there. */
const SHAFT = { stops: [0, 0.06, 0.22, 0.78, 0.94, 1], radii: [0.4, 2, 1, 1, 1.9, 0.4] };

export function longBone(builder: MeshBuilder, from: Vector3, to: Vector3, girth: number, material = BONE): void {
  const { stops, radii } = SHAFT;
  const path: Path = (t) => {
    const i = Math.min(4, Math.floor(t * 5));
    return from.clone().lerp(to, mix(stops[i], stops[i + 1], t * 5 - i));
  };
  const radius = radii.map((share) => share * girth);
  tube(builder, path, vary(material, builder.random), { radius, segments: 5, sides: girth > 0.05 ? 7 : 3 });
}

/** A backbone along any path, of joints as long as it is thick. */
export function vertebrae(builder: MeshBuilder, path: Path, girth: number, material: Material): void {
  const length = spread(0, 1, 7).reduce((sum, t, i) => sum + (i ? path(t).distanceTo(path(t - 1 / 6)) : 0), 0);
  const segments = Math.ceil(length / girth / 1.9) * 3;
  const radius = Array.from({ length: segments + 1 }, (_, i) => girth * (i % 3 ? 1 : 0.5));
  tube(builder, path, material, { radius, segments, sides: girth > 0.2 ? 6 : 4 });
}

/** Skulls strung between two points, with a long bone dangling between each pair. */
export function garland(builder: MeshBuilder, from: Vector3, to: Vector3, sag: number): void {
  const path = swag(from, to, sag);
  tube(builder, path, BONE, { radius: 0.02, segments: 8, sides: 3 });
  for (const [i, t] of spaced(0.04, 0.96, 0.16 / from.distanceTo(to)).entries()) {
    if (i % 2) longBone(builder, path(t), vec(0, -0.42).add(path(t)), 0.016);
    else pate(builder, { position: path(t) });
  }
}

/** Metres of links, past which a chain is out of sight or too thin to tell from a rod. */
const LINKED = 2.4;

/** A chain that goes straight up from a point. */
export function hawser(builder: MeshBuilder, foot: Vector3, length: number, link = 0.2): void {
  const linked = Math.min(length, LINKED);
  chain(builder, (t) => vec(0, t * linked).add(foot), IRON, Math.ceil(linked / link));
  const [from, to] = [linked, length].map((y) => vec(0, y).add(foot));
  if (length > linked) rod(builder, from, to, IRON, { radius: link * 0.2 });
}

/** A round stack of skulls about the y axis, faced on the side that is seen. `radiusAt` is by height. */
export function skullStack(builder: MeshBuilder, height: number, radiusAt: (y: number) => number, scale = 1): void {
  const core = [0, height].map((y) => [y, radiusAt(y), radiusAt(y)] as const);
  loft(builder, core, RECESS, { columns: 6, arc: [-2, 2] });
  for (const [row, y] of spaced(0.12 * scale, height - 0.1 * scale, 0.225 * scale).entries()) {
    const radius = radiusAt(y);
    const step = (0.19 * scale) / (radius + 0.03);
    for (const angle of spaced(-1.45, 1.45, step).map((turn) => turn + ((row % 2) - 0.5) * step * 0.5)) {
      const position = vec(Math.sin(angle) * radius, y, Math.cos(angle) * radius);
      pate(builder, { position, rotation: [0, angle * 0.8, builder.random.jitter(0.12)], scale });
    }
  }
}

/** A stepped cone of skulls. */
export function skullPyramid(builder: MeshBuilder, position: Vector3, height: number, scale = 1): void {
  builder.at({ position }, () => skullStack(builder, height, (y) => (height - y) * 0.46, scale));
}
