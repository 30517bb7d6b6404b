import type { Vector3 } from 'three';
import { mix, smooth, spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { blend, vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { hide } from '../../sculpting/hide.ts';
import { Sculpt } from '../../sculpting/sculpt.ts';
import { HAIR, SCAR, SKIN, STRAP } from './materials.ts';

const SOFT = { blend: 0.02 };
/** The middle of the old burn over his left temple, in the body's frame. */
const BURN = vec(0.08, 1.82, 0.1);
const BEARD: Ring[] = [
  [0.075, 0.1, 0.085, 0.07],
  [0, 0.125, 0.1, 0.11],
  [-0.1, 0.115, 0.07, 0.18],
  [-0.2, 0.07, 0.045, 0.225],
  [-0.29, 0.005, 0.005, 0.245],
];
const LOCKS = 11;

function skull(figure: Figure): Sculpt {
  const sculpt = new Sculpt();
  const at = sculpt.on(figure.rig, 'head');
  sculpt.limb(at(0, -0.05), at(0, 0.06, 0.02), [0.088, 0.085], SOFT);
  sculpt.blob(at(0, 0.15, 0.035), vec(0.103, 0.112, 0.122), SOFT);
  sculpt.limb(at(0, 0.14, 0.15), at(0, 0.095, 0.175), [0.014, 0.026], SOFT);
  for (const { x } of SIDES) {
    sculpt.blob(at(x * 0.055, 0.095, 0.11), vec(0.04, 0.034, 0.04), SOFT);
    sculpt.blob(at(x * 0.107, 0.12, 0.02), vec(0.014, 0.034, 0.022), { blend: 0.008 });
    sculpt.blob(at(x * 0.045, 0.137, 0.158), vec(0.026, 0.016, 0.022), { blend: 0.012, carve: true });
  }
  return sculpt;
}

function paint(point: Vector3) {
  const mottling = noise(point.x * 30 + point.z * 20, point.y * 30);
  const burnt = smooth(0.1, 0.07, point.distanceTo(BURN) + mottling * 0.03);
  return { material: blend(SKIN, SCAR, burnt), shade: 0.9 + mottling * 0.3 };
}

function lock(figure: Figure, points: Vector3[], radius: number): void {
  const taper = { radius: [radius * 0.7, radius, radius * 0.1], segments: 4, sides: 4 };
  tube(figure, spline(points), vary(HAIR, figure.random, 0.25), taper);
}

function whiskers(figure: Figure): void {
  for (let i = 0; i < LOCKS; i++) {
    const angle = mix(-1.5, 1.5, i / (LOCKS - 1));
    const [x, z] = [Math.sin(angle), Math.cos(angle)];
    const end = vec(x * 0.08, -0.14 - z * figure.random.range(0.08, 0.19), 0.2 + z * 0.07);
    lock(figure, [vec(x * 0.095, 0.09 - z * 0.06, 0.06 + z * 0.1), vec(x * 0.125, -0.04, 0.13 + z * 0.1), end], 0.026);
  }
  for (const { x } of SIDES) {
    lock(figure, [vec(x * 0.005, 0.072, 0.175), vec(x * 0.055, 0.05, 0.19), vec(x * 0.095, -0.03, 0.2)], 0.02);
    lock(figure, [vec(x * 0.015, 0.158, 0.155), vec(x * 0.055, 0.168, 0.148), vec(x * 0.1, 0.15, 0.12)], 0.014);
    rock(figure, vec(x * 0.044, 0.136, 0.136), STRAP, { size: vec(0.014, 0.009, 0.009), columns: 4, rows: 2 });
  }
}

/** Bald on top, with a fringe behind the ears and a beard that spreads over his apron. */
export async function head(figure: Figure): Promise<void> {
  await hide(figure, skull(figure), { cell: 0.007, triangles: 1100, paint });
  figure.on('head', () => {
    const combed = (angle: number) => Math.abs(Math.sin(angle * 5)) * 0.12;
    const fringe: Ring[] = [
      [0.17, 0.098, 0.115, 0.03],
      [0.1, 0.112, 0.125, 0.02],
      [0.01, 0.105, 0.12, 0],
    ];
    loft(figure, BEARD, HAIR, { columns: 14, rows: 5, swell: combed });
    loft(figure, fringe, HAIR, { arc: [1.75, 4.53], columns: 12, swell: combed });
    figure.detail(() => whiskers(figure));
  });
}
