// Measures are those of a real skull, about its centre and facing +z.
import type { Vector3 } from 'three';
import { mix, saturate, vec } from '../../../../kit/curves.ts';
import { SIDES } from '../../../rig.ts';
import type { Sculpt } from '../../../sculpting/sculpt.ts';

/** Larger than life, so that the face reads on a phone. */
export const SKULL_SCALE = 1.2;

export const EYE = { x: 0.031, y: -0.004 };

/** A skull whose jaw hangs open. */
export function skull(sculpt: Sculpt, centre: Vector3): void {
  const size = (x: number, y: number, z: number) => vec(x, y, z).multiplyScalar(SKULL_SCALE);
  const at = (x: number, y: number, z: number) => size(x, y, z).add(centre);
  sculpt.blob(at(0, 0.03, -0.012), size(0.072, 0.074, 0.092), { blend: 0.012 });
  sculpt.blob(at(0, -0.045, 0.048), size(0.036, 0.045, 0.042), { blend: 0.03 });
  for (const { x } of SIDES) {
    // Brow, cheek, socket, and the two runs of the jaw.
    sculpt.limb(at(x * 0.012, 0.022, 0.076), at(x * 0.052, 0.022, 0.058), [0.014, 0.013], { blend: 0.018 });
    sculpt.limb(at(x * 0.048, -0.03, 0.058), at(x * 0.062, -0.022, 0), [0.019, 0.011], { blend: 0.018 });
    sculpt.blob(at(x * EYE.x, EYE.y, 0.074), size(0.022, 0.02, 0.036), { blend: 0.008, carve: true });
    sculpt.limb(at(x * 0.05, -0.03, -0.01), at(x * 0.044, -0.1, -0.005), [0.014, 0.014], { blend: 0.012 });
    sculpt.limb(at(x * 0.044, -0.1, -0.005), at(x * 0.014, -0.165, 0.06), [0.014, 0.017], { blend: 0.014 });
  }
  sculpt.limb(at(0, -0.025, 0.088), at(0, -0.044, 0.084), [0.007, 0.017], { blend: 0.006, carve: true });
}

/** Nearly 0 in the eye and nose holes, and 1 elsewhere. */
export function skullShade(point: Vector3, centre: Vector3): number {
  const { x, y, z } = point.clone().sub(centre).divideScalar(SKULL_SCALE);
  const toEye = Math.hypot(Math.abs(x) - EYE.x, y - EYE.y, (z - 0.05) * 0.6) - 0.017;
  const toNose = Math.hypot(x, (y + 0.04) * 0.7, (z - 0.075) * 0.6) - 0.008;
  return mix(0.03, 1, saturate(Math.min(toEye, toNose) / 0.011));
}
