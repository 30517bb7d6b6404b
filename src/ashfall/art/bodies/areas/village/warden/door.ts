// The shield was a cell's door, and still has its hinges, its grille and its ring. It faces +z.
import type { Vector3 } from 'three';
import { hoop } from '../../../../kit/chain.ts';
import { mix, vec } from '../../../../kit/curves.ts';
import { beam } from '../../../../kit/hewn.ts';
import { material } from '../../../../kit/material.ts';
import { polygon } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { BRASS } from '../../../armour/materials.ts';
import { stud } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { BLACK_IRON, DARKNESS, OAK, RUBBED_IRON } from './materials.ts';
import { DOOR } from './measures.ts';

const PAINT = material(0xf2b878, { roughness: 0.8, layer: 'plaster', tile: 0.4 });

const PLANKS = 6;
const THICKNESS = 0.08;
/** How far the arch falls from the middle to each side. */
const ARCH = 0.16;
const STRAPS = [-0.66, -0.24, 0.36];

const { halfWidth, halfHeight } = DOOR;

/** A point on the face, which is bowed so that even its edge has breadth, or `height` above it. */
const onFace = (x: number, y: number, height = 0): Vector3 => vec(x, y, 0.06 - x * x * 0.34 + height);

const topAt = (x: number): number => halfHeight - ARCH * (x / halfWidth) ** 2;

function planks(figure: Figure): void {
  const width = (halfWidth * 2) / PLANKS;
  for (let i = 0; i < PLANKS; i++) {
    const x = -halfWidth + (i + 0.5) * width;
    figure.at({ position: onFace(x, 0, -THICKNESS / 2), rotation: [0, x * 0.68] }, () => {
      const foot = vec(0, -halfHeight + figure.random.range(0, 0.05));
      beam(figure, foot, vec(0, topAt(x) - 0.02), OAK, { width: width * 0.96, depth: THICKNESS });
    });
  }
}

/** Flat iron through a line of points, nailed at each joint. It wraps the planks, and so shows from behind too. */
function strap(figure: Figure, points: Vector3[], width: number): void {
  const inside = points.map((point) => point.clone().setZ(point.z - THICKNESS / 2));
  points.forEach((point, i) => {
    if (i > 0) beam(figure, inside[i - 1], inside[i], BLACK_IRON, { width, depth: THICKNESS + 0.045, segments: 1 });
    stud(figure, point.clone().setZ(point.z + 0.018), vec(0, 0, 0.028), RUBBED_IRON);
  });
}

function bindings(figure: Figure): void {
  const across = [-1, -0.5, 0, 0.5, 1].map((share) => share * halfWidth);
  for (const y of STRAPS)
    strap(
      figure,
      across.map((x) => onFace(x * 0.94, y)),
      0.085,
    );
  strap(
    figure,
    across.map((x) => onFace(x, topAt(x) - 0.03)),
    0.07,
  );
  for (const x of [-halfWidth, halfWidth]) {
    strap(
      figure,
      [0, 0.5, 1].map((t) => onFace(x, mix(-halfHeight + 0.04, topAt(x), t))),
      0.06,
    );
    for (const y of STRAPS)
      rod(figure, onFace(x * 1.08, y - 0.07, -0.02), onFace(x * 1.08, y + 0.07, -0.02), RUBBED_IRON, {
        radius: 0.028,
        sides: 5,
        wear: 0.6,
      });
  }
  // The teeth on which it is grounded.
  for (const x of across)
    rod(figure, onFace(x * 0.9, -halfHeight + 0.14), onFace(x * 0.9, -halfHeight - 0.04, -0.03), RUBBED_IRON, {
      radius: [0.04, 0.004],
    });
}

function grille(figure: Figure): void {
  const corners = [
    [-0.15, 0.48],
    [0.15, 0.48],
    [0.15, 0.7],
    [-0.15, 0.7],
  ].map(([x, y]) => onFace(x, y, 0.022));
  polygon(figure, corners, DARKNESS);
  corners.forEach((corner, i) => {
    rod(figure, corner, corners[(i + 1) % corners.length], RUBBED_IRON, { radius: 0.017 });
  });
  for (const x of [-0.075, 0, 0.075])
    rod(figure, onFace(x, 0.48, 0.03), onFace(x, 0.7, 0.03), RUBBED_IRON, { radius: 0.011, sides: 3 });
}

/** The mine's mark: two hammers, crossed. */
function hammers(figure: Figure): void {
  const daub = (half: { x: number; y: number }, y: number) =>
    polygon(
      figure,
      [vec(-half.x, y - half.y), vec(half.x, y - half.y), vec(half.x, y + half.y), vec(-half.x, y + half.y)],
      PAINT,
    );
  for (const way of [1, -1]) {
    figure.at({ position: onFace(0, 0.04, 0.013 + way * 0.002), rotation: [0, 0, way * 0.75] }, () => {
      daub({ x: 0.024, y: 0.22 }, -0.04);
      daub({ x: 0.1, y: 0.048 }, 0.22);
    });
  }
}

/** What it is carried by, and the brace that a door has on its inner side. */
function inside(figure: Figure): void {
  const behind = (x: number, y: number) => onFace(x, y, -THICKNESS - 0.01);
  beam(figure, behind(-0.36, STRAPS[1]), behind(0.36, STRAPS[2]), OAK, { width: 0.11, depth: 0.06 });
  beam(figure, behind(0.36, STRAPS[0]), behind(-0.36, STRAPS[1]), OAK, { width: 0.11, depth: 0.06 });
  hoop(figure, behind(0, 0.2), RUBBED_IRON, { spokes: [vec(0, 0.15), vec(0, 0, 0.07)], radius: 0.02, segments: 6 });
}

export function door(figure: Figure): void {
  // Bound well clear of the body, so that it leaves no mark in the baked occlusion.
  figure.rig.add('shield', 'hips', vec(0, -0.1, 0.8));
  figure.on('shield', () => {
    planks(figure);
    figure.detail(() => {
      bindings(figure);
      grille(figure);
      hammers(figure);
      inside(figure);
      stud(figure, onFace(0, -0.36), vec(0, 0, 0.05), BRASS);
      hoop(figure, onFace(0, -0.45, 0.035), BRASS, {
        spokes: [vec(0.085), vec(0, 0.085)],
        radius: 0.016,
        segments: 10,
      });
    });
  });
}
