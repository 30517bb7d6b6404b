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
import { ASH, FELT, HAIR, LEATHER, RAW, SKIN } from './materials.ts';

const SOFT = { blend: 0.018 };
/** The end of his nose, in the body's frame. */
const NOSE = vec(0, 1.77, 0.215);
const LOCKS = 13;
/** From the edge of the brim to the top of the crown. */
const HAT: Ring[] = [
  [-0.02, 0.24, 0.26],
  [0.005, 0.17, 0.19],
  [0.02, 0.102, 0.118],
  [0.09, 0.092, 0.105],
  [0.17, 0.074, 0.086, -0.012],
  [0.175, 0.002, 0.002, -0.015],
];

/** All nose, chin and ears. */
function skull(figure: Figure): Sculpt {
  const sculpt = new Sculpt();
  const at = sculpt.on(figure.rig, 'head');
  sculpt.limb(at(0, -0.08), at(0, 0.07, 0.03), [0.05, 0.048], SOFT);
  sculpt.blob(at(0, 0.15, 0.045), vec(0.085, 0.1, 0.11), SOFT);
  sculpt.limb(at(0, 0.08, 0.08), at(0, 0.005, 0.16), [0.06, 0.026], SOFT);
  sculpt.limb(at(0, 0.15, 0.15), at(0, 0.092, 0.205), [0.013, 0.02], { blend: 0.012 });
  sculpt.blob(at(0, 0.052, 0.172), vec(0.04, 0.007, 0.028), { blend: 0.008, carve: true });
  for (const { x } of SIDES) {
    sculpt.blob(at(x * 0.056, 0.108, 0.118), vec(0.024, 0.02, 0.028), SOFT);
    sculpt.blob(at(x * 0.096, 0.125, 0.03), vec(0.016, 0.042, 0.024), { blend: 0.008 });
    sculpt.blob(at(x * 0.04, 0.142, 0.156), vec(0.025, 0.016, 0.022), { blend: 0.012, carve: true });
  }
  return sculpt;
}

function paint(point: Vector3) {
  const mottling = noise(point.x * 30 + point.z * 20, point.y * 30);
  return { material: blend(SKIN, RAW, smooth(0.06, 0.01, point.distanceTo(NOSE))), shade: 0.85 + mottling * 0.35 };
}

function hair(figure: Figure): void {
  const lock = (points: Vector3[], radius: number) =>
    tube(figure, spline(points), vary(HAIR, figure.random, 0.25), {
      radius: [radius, radius, 0.002],
      segments: 4,
      sides: 4,
    });
  for (let i = 0; i < LOCKS; i++) {
    const angle = mix(1.75, 4.53, i / (LOCKS - 1));
    const ring = (radius: number, y: number) => vec(Math.sin(angle) * radius, y, Math.cos(angle) * radius * 1.2 + 0.03);
    lock([ring(0.08, 0.2), ring(0.1, 0.1), ring(0.115, figure.random.range(-0.06, 0.02))], 0.019);
  }
  for (const { x } of SIDES) {
    lock([vec(x * 0.014, 0.165, 0.152), vec(x * 0.05, 0.176, 0.148), vec(x * 0.1, 0.15, 0.13)], 0.012);
    lock([vec(x * 0.078, 0.14, 0.075), vec(x * 0.078, 0.07, 0.095), vec(x * 0.07, 0, 0.11)], 0.018);
    rock(figure, vec(x * 0.039, 0.141, 0.135), LEATHER, { size: vec(0.013, 0.009, 0.009), columns: 4, rows: 2 });
  }
}

function hat(figure: Figure): void {
  const slouch = (angle: number, v: number) =>
    (Math.sin(angle * 3 + 1) * 0.022 + Math.cos(angle) * 0.03) * smooth(0.4, 0, v);
  const dusted = (u: number, v: number) => blend(FELT, ASH, smooth(0.35, 0.75, noise(u * 9, v * 5, 4)) * 0.7);
  figure.at({ position: vec(0, 0.195, 0.035), rotation: [-0.06, 0, 0.08] }, () =>
    loft(figure, HAT, FELT, { columns: 18, rows: 10, lift: slouch, stain: dusted }),
  );
}

export async function head(figure: Figure): Promise<void> {
  await hide(figure, skull(figure), { cell: 0.006, triangles: 1000, paint });
  figure.on('head', () => {
    hat(figure);
    figure.detail(() => hair(figure));
  });
}
