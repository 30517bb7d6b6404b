// What every armour has at the shoulder, the hand and the foot. `x` is 1 on the left and -1 on the right.
import { spline, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import type { Material } from '../../kit/material.ts';
import { rod, tube } from '../../kit/tubes.ts';
import type { Figure } from '../figure.ts';
import type { SIDES, Skin } from '../rig.ts';

export type Side = (typeof SIDES)[number];

/** Across the knuckles, from the little finger to the index. */
const FINGERS = [-0.038, -0.013, 0.013, 0.038];
const BALL = vec(0, -0.07, 0.13);

/** The angle about a limb that faces away from the body. */
export const outwards = (x: number): number => (x * Math.PI) / 2;

export const arcAbout = (middle: number, half: number): [number, number] => [middle - half, middle + half];

/** Adds a bone at the shoulder that follows only part of the arm's swing, and returns its name. */
export function addShoulder({ rig }: Figure, { side }: Side): string {
  const shoulder = rig.bone(`upperArm${side}`);
  rig.add(`pauldron${side}`, 'chest', shoulder.position, shoulder.rotation.z);
  return `pauldron${side}`;
}

export function onShoulder(figure: Figure, limb: Side, model: () => void): void {
  figure.on(addShoulder(figure, limb), model);
}

/** A fist round a grip that runs along z. Its fingers have two joints, so that it can open. */
export function hand(figure: Figure, { side, x }: Side, { palm, fingers }: Record<'palm' | 'fingers', Material>): void {
  const [knuckle, middle] = [0, 1].map((i) => `fingers${side}${i}`);
  const firstJoint = vec(-x * 0.038, -0.024);
  figure.rig.add(knuckle, `hand${side}`, vec(x * 0.03, -0.095));
  figure.rig.add(middle, knuckle, firstJoint);
  figure.on(`hand${side}`, () => {
    rock(figure, vec(x * 0.014, -0.048), palm, { size: vec(0.025, 0.058, 0.046), round: 0.6 });
    const thumb = spline([vec(0, -0.02, 0.025), vec(-x * 0.022, -0.05, 0.052), vec(-x * 0.03, -0.092, 0.045)]);
    figure.detail(() => tube(figure, thumb, fingers, { radius: [0.02, 0.016, 0.014, 0.005], segments: 3, sides: 4 }));
  });
  figure.detail(() => {
    for (const z of FINGERS) {
      const tip = spline([vec(x * 0.006, -0.003, z), vec(-x * 0.024, 0.02, z), vec(-x * 0.022, 0.05, z * 0.85)]);
      figure.on(knuckle, () =>
        rod(figure, vec(x * 0.006, 0.006, z), firstJoint.clone().setZ(z), fingers, { radius: 0.016, wear: 0.4 }),
      );
      figure.on(middle, () => tube(figure, tip, fingers, { radius: [0.015, 0.014, 0.006], segments: 2, sides: 4 }));
    }
  });
}

/** Models on a foot that bends at the ball. */
export function onFoot(figure: Figure, { side }: Side, model: () => void): void {
  figure.rig.add(`toe${side}`, `foot${side}`, BALL);
  const skin: Skin = ({ z }) => [[z > BALL.z ? `toe${side}` : `foot${side}`, 1]];
  figure.on(`foot${side}`, model, skin);
}
