import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, vec } from '../../../kit/curves.ts';
import { tube } from '../../../kit/tubes.ts';
import { IRON, RAIL } from '../../materials.ts';
import { HALF_GAUGE } from '../../parts/haulage.ts';
import { lengthsOf, plank, SIDES, spaced, spread, timber } from '../../parts/joinery.ts';
import type { ShaftRing } from '../lining.ts';
import { PIT_WOOD } from '../materials.ts';

const SLEEPER_GAP = 0.62;
/** The depth of the timbers at the back of a shaft. */
const CRIB_Z = -2;

export const pitWood = lengthsOf(PIT_WOOD);
const strap = lengthsOf(IRON);

/** Two legs that lean together under a cap, about the middle of their feet. */
export function timberSet(builder: MeshBuilder, foot: Vector3, half: number, height: number): void {
  const { random } = builder;
  const section = 0.2 + height * 0.03;
  const sag = random.jitter(0.09);
  builder.at({ position: foot, rotation: [0, 0, random.jitter(0.025)] }, () => {
    pitWood(builder, vec(-half - 0.25, height - sag), vec(half + 0.25, height + sag), [section * 1.1, section * 1.2]);
    for (const side of SIDES) {
      const head = vec(side * (half - 0.2), height + side * sag);
      pitWood(builder, vec(side * half, -0.6), head, section);
      pitWood(builder, vec(side * 0.04, -0.75).add(head), vec(-side * 0.65).add(head), section * 0.55);
      strap(builder, vec(0, -0.42, section * 0.6).add(head), vec(0, 0.14, section * 0.62).add(head), [0.07, 0.02]);
    }
  });
}

/** Boards that hold a wall back, some of them sprung or gone. */
export function lagging(builder: MeshBuilder, foot: Vector3, half: number, height: number): void {
  const { random } = builder;
  for (const y of spaced(0.15, height - 0.2, 0.27)) {
    const [from, to] = SIDES.map((side) => vec(side * (half + random.jitter(0.15)), y + random.jitter(0.03)).add(foot));
    if (random.chance(0.14)) to.lerp(from, random.range(0.3, 0.6)).add(vec(0, -0.25, 0.12));
    if (random.chance(0.85)) plank(builder, from, to, [random.range(0.17, 0.25), 0.05]);
  }
}

/** Logs laid crosswise into a pillar. */
export function chock(builder: MeshBuilder, foot: Vector3, height: number): void {
  for (const [i, y] of spaced(0.1, height, 0.21).entries()) {
    for (const side of SIDES) {
      const [middle, half] = i % 2 ? [vec(side * 0.36, y), vec(0, 0, 0.5)] : [vec(0, y, side * 0.3), vec(0.62)];
      middle.add(foot).x += builder.random.jitter(0.05);
      if (i % 2 || side > 0) pitWood(builder, middle.clone().sub(half), middle.add(half), 0.2);
    }
  }
}

/** `line` runs along the ground between the rails, and is about straight. */
export function railway(builder: MeshBuilder, line: Path, segments: number): void {
  const along = line(1).sub(line(0));
  const across = vec(-along.z, 0, along.x).normalize();
  const beside = (t: number, offset: number, lift: number) => line(t).addScaledVector(across, offset).add(vec(0, lift));
  for (const side of SIDES) {
    tube(builder, (t) => beside(t, side * HALF_GAUGE, 0.085), RAIL, { radius: 0.038, segments, sides: 4 });
  }
  const count = Math.max(1, Math.round(along.length() / SLEEPER_GAP));
  for (const t of spread(0.5 / count, 1 - 0.5 / count, count)) {
    const [from, to] = SIDES.map((side) => beside(t + builder.random.jitter(0.1 / count), side * 0.66, 0.005));
    pitWood(builder, from, to, Math.abs(across.z) > 0.9 ? [0.19, 0.1] : [0.1, 0.19]);
  }
}

/** One frame of a shaft's cribbing, with the boards and the brace that go up to the next. */
export function cribbing(builder: MeshBuilder, { left, right, y }: ShaftRing): void {
  const { random } = builder;
  timber(builder, vec(left - 0.2, y, CRIB_Z), vec(right + 0.2, y + random.jitter(0.06), CRIB_Z), 0.26);
  for (const x of [left + 0.08, right - 0.08]) {
    pitWood(builder, vec(x, y + 0.2, CRIB_Z - 0.3), vec(x, y + 0.2, -0.5), 0.22);
    pitWood(builder, vec(x, y, CRIB_Z + 0.25), vec(x, y + 1.5, CRIB_Z + 0.25), 0.3);
  }
  const [from, to] = random.chance(0.5) ? [left, right] : [right, left];
  if (random.chance(0.6)) timber(builder, vec(from, y, CRIB_Z), vec(to, y + 1.5, CRIB_Z), [0.16, 0.1]);
  for (const x of spaced(left + 0.2, right - 0.2, 0.3)) {
    const top = vec(x + random.jitter(0.05), y + random.range(1.1, 1.65), CRIB_Z - 0.16);
    if (random.chance(0.5)) plank(builder, vec(x, y - 0.1, CRIB_Z - 0.16), top, [0.24, 0.05]);
  }
}
