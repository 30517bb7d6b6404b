// In the frame of the head. It is meshed apart from the body, which would leave it too few triangles for a face.
import type { Vector3 } from 'three';
import { mix, smooth, vec } from '../../../../kit/curves.ts';
import { type Rig, SIDES } from '../../../rig.ts';
import { Sculpt } from '../../../sculpting/sculpt.ts';

/** The left one. */
export const EYE = vec(0.056, 0.088, 0.278);
const NOSE = vec(0, 0.066, 0.345);

/** Long and bald, with the skin shrunk on to it. The jaw is a part of its own. */
export function sculptSkull(rig: Rig): Sculpt {
  const sculpt = new Sculpt();
  const at = sculpt.on(rig, 'head');
  sculpt.blob(at(0, 0.122, 0.165), vec(0.086, 0.088, 0.14), { blend: 0.015 });
  sculpt.blob(at(0, 0.04, 0.295), vec(0.052, 0.044, 0.062), { blend: 0.025 });
  for (const { x } of SIDES) {
    // Brow, cheek, temple and socket.
    sculpt.limb(at(x * 0.012, 0.112, 0.32), at(x * 0.072, 0.138, 0.258), [0.019, 0.018], { blend: 0.014 });
    sculpt.limb(at(x * 0.066, 0.042, 0.272), at(x * 0.084, 0.064, 0.14), [0.022, 0.013], { blend: 0.01 });
    sculpt.blob(at(x * 0.112, 0.112, 0.19), vec(0.04, 0.034, 0.046), { blend: 0.014, carve: true });
    sculpt.blob(at(x * (EYE.x + 0.012), EYE.y, EYE.z), vec(0.04, 0.028, 0.036), { blend: 0.006, carve: true });
  }
  sculpt.blob(at(NOSE.x, NOSE.y + 0.006, NOSE.z), vec(0.022, 0.026, 0.034), { blend: 0.006, carve: true });
  return sculpt;
}

/** Nearly 0 in the eye and nose holes, and 1 elsewhere. */
export function skullShade(point: Vector3): number {
  const folded = point.clone().setX(Math.abs(point.x));
  return mix(0.02, 1, smooth(0.033, 0.044, Math.min(folded.distanceTo(EYE), folded.distanceTo(NOSE))));
}
