// In the frame of the whole body.
import type { Vector3 } from 'three';
import { vec } from '../../../../kit/curves.ts';
import { SIDES } from '../../../rig.ts';
import { Sculpt } from '../../../sculpting/sculpt.ts';
import { FORELEG, HIND_LEG, mirrored } from './skeleton.ts';

/** Its masses are large, so each bone's hold fades slowly. */
const FALLOFF = 26;
/** Metres between the places at which a ray looks for the hide. */
const PROBE = 0.006;

/** The left one. */
export const EYE = vec(0.142, 0.885, 0.645);

/** All its weight is in front: a hump over the shoulders, and a back that falls away to narrow hams. */
function trunk(sculpt: Sculpt): void {
  sculpt.bone = 'hips';
  sculpt.blob(vec(0, 0.8, -0.62), vec(0.23, 0.25, 0.28), { blend: 0.06 });
  sculpt.bone = 'spine';
  sculpt.blob(vec(0, 0.82, -0.3), vec(0.28, 0.33, 0.34), { blend: 0.1 });
  sculpt.bone = 'chest';
  sculpt.blob(vec(0, 0.82, 0.06), vec(0.32, 0.41, 0.36), { blend: 0.1 });
  sculpt.blob(vec(0, 1.1, 0.08), vec(0.17, 0.2, 0.3), { blend: 0.1 });
}

/** A wedge, with no neck to speak of. */
function head(sculpt: Sculpt): void {
  sculpt.bone = 'head';
  sculpt.limb(vec(0, 0.92, 0.38), vec(0, 0.79, 0.65), [0.24, 0.145], { blend: 0.06 });
  sculpt.limb(vec(0, 0.77, 0.68), vec(0, 0.67, 0.95), [0.118, 0.08], { blend: 0.04 });
  for (const { x } of SIDES) {
    // Jowl, brow, the lip that the tusk lifts, and socket.
    sculpt.blob(vec(x * 0.13, 0.72, 0.44), vec(0.14, 0.2, 0.17), { blend: 0.04 });
    sculpt.limb(vec(x * 0.09, 0.89, 0.71), vec(x * 0.15, 0.96, 0.58), [0.025, 0.04], { blend: 0.025 });
    sculpt.blob(vec(x * 0.08, 0.68, 0.81), vec(0.055, 0.05, 0.07), { blend: 0.025 });
    sculpt.blob(mirrored(EYE, x).add(vec(x * 0.02)), vec(0.035, 0.028, 0.045), { blend: 0.012, carve: true });
  }
}

function legs(sculpt: Sculpt, { side, x }: (typeof SIDES)[number]): void {
  const [shoulder, elbow, knee, foreHoof] = FORELEG.map((joint) => mirrored(joint, x));
  const [hip, stifle, hock, hindHoof] = HIND_LEG.map((joint) => mirrored(joint, x));
  const segment = (bone: string, from: Vector3, to: Vector3, radii: [number, number]) => {
    sculpt.bone = bone + side;
    sculpt.limb(from, to, radii, { blend: radii[0] * 0.25 });
  };
  segment('upperArm', shoulder.add(vec(0, -0.03, -0.05)), elbow.clone().add(vec(x * 0.02, 0.04, 0.04)), [0.18, 0.12]);
  segment('forearm', elbow, knee, [0.11, 0.054]);
  segment('hand', knee, fetlock(foreHoof), [0.056, 0.046]);
  segment('thigh', hip.add(vec(-x * 0.04, 0, -0.02)), stifle, [0.19, 0.1]);
  segment('shin', stifle.clone().add(vec(0, 0.03, -0.06)), hock, [0.115, 0.048]);
  segment('foot', hock, fetlock(hindHoof), [0.052, 0.044]);
}

/** The joint over a hoof's point. */
export const fetlock = (hoof: Vector3): Vector3 => hoof.clone().add(vec(0, 0.1, -0.09));

export function sculptAnatomy(): Sculpt {
  const sculpt = new Sculpt(FALLOFF);
  trunk(sculpt);
  for (const side of SIDES) legs(sculpt, side);
  head(sculpt);
  return sculpt;
}

/** The place on the hide at some z, `around` radians from the spine towards the left flank, and the way out there. */
export function onHide(sculpt: Sculpt, z: number, around: number): { place: Vector3; out: Vector3 } {
  const out = vec(Math.sin(around), Math.cos(around));
  const place = vec(0, 0.8, z);
  while (sculpt.field(place.x, place.y, place.z) < 0) place.addScaledVector(out, PROBE);
  return { place, out };
}
