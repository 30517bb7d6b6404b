// Limbs are a quarter thicker than a starved man's, or they vanish at the game's distance.
import type { Vector3 } from 'three';
import { bell, mix, smooth, vec } from '../../../../kit/curves.ts';
import { type Rig, SIDES } from '../../../rig.ts';
import { Sculpt } from '../../../sculpting/sculpt.ts';
import { skull } from './skull.ts';

/** The width of each rib's hoop, from the top, as a share of the chest's. */
const RIB_WIDTHS = [0.74, 0.9, 1, 1.04, 1.03, 0.97, 0.86];
const RIB_STROKES = 6;

function ribs(sculpt: Sculpt, x: number): void {
  RIB_WIDTHS.forEach((width, i) => {
    // The lowest ribs stop short of the breastbone.
    const end = 0.15 + smooth(3, 6, i) * 0.65;
    const along = (t: number) => {
      const angle = mix(Math.PI - 0.2, end, t);
      return vec(
        x * Math.sin(angle) * 0.128 * width,
        1.655 - i * 0.045 - Math.sin(t * 2.1) * 0.06,
        Math.cos(angle) * 0.114 * width,
      );
    };
    for (let stroke = 0; stroke < RIB_STROKES; stroke++) {
      sculpt.limb(along(stroke / RIB_STROKES), along((stroke + 1) / RIB_STROKES), [0.0115, 0.0115], { blend: 0.007 });
    }
  });
}

function trunk(sculpt: Sculpt): void {
  sculpt.bone = 'hips';
  sculpt.blob(vec(0, 1.07, -0.01), vec(0.115, 0.085, 0.075), { blend: 0.03 });
  for (const { x } of SIDES)
    sculpt.limb(vec(x * 0.115, 1.15, -0.02), vec(x * 0.09, 1.11, 0.06), [0.022, 0.016], { blend: 0.03 });
  sculpt.bone = 'spine';
  sculpt.limb(vec(0, 1.13, -0.02), vec(0, 1.36, -0.03), [0.064, 0.066], { blend: 0.05 });
  sculpt.bone = 'chest';
  sculpt.blob(vec(0, 1.49, 0), vec(0.128, 0.19, 0.112), { blend: 0.04 });
  sculpt.blob(vec(0, 1.6, -0.045), vec(0.15, 0.09, 0.075), { blend: 0.04 });
  sculpt.blob(vec(0, 1.3, 0.11), vec(0.075, 0.12, 0.08), { blend: 0.03, carve: true });
  sculpt.limb(vec(0, 1.63, 0.085), vec(0, 1.45, 0.122), [0.014, 0.012], { blend: 0.015 });
  for (const { x } of SIDES) {
    ribs(sculpt, x);
    sculpt.limb(vec(x * 0.015, 1.645, 0.075), vec(x * 0.18, 1.68, 0), [0.012, 0.014], { blend: 0.015 });
    sculpt.limb(vec(x * 0.02, 1.74, -0.03), vec(x * 0.16, 1.665, -0.02), [0.02, 0.02], { blend: 0.03 });
  }
}

function vertebrae(sculpt: Sculpt): void {
  for (let i = 0; i < 12; i++) {
    sculpt.bone = i < 5 ? 'spine' : 'chest';
    sculpt.blob(vec(0, 1.16 + i * 0.048, -0.075 - bell(i - 8, 3.4) * 0.055), vec(0.016, 0.015, 0.02), { blend: 0.012 });
  }
}

function arm(sculpt: Sculpt, rig: Rig, { side, x }: (typeof SIDES)[number]): void {
  const upper = sculpt.on(rig, `upperArm${side}`);
  sculpt.limb(upper(0, 0), upper(0, -0.1), [0.06, 0.044], { blend: 0.025 });
  sculpt.limb(upper(0, -0.1), upper(0, -0.36), [0.035, 0.027], { blend: 0.02 });
  sculpt.limb(upper(0, -0.17, 0.018), upper(0, -0.25, 0.018), [0.038, 0.03], { blend: 0.02 });
  const forearm = sculpt.on(rig, `forearm${side}`);
  sculpt.blob(forearm(0, 0, -0.01), vec(0.038, 0.038, 0.042), { blend: 0.012 });
  sculpt.limb(forearm(0, -0.09), forearm(0, -0.34), [0.045, 0.022], { blend: 0.03 });
  const hand = sculpt.on(rig, `hand${side}`);
  sculpt.limb(hand(0, -0.01), hand(x * 0.012, -0.07), [0.021, 0.028], { blend: 0.015 });
}

function leg(sculpt: Sculpt, rig: Rig, side: string): void {
  const thigh = sculpt.on(rig, `thigh${side}`);
  sculpt.limb(thigh(0, -0.02), thigh(0, -0.46), [0.07, 0.036], { blend: 0.03 });
  sculpt.limb(thigh(0, -0.15, 0.02), thigh(0, -0.33, 0.014), [0.06, 0.044], { blend: 0.02 });
  const shin = sculpt.on(rig, `shin${side}`);
  sculpt.blob(shin(0, 0, 0.012), vec(0.05, 0.054, 0.054), { blend: 0.012 });
  sculpt.limb(shin(0, -0.03), shin(0, -0.47), [0.036, 0.025], { blend: 0.015 });
  sculpt.limb(shin(0, -0.13, -0.022), shin(0, -0.3, -0.012), [0.048, 0.022], { blend: 0.03 });
  const foot = sculpt.on(rig, `foot${side}`);
  sculpt.limb(foot(0, 0), foot(0, -0.065, -0.035), [0.028, 0.026], { blend: 0.015 });
  for (const toe of [-1, 0, 1])
    sculpt.limb(foot(0, -0.03, 0.01), foot(toe * 0.03, -0.078, 0.19), [0.024, 0.012], { blend: 0.012 });
}

export function sculptAnatomy(rig: Rig, skullCentre: Vector3): Sculpt {
  const sculpt = new Sculpt();
  trunk(sculpt);
  vertebrae(sculpt);
  sculpt.bone = 'head';
  sculpt.limb(vec(0, 1.69, -0.02), vec(0, -0.04, -0.04).add(skullCentre), [0.04, 0.034], { blend: 0.02 });
  skull(sculpt, skullCentre);
  for (const side of SIDES) {
    arm(sculpt, rig, side);
    leg(sculpt, rig, side.side);
  }
  return sculpt;
}
