// The Heartwood's landmark.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { spline, vec } from '../../../kit/curves.ts';
import { tube } from '../../../kit/tubes.ts';
import { BARK } from '../../materials.ts';
import { onDial, SIDES } from '../../parts/joinery.ts';

interface Antler {
  from: Vector3;
  /** Radians clockwise from straight up. */
  angle: number;
  length: number;
  radius: number;
}

/** A limb that writhes, and forks until it is thinner than the fog can show. */
function antler(builder: MeshBuilder, { from, angle, length, radius }: Antler): void {
  const { random } = builder;
  const bend = random.pick(SIDES) * random.range(0.25, 0.55);
  const elbow = onDial(angle + bend, length * 0.55).add(from);
  const tip = onDial(angle - bend, length * 0.55).add(elbow);
  const isTwig = radius < 0.17;
  const taper = [radius, isTwig ? 0.02 : radius * 0.66];
  tube(builder, spline([from, elbow, tip]), BARK, {
    radius: taper,
    segments: radius > 0.5 ? 5 : 2,
    sides: radius > 0.5 ? 6 : 3,
  });
  if (isTwig) return;
  const rising = angle * 0.8;
  antler(builder, { from: tip, angle: rising - bend * 0.8, length: length * 0.74, radius: radius * 0.66 });
  antler(builder, {
    from: random.chance(0.5) ? tip : elbow,
    angle: rising + bend * 2,
    length: length * 0.62,
    radius: radius * 0.45,
  });
}

/** The oldest tree of the wood, and the first that the rot took. It is some 40 m high and 60 m wide. */
export function deadTree(builder: MeshBuilder): void {
  const stem = spline([vec(0, -30), vec(0, -2), vec(-0.8, 6), vec(0.8, 13), vec(0, 21)]);
  tube(builder, stem, BARK, { radius: [9, 6.5, 3.5, 3.2, 1.6], segments: 16, sides: 9 });
  for (const side of SIDES) {
    for (const reach of [9, 16]) {
      const root = spline([
        vec(side, 4.5 - reach * 0.2),
        vec(side * reach * 0.5, 0.8),
        vec(side * reach, -1.5),
        vec(side * reach * 1.2, -14),
      ]);
      tube(builder, root, BARK, { radius: [2.2, 1.1, 0.6], segments: 8, sides: 5 });
    }
    antler(builder, { from: vec(side, 6.5 + side), angle: side * 1.2, length: 11, radius: 1.7 });
    antler(builder, { from: vec(side, 11 - side), angle: side * 0.9, length: 11, radius: 1.8 });
    antler(builder, { from: vec(side, 15), angle: side * 0.7, length: 10, radius: 1.5 });
    antler(builder, { from: vec(0, 19), angle: side * 0.35, length: 8.5, radius: 1.6 });
  }
}
