// `x` is 1 on the left and -1 on the right.
import type { Vector3 } from 'three';
import { bell, smooth, vec } from '../../../../kit/curves.ts';
import { blend, material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { type Rig, SIDES } from '../../../rig.ts';
import { hide } from '../../../sculpting/hide.ts';
import { Sculpt } from '../../../sculpting/sculpt.ts';
import { marks } from './marks.ts';

const SKIN = material(0x8c7a70, { roughness: 0.4, layer: 'metal', tile: 1.1 });
const BRUISE = material(0x3d2a2c, { roughness: 0.4, layer: 'metal', tile: 1.1 });
const SOOT = material(0x2e2a27, { roughness: 0.7, layer: 'metal', tile: 1.1 });

/** Where the bell's lip strikes its back. */
const SORE = vec(0, 1.9, -0.36);
/** Joints so thick must bend over a long stretch, or they pinch. */
const WEIGHT_FALLOFF = 26;
/** Muscles meet in a crease, and masses melt together. */
const CREASED = { blend: 0.022 };
const MELTED = { blend: 0.08 };

function trunk(sculpt: Sculpt): void {
  sculpt.bone = 'hips';
  sculpt.blob(vec(0, 1.36, 0), vec(0.28, 0.18, 0.24), MELTED);
  sculpt.bone = 'spine';
  sculpt.blob(vec(0, 1.58, 0.07), vec(0.32, 0.27, 0.31), MELTED);
  sculpt.bone = 'chest';
  sculpt.blob(vec(0, 1.98, -0.01), vec(0.37, 0.33, 0.29), MELTED);
  sculpt.blob(vec(0, 2.14, -0.15), vec(0.31, 0.26, 0.24), MELTED);
  for (const { x } of SIDES) {
    sculpt.blob(vec(x * 0.17, 2.07, 0.17), vec(0.2, 0.15, 0.115), CREASED);
    sculpt.limb(vec(x * 0.06, 2.36, -0.04), vec(x * 0.36, 2.27, -0.03), [0.11, 0.09], MELTED);
    sculpt.limb(vec(x * 0.27, 2.06, -0.16), vec(x * 0.14, 1.68, -0.14), [0.16, 0.09], CREASED);
    for (let i = 0; i < 3; i++) {
      const y = 1.92 - i * 0.08;
      sculpt.limb(vec(x * 0.335, y + 0.05, -0.03), vec(x * 0.27, y - 0.04, 0.17), [0.04, 0.034], CREASED);
    }
  }
  for (let i = 0; i < 7; i++) {
    sculpt.bone = i < 2 ? 'spine' : 'chest';
    sculpt.blob(vec(0, 1.56 + i * 0.1, -0.23 - bell(i - 5.5, 3) * 0.11), vec(0.04, 0.036, 0.045), CREASED);
  }
}

function arm(sculpt: Sculpt, rig: Rig, { side, x }: (typeof SIDES)[number]): void {
  const upper = sculpt.on(rig, `upperArm${side}`);
  sculpt.limb(upper(0, 0), upper(0, -0.5), [0.11, 0.09], MELTED);
  sculpt.limb(upper(x * 0.02, -0.01), upper(x * 0.05, -0.2), [0.18, 0.085], CREASED);
  sculpt.limb(upper(0, -0.3, 0.065), upper(0, -0.42, 0.04), [0.115, 0.075], CREASED);
  sculpt.limb(upper(x * 0.01, -0.24, -0.075), upper(0, -0.43, -0.04), [0.115, 0.06], CREASED);
  const forearm = sculpt.on(rig, `forearm${side}`);
  sculpt.blob(forearm(0, 0, -0.035), vec(0.085, 0.085, 0.085), CREASED);
  sculpt.limb(forearm(0, -0.15, -0.015), forearm(0, -0.49), [0.125, 0.068], { blend: 0.04 });
  sculpt.limb(forearm(x * 0.04, -0.07, 0.06), forearm(x * 0.02, -0.36, 0.03), [0.085, 0.045], CREASED);
  const hand = sculpt.on(rig, `hand${side}`);
  for (const z of [-0.04, 0.04]) sculpt.limb(hand(0, -0.02, z / 2), hand(x * 0.03, -0.11, z), [0.058, 0.056], CREASED);
  sculpt.limb(hand(-x * 0.02, -0.03, 0.06), hand(-x * 0.05, -0.13, 0.09), [0.042, 0.028], CREASED);
}

function paint(point: Vector3) {
  const { x, y, z } = point;
  const mottling = noise(x * 7 + z * 6, y * 6);
  const bruised = blend(SKIN, BRUISE, smooth(0.42, 0.1, point.distanceTo(SORE) + mottling * 0.1));
  const material = blend(bruised, SOOT, smooth(0.8, 1.3, Math.abs(x) + mottling * 0.2) * 0.7);
  return { material, shade: 0.5 + mottling * 0.7 };
}

function fingers(figure: Figure, x: number): void {
  for (let i = 0; i < 4; i++) {
    const finger = (t: number) =>
      vec(x * Math.cos(t * 3.8) * 0.062, -0.12 - Math.sin(t * 3.8) * 0.066, -0.072 + i * 0.048);
    tube(figure, finger, blend(SKIN, SOOT, 0.6), { radius: [0.032, 0.028, 0.02], segments: 3, sides: 4 });
  }
}

/** Bare from the belt up, and all shoulders. */
export async function flesh(figure: Figure): Promise<void> {
  const sculpt = new Sculpt(WEIGHT_FALLOFF);
  trunk(sculpt);
  for (const side of SIDES) arm(sculpt, figure.rig, side);
  await hide(figure, sculpt, { cell: 0.018, triangles: 2300, paint });
  marks(figure, sculpt);
  for (const { side, x } of SIDES) figure.on(`hand${side}`, () => figure.detail(() => fingers(figure, x)));
}
