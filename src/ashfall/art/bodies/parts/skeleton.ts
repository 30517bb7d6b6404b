// Bare bones on a rig, from the neck down. Each is rigid on one joint, so that they can come apart.
import { curve, mix, spline, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { type Material, vary } from '../../kit/material.ts';
import { loft, type Ring } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';
import type { Figure } from '../figure.ts';
import { SIDES } from '../rig.ts';

const { cos, sin, PI } = Math;

interface Frame {
  bone: Material;
  /** Multiplies the thickness of every bone. At 1 they are twice a man's, or they would vanish at the game's distance. */
  stout: number;
  /** Metres: half the rib cage's width and depth. */
  chest: readonly [x: number, z: number];
}

/** The width of each rib's hoop, from the top, as a share of the chest's. */
const RIBS = [0.62, 0.86, 1, 1.02, 0.92];
/** A long bone's radius from knuckle to knuckle, as a share of its shaft's. */
const SHAFT = [0.3, 1.75, 1.15, 1, 0.95, 1, 1.2, 1.85, 0.3];
const SHAFT_AT = [-0.06, 0.02, 0.14, 0.3, 0.5, 0.7, 0.86, 0.96, 1.02];
/** Of radius, so that a giant's bones are as round as a man's. */
const SIDES_PER_METRE = 190;

const lengthTo = ({ rig }: Figure, bone: string): number => rig.bone(bone).position.length();

/** It runs down -y, and bows by `bow` metres along z. */
function longBone(figure: Figure, bone: Material, length: number, radius: number, bow = 0): void {
  const rings = SHAFT.map(
    (share, i): Ring => [-SHAFT_AT[i] * length, share * radius, share * radius, sin(SHAFT_AT[i] * PI) * bow],
  );
  loft(figure, rings, vary(bone, figure.random, 0.15), {
    columns: Math.max(6, Math.round(radius * SIDES_PER_METRE)),
    shade: (_, v) => curve([0.6, 1, 0.8, 1, 0.6], v),
  });
}

function vertebrae(figure: Figure, { bone, stout }: Frame, from: number, to: number, z: number): void {
  const count = Math.max(2, Math.round((to - from) / (0.065 * stout)));
  const radius = Array.from({ length: count * 2 + 1 }, (_, i) => (i % 2 ? 0.04 : 0.02) * stout);
  rod(figure, vec(0, from, z), vec(0, to, z), bone, { radius, segments: count * 2, sides: 5 });
  figure.detail(() => {
    for (let i = 0; i < count; i++) {
      const root = vec(0, mix(from, to, (i + 0.5) / count), z);
      const spur = vec(0, -0.025, -0.085).multiplyScalar(stout).add(root);
      rod(figure, root, spur, bone, { radius: [0.02 * stout, 0.004], sides: 3 });
    }
  });
}

function ribCage(figure: Figure, frame: Frame): void {
  const { bone, stout, chest } = frame;
  const { x: shoulder, y: top } = figure.rig.bone('upperArmL').position;
  const gap = top / 3.1;
  vertebrae(figure, frame, -gap, top + gap, -chest[1] * 0.7);
  const breastbone = [vec(0, top - gap * 0.3, chest[1] * 0.8), vec(0, -gap * 0.5, chest[1] * 1.2)];
  rod(figure, breastbone[0], breastbone[1], bone, { radius: [0.028 * stout, 0.014 * stout] });
  for (const { x } of SIDES) {
    rod(figure, breastbone[0], vec(x * shoulder, top + 0.03, 0), bone, { radius: 0.02 * stout });
    RIBS.forEach((width, i) => {
      const rib = (t: number) => {
        const angle = mix(PI, i < 3 ? 0.05 : (i - 2) * 0.35, t);
        const y = top - i * gap - sin(t * 2) * gap * 0.9;
        return vec(x * sin(angle) * chest[0] * width, y, ((cos(angle) + 1) * width - 0.75) * chest[1]);
      };
      tube(figure, rib, bone, { radius: [0.014 * stout, 0.019 * stout, 0.012 * stout], segments: 7, sides: 4 });
    });
  }
}

function pelvis(figure: Figure, { bone, stout }: Frame): void {
  for (const { x } of SIDES) {
    figure.at({ position: vec(x * 0.085 * stout, 0.05 * stout), rotation: [0, x * 0.4, -x * 0.5] }, () =>
      rock(figure, vec(), bone, { size: vec(0.03, 0.095, 0.095).multiplyScalar(stout), round: 0.9 }),
    );
    const arch = [vec(x * 0.08, 0), vec(x * 0.06, -0.08, 0.04), vec(0, -0.06, 0.08)];
    tube(figure, spline(arch.map((point) => point.multiplyScalar(stout))), bone, {
      radius: 0.022 * stout,
      segments: 3,
    });
  }
}

/** `curl` is the radians by which each joint of a finger bends. */
function hand(figure: Figure, { bone, stout }: Frame, x: number, curl: number): void {
  figure.at({ scale: stout }, () => {
    rock(figure, vec(0, -0.04), bone, { size: vec(0.024, 0.05, 0.045), columns: 5, rows: 3 });
    for (const finger of [-1.5, -0.5, 0.5, 1.7]) {
      const points = [vec(0, -0.06, finger * 0.022)];
      for (let i = 1; i <= 3; i++)
        points.push(
          vec(-x * sin(curl * i), -cos(curl * i), finger * (0.34 - curl * 0.3))
            .setLength(0.05)
            .add(points[i - 1]),
        );
      figure.detail(() => tube(figure, spline(points), bone, { radius: [0.012, 0.014, 0.005], segments: 3, sides: 3 }));
    }
  });
}

function foot(figure: Figure, { bone, stout }: Frame): void {
  rock(figure, vec(0, -0.04), bone, { size: vec(0.04 * stout, 0.05, 0.07 * stout), columns: 5, rows: 3 });
  for (const toe of [-1, 0, 1]) {
    const points = [vec(0, -0.01, 0.02), vec(toe * 0.025, -0.045, 0.11), vec(toe * 0.042, -0.078, 0.22)];
    const line = spline(points.map((point) => point.multiply(vec(stout, 1, Math.sqrt(stout)))));
    const radius = [0.02 * stout, 0.02 * stout, 0.008 * stout];
    figure.detail(() => tube(figure, line, bone, { radius, segments: 3, sides: 4 }));
  }
}

function limbs(figure: Figure, frame: Frame, { side, x }: (typeof SIDES)[number]): void {
  const { bone, stout } = frame;
  const single = (name: string, next: string, radius: number) =>
    figure.on(name + side, () => longBone(figure, bone, lengthTo(figure, next + side), radius * stout, 0.012));
  const pair = (name: string, next: string, radius: number) =>
    figure.on(name + side, () => {
      longBone(figure, bone, lengthTo(figure, next + side), radius * stout, 0.022 * stout);
      figure.detail(() => longBone(figure, bone, lengthTo(figure, next + side), radius * stout * 0.65, -0.034 * stout));
    });
  single('upperArm', 'forearm', 0.026);
  pair('forearm', 'hand', 0.019);
  single('thigh', 'shin', 0.032);
  pair('shin', 'foot', 0.024);
  figure.on(`hand${side}`, () => hand(figure, frame, x, side === 'R' ? 0.95 : 0.25));
  figure.on(`foot${side}`, () => foot(figure, frame));
}

export function skeleton(figure: Figure, frame: Frame): void {
  figure.on('hips', () => {
    pelvis(figure, frame);
    vertebrae(figure, frame, 0, lengthTo(figure, 'spine'), -0.05 * frame.stout);
  });
  figure.on('spine', () => vertebrae(figure, frame, 0, lengthTo(figure, 'chest') * 0.8, -0.06 * frame.stout));
  figure.on('chest', () => ribCage(figure, frame));
  for (const side of SIDES) limbs(figure, frame, side);
}
