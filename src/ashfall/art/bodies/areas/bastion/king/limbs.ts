// `x` is 1 for the left limb and -1 for the right.
import { spline, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import { onShoulder, outwards, type Side } from '../../../armour/joints.ts';
import { keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES, type Skin } from '../../../rig.ts';
import { enamel } from './enamel.ts';
import { BLACK_MAIL, ICE, SILVER, SKIN } from './materials.ts';

/** Across the knuckles, from the little finger to the index. */
const FINGERS = [-0.051, -0.017, 0.017, 0.051];
/** Radians by which each joint of the left hand, which never holds anything, is unbent from a fist. */
const OPEN = 0.95;
const BALL = vec(0, -0.07, 0.19);

/** Rings that are a little deeper than they are wide, from heights and radii. */
const oval = (...profile: [y: number, radius: number][]): Ring[] =>
  profile.map(([y, radius]) => [y, radius, radius * 1.12]);

/** Three scallops, the last of them hung with icicles. */
function pauldron(figure: Figure, x: number): void {
  const lift = (angle: number, v: number) => -keel(angle - outwards(x), 1.6) * 0.07 * v;
  enamel(figure, oval([0.12, 0.002], [0.08, 0.1], [-0.03, 0.145]), { flutes: 9, rows: 3, rolled: true, lift });
  figure.detail(() => {
    for (const y of [-0.02, -0.1])
      enamel(figure, oval([y, 0.11 + y * 0.3], [y - 0.1, 0.135 + y * 0.3]), { flutes: 7, rolled: true, lift });
    for (const z of [-0.07, 0, 0.07]) {
      const root = vec(x * 0.06, 0.07, z);
      rod(figure, root, vec(x * 0.2, 0.26 - Math.abs(z), z * 1.7), ICE, { radius: [0.024, 0] });
    }
  });
}

/** A silver cup, drawn out to a point. `z` is the sign of the side that the joint points to. */
function cop(figure: Figure, radius: number, z: number): void {
  const cup = oval([radius * 1.8, 0.002], [radius * 0.7, radius * 0.8], [-radius * 0.4, radius]);
  figure.at({ rotation: [(z * Math.PI) / 2] }, () => loft(figure, cup, SILVER, { columns: 6 }));
}

/** Bare, so that it can feel the fire. The right one is a fist round a grip that runs along z, and can open. */
function hand(figure: Figure, { side, x }: Side): void {
  const { rig } = figure;
  const wrist = `hand${side}`;
  const [knuckle, middle] = [0, 1].map((i) => `fingers${side}${i}`);
  const firstJoint = vec(-x * 0.06, -0.04);
  const unbent = x > 0 ? OPEN : 0;
  const heldBy =
    (bone: string): Skin =>
    () => [[x > 0 ? wrist : bone, 1]];
  rig.add(knuckle, wrist, vec(x * 0.04, -0.14), unbent);
  rig.add(middle, knuckle, firstJoint, unbent);
  figure.on(wrist, () => {
    rock(figure, vec(x * 0.02, -0.07), SKIN, { size: vec(0.03, 0.085, 0.064), round: 0.6 });
    const thumb = spline([vec(0, -0.03, 0.04), vec(-x * 0.03, -0.08, 0.085), vec(-x * 0.04, -0.15, 0.085)]);
    tube(figure, thumb, SKIN, { radius: [0.024, 0.018, 0.008], segments: 2, sides: 4 });
  });
  for (const z of FINGERS) {
    const bend = firstJoint.clone().setZ(z * 1.2);
    const tip = vec(-x * 0.05, 0.085, z * 1.4);
    figure.on(knuckle, () => rod(figure, vec(0, 0, z), bend, SKIN, { radius: 0.017 }), heldBy(knuckle));
    figure.on(middle, () => rod(figure, vec(0, 0, bend.z), tip, SKIN, { radius: [0.018, 0.008] }), heldBy(middle));
  }
}

function arm(figure: Figure, limb: Side): void {
  const { side, x } = limb;
  onShoulder(figure, limb, () => pauldron(figure, x));
  figure.on(`upperArm${side}`, () => {
    loft(figure, oval([0.04, 0.06], [-0.52, 0.045]), BLACK_MAIL, { columns: 5 });
    enamel(figure, oval([-0.16, 0.078], [-0.41, 0.066]), { flutes: 6 });
  });
  figure.on(`forearm${side}`, () => {
    cop(figure, 0.075, -1);
    enamel(figure, oval([-0.05, 0.062], [-0.17, 0.068], [-0.38, 0.046], [-0.47, 0.075]), { flutes: 6, rolled: true });
  });
  figure.detail(() => hand(figure, limb));
}

function sabaton(figure: Figure, side: string): void {
  const foot = `foot${side}`;
  const shoe: Ring[] = [
    [-0.11, 0.02, 0.02, -0.02],
    [-0.04, 0.066, 0.08, -0.06],
    [0.1, 0.068, 0.06, -0.04],
    [0.22, 0.052, 0.03, -0.01],
    [0.42, 0.003, 0.003],
  ];
  figure.rig.add(`toe${side}`, foot, BALL);
  figure.on(
    foot,
    () => figure.at({ position: vec(0, -0.07), rotation: [Math.PI / 2] }, () => enamel(figure, shoe, { flutes: 4 })),
    ({ z }) => [[z > BALL.z ? `toe${side}` : foot, 1]],
  );
}

function leg(figure: Figure, { side }: Side): void {
  figure.on(`thigh${side}`, () => {
    loft(figure, oval([0.02, 0.085], [-0.72, 0.055]), BLACK_MAIL, { columns: 5 });
    enamel(figure, oval([-0.12, 0.104], [-0.34, 0.1], [-0.61, 0.074]), { flutes: 8, rolled: true });
  });
  figure.on(`shin${side}`, () => {
    const greave = oval([-0.06, 0.07], [-0.22, 0.086], [-0.42, 0.064], [-0.58, 0.05], [-0.69, 0.07]);
    cop(figure, 0.09, 1);
    enamel(figure, greave, { flutes: 6, rolled: true, swell: (angle) => keel(angle) * 0.2 });
  });
  sabaton(figure, side);
}

export function limbs(figure: Figure): void {
  for (const limb of SIDES) {
    arm(figure, limb);
    leg(figure, limb);
  }
}
