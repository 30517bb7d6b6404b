// What keeps a weapon out of the floor and out of its owner. Each turns `blade`, a unit vector, about the fist.

import { Vector3 } from 'three';
import { clamp } from '../../../../core/maths.ts';
import { saturate, smooth } from '../../../art/kit/curves.ts';
import type { Floor } from '../motion/floor.ts';
import type { Puppet, Weapon } from './puppet.ts';

/** The floor never tips a weapon further up than this sine. */
const STEEPEST_LIFT = 0.75;
/** How far a steep blade goes to the side, for each part of its length by which it is lifted. */
const SWING_OUT = 2.3;
/** The camera looks down, so a point that is nearer to it than the feet looks lower: by this much for each metre. */
const PARALLAX = 0.22;
/** Metres from the middle of each part to where a blade rests on it. */
const RADIUS = { trunk: 0.19, head: 0.15, thigh: 0.11, shin: 0.08 };
/** So near the fist, in metres, turning the weapon frees nothing. */
const PIVOT = { from: 0.08, to: 0.3 };
const CROWN = new Vector3(0, 0.16, 0);

const axis = new Vector3();
const gap = new Vector3();
const crown = new Vector3();

/**
 * Tips the blade up until its end clears the floor. Each tip moves the end along a slope, so it takes a few rounds.
 * A blade that points straight down swings `outwards`, or it would flip from ahead to behind.
 */
export function clearFloor(
  floor: Floor,
  { grip, tip }: Weapon,
  blade: Vector3,
  outwards: Vector3,
  clearance: number,
): void {
  const length = tip.offsetLength;
  const steep = smooth(-0.75, -1, blade.y);
  for (let round = 0; round < 3; round++) {
    const nearer = Math.max(0, blade.z * length);
    const ground = floor.under(grip.position.x + blade.x * length) + nearer * PARALLAX;
    const lowest = Math.min(STEEPEST_LIFT, (ground + clearance - grip.position.y) / length);
    if (blade.y >= lowest) return;
    blade
      .addScaledVector(outwards, (lowest - blade.y) * steep * SWING_OUT)
      .setY(0)
      .setLength(Math.sqrt(1 - lowest * lowest))
      .setY(lowest);
  }
}

/** Turns the blade off a capsule. */
function glance({ grip, tip, butt }: Weapon, blade: Vector3, from: Vector3, to: Vector3, radius: number): void {
  axis.subVectors(to, from);
  gap.subVectors(grip.position, from);
  const across = blade.dot(axis);
  const onAxis = saturate((gap.dot(axis) - gap.dot(blade) * across) / Math.max(1e-4, axis.lengthSq() - across ** 2));
  const onBlade = clamp(onAxis * across - gap.dot(blade), -butt, tip.offsetLength);
  gap.addScaledVector(blade, onBlade);
  gap.addScaledVector(axis, -saturate(gap.dot(axis) / axis.lengthSq()));
  const depth = (radius - gap.length()) * smooth(PIVOT.from, PIVOT.to, Math.abs(onBlade));
  if (depth > 0) blade.addScaledVector(gap.normalize(), depth / onBlade).normalize();
}

/** Turns the blade off its owner's legs, trunk and head. */
export function clearBody({ hips, chest, head, legs, size }: Puppet, weapon: Weapon, blade: Vector3): void {
  for (const { upper, lower, end } of legs) {
    glance(weapon, blade, lower.position, end.position, RADIUS.shin * size);
    glance(weapon, blade, upper.position, lower.position, RADIUS.thigh * size);
  }
  glance(weapon, blade, hips.position, chest.position, RADIUS.trunk * size);
  glance(
    weapon,
    blade,
    chest.position,
    head.toWorld(crown.copy(CROWN).multiplyScalar(size), crown),
    RADIUS.head * size,
  );
}
