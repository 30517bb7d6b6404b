// A mason's idea of a beast: a barrel of a chest, a waist pinched to nothing, and every muscle cut too deep.
import { vec } from '../../../../kit/curves.ts';
import { type Rig, SIDES } from '../../../rig.ts';
import { Sculpt } from '../../../sculpting/sculpt.ts';

const CUT = { blend: 0.015 };
const SOFT = { blend: 0.04 };

function trunk(sculpt: Sculpt, rig: Rig): void {
  const hips = sculpt.on(rig, 'hips');
  sculpt.blob(hips(0, 0, -0.02), vec(0.17, 0.15, 0.15), SOFT);
  const spine = sculpt.on(rig, 'spine');
  sculpt.limb(spine(0, -0.04, -0.02), spine(0, 0.16, -0.01), [0.115, 0.16], SOFT);
  const chest = sculpt.on(rig, 'chest');
  sculpt.blob(chest(0, 0.14, 0.01), vec(0.25, 0.24, 0.22), SOFT);
  sculpt.limb(chest(0, 0.24, -0.05), chest(0, 0.37, 0), [0.15, 0.11], SOFT);
  for (const { x } of SIDES) {
    sculpt.blob(chest(x * 0.11, 0.19, 0.16), vec(0.125, 0.11, 0.09), CUT);
    sculpt.blob(chest(x * 0.13, 0.2, -0.15), vec(0.1, 0.15, 0.09), CUT);
    for (const y of [0.08, 0, -0.08])
      sculpt.limb(
        chest(x * (0.2 + y * 0.4), y + 0.04, -0.06),
        chest(x * 0.1, y - 0.03, 0.16 + y * 0.3),
        [0.034, 0.03],
        CUT,
      );
  }
}

function arm(sculpt: Sculpt, rig: Rig, side: string): void {
  const upper = sculpt.on(rig, `upperArm${side}`);
  sculpt.limb(upper(0, 0), upper(0, -0.11), [0.135, 0.1], CUT);
  sculpt.limb(upper(0, -0.1), upper(0, -0.45), [0.08, 0.058], CUT);
  sculpt.blob(upper(0, -0.27, 0.035), vec(0.075, 0.12, 0.08), CUT);
  const forearm = sculpt.on(rig, `forearm${side}`);
  sculpt.limb(forearm(0, 0), forearm(0, 0.08, -0.15), [0.062, 0.012], CUT);
  sculpt.limb(forearm(0, -0.1), forearm(0, -0.45), [0.092, 0.052], SOFT);
  const hand = sculpt.on(rig, `hand${side}`);
  sculpt.blob(hand(0, -0.06), vec(0.08, 0.085, 0.07), CUT);
}

function leg(sculpt: Sculpt, rig: Rig, side: string, x: number): void {
  const thigh = sculpt.on(rig, `thigh${side}`);
  sculpt.limb(thigh(x * 0.05, -0.07), thigh(x * 0.01, -0.42), [0.14, 0.075], CUT);
  sculpt.blob(thigh(x * 0.05, -0.22, 0.05), vec(0.09, 0.17, 0.11), CUT);
  const shin = sculpt.on(rig, `shin${side}`);
  sculpt.limb(shin(0, 0), shin(0, 0.08, 0.13), [0.075, 0.014], CUT);
  sculpt.limb(shin(0, -0.03), shin(0, -0.43), [0.065, 0.045], CUT);
  sculpt.blob(shin(0, -0.15, -0.04), vec(0.07, 0.12, 0.075), CUT);
  const foot = sculpt.on(rig, `foot${side}`);
  sculpt.limb(foot(0, 0), foot(0, 0.01, -0.14), [0.052, 0.014], CUT);
  for (const toe of [-1, 0, 1]) sculpt.limb(foot(0, -0.01), foot(toe * 0.06, -0.04, 0.18), [0.05, 0.044], CUT);
}

export function sculptAnatomy(rig: Rig): Sculpt {
  const sculpt = new Sculpt();
  trunk(sculpt, rig);
  for (const { side, x } of SIDES) {
    arm(sculpt, rig, side);
    leg(sculpt, rig, side, x);
  }
  return sculpt;
}
