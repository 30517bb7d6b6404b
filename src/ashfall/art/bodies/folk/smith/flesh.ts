// `x` is 1 on the left and -1 on the right.
import type { Vector3 } from 'three';
import { smooth, vec } from '../../../kit/curves.ts';
import { blend } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import type { Figure } from '../../figure.ts';
import { type Rig, SIDES } from '../../rig.ts';
import { hide } from '../../sculpting/hide.ts';
import { Sculpt } from '../../sculpting/sculpt.ts';
import { SCAR, SHIRT, SKIN, SOOT } from './materials.ts';

const WEIGHT_FALLOFF = 40;
const CREASED = { blend: 0.02 };
const MELTED = { blend: 0.06 };
/** Metres from his middle at which the shirt ends, and the soot begins. */
const ARMHOLE = 0.29;
const WRIST = 0.62;

function trunk(sculpt: Sculpt): void {
  sculpt.bone = 'hips';
  sculpt.blob(vec(0, 0.96, 0), vec(0.25, 0.14, 0.2), MELTED);
  sculpt.bone = 'spine';
  sculpt.blob(vec(0, 1.12, 0.04), vec(0.27, 0.2, 0.24), MELTED);
  sculpt.bone = 'chest';
  sculpt.blob(vec(0, 1.37, 0), vec(0.28, 0.21, 0.21), MELTED);
  sculpt.blob(vec(0, 1.48, -0.07), vec(0.23, 0.15, 0.16), MELTED);
  for (const { x } of SIDES) sculpt.limb(vec(x * 0.04, 1.6, -0.02), vec(x * 0.24, 1.53, -0.02), [0.075, 0.06], MELTED);
}

function arm(sculpt: Sculpt, rig: Rig, { side, x }: (typeof SIDES)[number]): void {
  const upper = sculpt.on(rig, `upperArm${side}`);
  sculpt.limb(upper(0, 0), upper(0, -0.31), [0.08, 0.064], CREASED);
  sculpt.limb(upper(x * 0.01, -0.01), upper(x * 0.03, -0.12), [0.115, 0.065], CREASED);
  sculpt.limb(upper(0, -0.18, 0.035), upper(0, -0.26, 0.02), [0.078, 0.052], CREASED);
  sculpt.limb(upper(0, -0.15, -0.04), upper(0, -0.27, -0.02), [0.075, 0.045], CREASED);
  const forearm = sculpt.on(rig, `forearm${side}`);
  sculpt.limb(forearm(0, -0.08), forearm(0, -0.29), [0.085, 0.048], CREASED);
  const hand = sculpt.on(rig, `hand${side}`);
  sculpt.blob(hand(0, -0.07), vec(0.062, 0.068, 0.066), CREASED);
  sculpt.limb(hand(-x * 0.02, -0.02, 0.04), hand(-x * 0.03, -0.09, 0.065), [0.028, 0.02], CREASED);
}

function paint({ x, y, z }: Vector3) {
  const mottling = noise(x * 11 + z * 9, y * 10);
  const out = Math.abs(x);
  const burnt = blend(SKIN, SCAR, smooth(0.5, 0.62, noise(x * 8, y * 8 + z * 6, 3)));
  const sooty = blend(burnt, SOOT, smooth(WRIST - 0.1, WRIST + 0.15, out + mottling * 0.1) * 0.6);
  const clothed = smooth(ARMHOLE + 0.02, ARMHOLE - 0.02, out - Math.max(0, 1.3 - y));
  return { material: blend(sooty, SHIRT, clothed), shade: 0.7 + mottling * 0.5 };
}

/** A barrel in a sleeveless shirt, and arms that fifty years of sparks have marked. */
export async function flesh(figure: Figure): Promise<void> {
  const sculpt = new Sculpt(WEIGHT_FALLOFF);
  trunk(sculpt);
  for (const side of SIDES) arm(sculpt, figure.rig, side);
  await hide(figure, sculpt, { cell: 0.016, triangles: 2400, paint });
}
