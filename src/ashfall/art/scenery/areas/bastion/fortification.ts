// The parts that the keep's walls and towers share, in the local XY plane.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { DARKNESS, HEARTH } from '../../materials.ts';
import { lengthsOf, neighbours, rectangle, spaced } from '../../parts/joinery.ts';
import { masonry } from '../../parts/masonry.ts';
import { ASHLAR, BLACK_STONE, DARK_ASHLAR } from './materials.ts';

export const ashlar = lengthsOf(ASHLAR);
export const blackStone = lengthsOf(BLACK_STONE);

/** Radians from one side of a tower to the next. */
export const EIGHTH = Math.PI / 4;

const MERLON = { pitch: 1.3, width: 0.76, height: 0.62, depth: 0.45 };
/** The share of merlons that a siege has knocked short. */
const BROKEN = 0.14;

/** A coping from one point to another, and merlons on it. */
export function crenellate(builder: MeshBuilder, from: Vector3, to: Vector3): void {
  const { random } = builder;
  const { pitch, width, height, depth } = MERLON;
  ashlar(builder, from, to, [0.16, depth + 0.12]);
  for (const [start, end] of neighbours(spaced(0, 1, pitch / from.distanceTo(to)))) {
    const foot = from.clone().lerp(to, (start + end) / 2);
    const whole = !random.chance(BROKEN);
    const top = vec(0, whole ? height : height * random.range(0.3, 0.5)).add(foot);
    ashlar(builder, foot, top, [width, depth]);
    if (whole) ashlar(builder, top, vec(0, 0.09).add(top), [width + 0.1, depth + 0.1]);
  }
}

/** A parapet that stands out from the top of a wall on corbels. */
export function machicolate(builder: MeshBuilder, left: number, right: number, y: number): void {
  const out = 0.32;
  for (const x of spaced(left + 0.2, right - 0.2, 0.62)) {
    ashlar(builder, vec(x, y - 0.75, 0), vec(x, y - 0.4, 0), [0.24, out]);
    ashlar(builder, vec(x, y - 0.4, out / 2), vec(x, y, out / 2), [0.24, out + 0.1]);
  }
  const [from, to] = [left - out * 0.4, right + out * 0.4];
  ashlar(builder, vec(from, y + 0.3, out / 2), vec(to, y + 0.3, out / 2), [0.6, out + 0.2]);
  crenellate(builder, vec(from, y + 0.66, out / 2), vec(to, y + 0.66, out / 2));
}

/** Far walls have larger stones, and fewer. */
export function curtain(builder: MeshBuilder, half: number, height: number, near: boolean): void {
  const course = near ? 0.44 : 0.8;
  masonry(builder, { left: -half, right: half, bottom: () => -1.6, top: () => height, course, material: DARK_ASHLAR });
}

export function arrowSlit(builder: MeshBuilder, middle: Vector3, lit: boolean): void {
  const pane = vec(0, 0, 0.13).add(middle);
  polygon(builder, rectangle(pane, 0.15, 1), lit ? HEARTH : DARKNESS);
  polygon(builder, rectangle(vec(0, 0.15).add(pane), 0.45, 0.11), lit ? HEARTH : DARKNESS);
  for (const y of [-0.6, 0.6]) ashlar(builder, vec(-0.3, y).add(pane), vec(0.3, y).add(pane), [0.18, 0.14]);
}

/**
 * Models the five sides that can be seen of an eight-sided tower, whose faces are `radius` from its axis. `half` is half
 * the width of each, and `turn` counts from the one that faces the camera.
 */
export function eachSeenSide(builder: MeshBuilder, radius: number, model: (half: number, turn: number) => void): void {
  const half = radius * Math.tan(EIGHTH / 2);
  for (const turn of [-2, -1, 0, 1, 2]) {
    const position = compass(turn * EIGHTH).multiplyScalar(radius);
    builder.at({ position, rotation: [0, turn * EIGHTH] }, () => model(half, turn));
  }
}
