import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { vary } from '../../../kit/material.ts';
import { textureShift } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { SIDES, spread } from '../../parts/joinery.ts';
import { BONE, GRAVE_DIRT, SOCKET } from '../materials.ts';

/** From the teeth to the crown: height, half-width, reach to the front, and shade. */
const PROFILE = [
  [-0.098, 0.034, 0.074, 0.9],
  [-0.058, 0.042, 0.078, 0.6],
  [-0.034, 0.071, 0.068, 0.9],
  [0.028, 0.074, 0.08, 1],
  [0.074, 0.06, 0.058, 1],
  [0.1, 0.012, 0.004, 1],
];
/** The back of a skull is never seen. */
const BEARINGS = spread(-2, 2, 7);
const CRANIUM = PROFILE.flatMap(([y, half, reach, shade]) =>
  BEARINGS.map((angle) => {
    const point = vec(Math.sin(angle) * half, y, Math.cos(angle) * reach);
    return { point, normal: point.clone().setY(y * 0.9), shade: shade * (0.75 + Math.cos(angle) * 0.25) };
  }),
);
/** At twenty pixels, flat black holes read better than carved ones. */
const HOLES = [
  ...SIDES.map((side) =>
    [vec(0.011, -0.014), vec(0.034, -0.026), vec(0.054, -0.01), vec(0.048, 0.015), vec(0.014, 0.011)].map(({ x, y }) =>
      vec(side * x, y, 0.086 - x * 0.42),
    ),
  ),
  [vec(-0.012, -0.054, 0.081), vec(0.012, -0.054, 0.081), vec(0, -0.02, 0.079)],
];
const FORWARD = vec(0, 0, 1);

/** It looks along +z, give or take `askew` radians. */
export function skull(builder: MeshBuilder, position: Vector3, askew: number): void {
  const { random } = builder;
  const material = vary(BONE, random, 0.35);
  const shift = textureShift(builder);
  const rotation = [random.jitter(askew * 0.5) - 0.1, random.jitter(askew), random.jitter(askew * 0.6)] as const;
  builder.at({ position, rotation, scale: random.range(1.05, 1.35) }, () => {
    const row = BEARINGS.length;
    for (const [i, { point, normal, shade }] of CRANIUM.entries()) {
      const at = builder.vertex(point, normal, material, { u: point.x + shift, v: point.y + shift, shade });
      if (i > row && i % row > 0) builder.quad(at - row - 1, at - row, at, at - 1);
    }
    for (const hole of HOLES) {
      const corners = hole.map((point) => builder.vertex(point, FORWARD, SOCKET, { u: 0, v: 0 }));
      for (let i = 2; i < corners.length; i++) builder.triangle(corners[0], corners[i - 1], corners[i]);
    }
  });
}

export function femur(builder: MeshBuilder, middle: Vector3, heading: Vector3): void {
  const along = heading.clone().setLength(0.5);
  const radius = [0.008, 0.038, 0.017, 0.017, 0.036, 0.008];
  const stops = [0, 0.07, 0.25, 0.75, 0.93, 1];
  const path = (t: number) => {
    const i = Math.min(4, Math.floor(t * 5));
    return middle.clone().addScaledVector(along, stops[i] + (stops[i + 1] - stops[i]) * (t * 5 - i) - 0.5);
  };
  tube(builder, path, vary(BONE, builder.random), { radius, segments: 5, sides: 3 });
}

/** A mound of skulls and long bones, `radius` to either side and half as high. */
export function boneHeap(builder: MeshBuilder, foot: Vector3, radius: number): void {
  const { random } = builder;
  rock(builder, foot, GRAVE_DIRT, { size: vec(radius, radius * 0.5, radius * 0.7), round: 1, columns: 8 });
  for (let i = 0; i < radius * radius * 95; i++) {
    const bearing = random.range(-1.9, 1.9);
    const rise = Math.asin(random.range());
    const place = vec(
      Math.sin(bearing) * Math.cos(rise) * 1.1,
      Math.sin(rise) * 0.52,
      Math.cos(bearing) * Math.cos(rise) * 0.8,
    );
    place.multiplyScalar(radius).add(foot).y += 0.07;
    if (i % 3) skull(builder, place, 0.8);
    else femur(builder, place, vec(random.jitter(1), random.jitter(0.45), random.jitter(0.6)));
  }
}
