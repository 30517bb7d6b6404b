import type { Vector3 } from 'three';
import { mix, smooth, spline, vec } from '../../../../kit/curves.ts';
import { blend, type Material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { hide } from '../../../sculpting/hide.ts';
import type { Sculpt } from '../../../sculpting/sculpt.ts';
import { EYE, fetlock, onHide } from './anatomy.ts';
import { GRIZZLE, HIDE, HORN, MANE } from './materials.ts';
import { FORELEG, HIND_LEG, mirrored, TAIL } from './skeleton.ts';

/** Where bristles grow: from and to along z and round from the spine, how many a side, and their metres and lift. */
const TUFTS = [
  { along: [-0.75, 0.5], around: [0.02, 0.3], count: 20, length: 0.24, lift: 0.9, dark: true },
  { along: [-0.5, 0.25], around: [0.45, 1.7], count: 20, length: 0.22, lift: 0.38, dark: false },
  { along: [0.4, 0.5], around: [0.9, 2.7], count: 10, length: 0.22, lift: 0.7, dark: false },
  { along: [-0.35, 0.4], around: [2.6, 3.1], count: 8, length: 0.17, lift: 1.2, dark: true },
];

/** Grizzled over the shoulders and in a band behind the jaw, and black on the legs and round the eyes. */
function coatAt(point: Vector3): Material {
  const { x, y, z } = point;
  const streaks = noise(z * 5 + x * 3, y * 16 - z * 6, 2);
  const mantle = smooth(0.75, 1.2, y) * smooth(-0.7, -0.1, z) * smooth(0.5, 0.3, z);
  const cheek = smooth(0.14, 0.04, Math.abs(z - 0.5)) * smooth(0.9, 0.75, y);
  const mask = smooth(0.13, 0.05, point.clone().setX(Math.abs(x)).distanceTo(EYE));
  const dark = Math.max(smooth(0.5, 0.22, y), mask, smooth(0.7, 0.95, z) * 0.6, smooth(0.55, 0.2, streaks) * 0.45);
  return blend(blend(HIDE, GRIZZLE, Math.max(mantle * streaks, cheek * 0.8)), MANE, dark);
}

function bristles(figure: Figure, sculpt: Sculpt): void {
  const { random } = figure;
  for (const { along, around, count, length, lift, dark } of TUFTS) {
    for (let i = 0; i < count * SIDES.length; i++) {
      const z = mix(along[0], along[1], i / (count * SIDES.length));
      const { place, out } = onHide(sculpt, z, SIDES[i % 2].x * random.range(around[0], around[1]));
      const lie = vec(0, -0.35 * Math.abs(out.x), -1).addScaledVector(out, lift);
      const tip = lie.setLength(length * random.range(0.7, 1.2)).add(place);
      const fur = dark ? MANE : blend(coatAt(place), GRIZZLE, random.range(0, 0.4));
      const held = sculpt.skin(place);
      figure.skinned(
        () => held,
        () => rod(figure, place.addScaledVector(out, -0.012), tip, fur, { radius: [0.055, 0], sides: 3 }),
      );
    }
  }
}

/** Two toes, and two dewclaws behind. */
function hoof(figure: Figure, point: Vector3): void {
  for (const { x } of SIDES) {
    const top = fetlock(point).add(vec(x * 0.018));
    const toe = spline([
      top,
      point.clone().add(vec(x * 0.028, 0.035, -0.06)),
      point.clone().add(vec(x * 0.035, 0, 0.01)),
    ]);
    tube(figure, toe, HORN, { radius: [0.036, 0.044, 0.004], segments: 2, sides: 4 });
    rod(figure, top, top.clone().add(vec(x * 0.02, -0.05, -0.08)), HORN, { radius: [0.022, 0], sides: 3 });
  }
}

function tail(figure: Figure): void {
  const hang = spline([vec(0, 0, 0.06), vec(0, -0.02, -0.06), vec(0, -0.18, -0.11), vec(0, -0.4, -0.11)]);
  tube(figure, (t) => hang(t).add(TAIL), MANE, { radius: [0.035, 0.02, 0.016, 0.016, 0.05, 0], segments: 5, sides: 4 });
}

export async function coat(figure: Figure, sculpt: Sculpt): Promise<void> {
  const paint = (point: Vector3, normal: Vector3) => ({
    material: coatAt(point),
    shade: mix(0.35, 1, smooth(-0.9, 0.3, normal.y)),
  });
  await hide(figure, sculpt, { cell: 0.014, triangles: 2000, paint });
  figure.rigid('tail', () => tail(figure));
  figure.detail(() => bristles(figure, sculpt));
  for (const { side, x } of SIDES) {
    for (const [bone, leg] of Object.entries({ hand: FORELEG, foot: HIND_LEG }))
      figure.rigid(bone + side, () => hoof(figure, mirrored(leg[3], x)));
  }
}
