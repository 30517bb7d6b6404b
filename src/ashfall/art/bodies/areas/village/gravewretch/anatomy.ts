// In a trunk bone's frame, +y runs towards the head and +z towards the belly.
import { mix, vec } from '../../../../kit/curves.ts';
import { type Rig, SIDES } from '../../../rig.ts';
import { Sculpt } from '../../../sculpting/sculpt.ts';

type Side = (typeof SIDES)[number];

/** Where each rib leaves the spine along the chest, and the radius of its hoop. */
const RIBS = [
  [0.17, 0.125],
  [0.1, 0.145],
  [0.03, 0.152],
  [-0.04, 0.142],
  [-0.11, 0.12],
];
const RIB_STROKES = 5;

function trunk(sculpt: Sculpt, rig: Rig): void {
  const hips = sculpt.on(rig, 'hips');
  sculpt.limb(hips(0, -0.02, -0.01), hips(0, 0.14, -0.04), [0.085, 0.06], { blend: 0.03 });
  for (const { x } of SIDES)
    sculpt.limb(hips(x * 0.06, -0.04, -0.06), hips(x * 0.115, 0.1, -0.04), [0.03, 0.026], { blend: 0.025 });
  const spine = sculpt.on(rig, 'spine');
  sculpt.limb(spine(0, 0, -0.05), spine(0, 0.18, -0.06), [0.06, 0.085], { blend: 0.04 });
  const chest = sculpt.on(rig, 'chest');
  sculpt.limb(chest(0, 0.02, 0.01), chest(0, 0.15, 0.01), [0.132, 0.115], { blend: 0.04 });
  sculpt.limb(chest(0, -0.03, -0.1), chest(0, 0.3, -0.04), [0.05, 0.055], { blend: 0.03 });
  for (const { x } of SIDES) {
    // The shoulder blades stand proud, like a stalking cat's.
    sculpt.limb(chest(x * 0.14, 0.23, -0.02), chest(x * 0.075, 0.17, -0.15), [0.045, 0.02], { blend: 0.025 });
    for (const [along, radius] of RIBS) {
      const rib = (t: number) => {
        const angle = mix(Math.PI - 0.5, 0.35, t);
        return chest(x * Math.sin(angle) * radius * 0.92, along - t * 0.07, 0.02 + Math.cos(angle) * radius * 1.08);
      };
      for (let i = 0; i < RIB_STROKES; i++)
        sculpt.limb(rib(i / RIB_STROKES), rib((i + 1) / RIB_STROKES), [0.017, 0.017], { blend: 0.01 });
    }
  }
}

function neck(sculpt: Sculpt, rig: Rig): void {
  const at = sculpt.on(rig, 'head');
  sculpt.limb(at(0, 0.02, -0.02), at(0, 0.06, 0.13), [0.054, 0.046], { blend: 0.03 });
}

function arm(sculpt: Sculpt, rig: Rig, { side }: Side): void {
  const upper = sculpt.on(rig, `upperArm${side}`);
  sculpt.limb(upper(0, 0), upper(0, -0.13), [0.066, 0.046], { blend: 0.025 });
  sculpt.limb(upper(0, -0.12), upper(0, -0.41), [0.04, 0.028], { blend: 0.02 });
  sculpt.limb(upper(0, -0.18, -0.016), upper(0, -0.28, -0.01), [0.043, 0.03], { blend: 0.02 });
  const forearm = sculpt.on(rig, `forearm${side}`);
  sculpt.limb(forearm(0, 0), forearm(0, 0.075, -0.035), [0.042, 0.012], { blend: 0.014 });
  sculpt.limb(forearm(0, 0), forearm(0, -0.12), [0.038, 0.046], { blend: 0.01 });
  sculpt.limb(forearm(0, -0.12, 0.006), forearm(0, -0.45), [0.05, 0.025], { blend: 0.015 });
  const hand = sculpt.on(rig, `hand${side}`);
  for (const finger of [-1, 0, 1])
    sculpt.limb(hand(0, -0.01), hand(finger * 0.055, -0.13, 0.05), [0.033, 0.027], { blend: 0.016 });
}

function leg(sculpt: Sculpt, rig: Rig, { side }: Side): void {
  const thigh = sculpt.on(rig, `thigh${side}`);
  sculpt.limb(thigh(0, -0.04), thigh(0, -0.38), [0.082, 0.036], { blend: 0.03 });
  sculpt.limb(thigh(0, -0.14, 0.025), thigh(0, -0.28, 0.016), [0.064, 0.044], { blend: 0.02 });
  const shin = sculpt.on(rig, `shin${side}`);
  sculpt.blob(shin(0, 0, 0.01), vec(0.044, 0.048, 0.048), { blend: 0.012 });
  sculpt.limb(shin(0, -0.03), shin(0, -0.4), [0.034, 0.023], { blend: 0.015 });
  sculpt.limb(shin(0, -0.12, -0.022), shin(0, -0.26, -0.01), [0.045, 0.022], { blend: 0.03 });
  const foot = sculpt.on(rig, `foot${side}`);
  sculpt.limb(foot(0, 0), foot(0, -0.02, -0.07), [0.03, 0.016], { blend: 0.015 });
  sculpt.limb(foot(0, 0), foot(0, -0.055, 0.18), [0.026, 0.034], { blend: 0.015 });
}

export function sculptAnatomy(rig: Rig): Sculpt {
  const sculpt = new Sculpt();
  trunk(sculpt, rig);
  neck(sculpt, rig);
  for (const side of SIDES) {
    arm(sculpt, rig, side);
    leg(sculpt, rig, side);
  }
  return sculpt;
}
