import { mix, spline, vec } from '../../../../kit/curves.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { HORN } from './materials.ts';

/** From the wrist to the point of the middle claw. */
const HAND_LENGTH = 0.36;

/** Each vertebra that has broken the skin: its bone, where along it, how deep the back is there, and its height. */
const KNOBS = [
  ['hips', -0.02, 0.08, 0.04],
  ['hips', 0.06, 0.085, 0.05],
  ['hips', 0.14, 0.09, 0.065],
  ['spine', 0.01, 0.095, 0.08],
  ['spine', 0.08, 0.11, 0.1],
  ['spine', 0.15, 0.125, 0.115],
  ['chest', -0.03, 0.135, 0.125],
  ['chest', 0.05, 0.125, 0.115],
  ['chest', 0.13, 0.11, 0.1],
  ['chest', 0.21, 0.1, 0.075],
  ['chest', 0.29, 0.085, 0.05],
] as const;

/** Three broad, hooked nails for digging. The back of the hand is +z. */
function spade(figure: Figure): void {
  for (const finger of [-1, 0, 1]) {
    const length = HAND_LENGTH - Math.abs(finger) * 0.04;
    const nail = spline([vec(0, -0.11, 0.048), vec(0, mix(-0.11, -length, 0.55), 0.058), vec(0, -length, 0)]);
    figure.at({ position: vec(finger * 0.03), rotation: [0, 0, finger * 0.2], scale: vec(1.25, 1, 1) }, () =>
      tube(figure, nail, HORN, { radius: [0.025, 0.034, 0.024, 0], segments: 3, sides: 4, wear: 0.6 }),
    );
  }
  rod(figure, vec(0, -0.03, -0.01), vec(0, -0.09, -0.08), HORN, { radius: [0.02, 0], sides: 3 });
}

function toes(figure: Figure): void {
  for (const toe of [-1, 0, 1])
    rod(figure, vec(toe * 0.02, -0.055, 0.18), vec(toe * 0.055, -0.02, 0.29), HORN, { radius: [0.02, 0], sides: 3 });
}

export function claws(figure: Figure): void {
  figure.rig.add('clawL', 'handL', vec(0, -HAND_LENGTH));
  figure.rig.add('clawR', 'handR', vec(0, -HAND_LENGTH));
  for (const { side } of SIDES) {
    figure.on(`hand${side}`, () => spade(figure));
    figure.detail(() => figure.on(`foot${side}`, () => toes(figure)));
  }
}

export function spines(figure: Figure): void {
  for (const [bone, along, depth, height] of KNOBS) {
    const root = vec(0, along, -depth + 0.01);
    const top = vec(figure.random.jitter(0.01), along - height * 0.25, -depth - height * 0.8);
    figure.on(bone, () =>
      rod(figure, root, top, HORN, { radius: [0.044, 0.022, 0.026, 0.003], segments: 3, sides: 3 }),
    );
  }
}
