// The keep's buildings.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { rod } from '../../../kit/tubes.ts';
import { IRON } from '../../materials.ts';
import { archRing, piercedWall, pinnacle, soffit } from '../../parts/gothic.ts';
import { SIDES, spaced, spread } from '../../parts/joinery.ts';
import { levelAt } from '../../parts/masonry.ts';
import { brazier, kindleBrazier } from '../../pieces/brazier.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { kingsBanner } from './banner.ts';
import { arrowSlit, ashlar, curtain, eachSeenSide, machicolate } from './fortification.ts';
import { ASHLAR, DARK_ASHLAR, DRESSED, LEAD } from './materials.ts';

interface Tower {
  /** From its axis to a face. */
  radius: number;
  height: number;
  roofed: boolean;
}

export function spire(builder: MeshBuilder, base: number, radius: number): void {
  const peak = base + radius * 3.2;
  rod(builder, vec(0, base), vec(0, peak), LEAD, { radius: [radius, radius * 0.4, 0.02], segments: 3, sides: 8 });
  rod(builder, vec(0, peak - 0.3), vec(0, peak + radius), IRON, { radius: [0.05, 0.02], sides: 3 });
}

function tower(builder: MeshBuilder, { radius, height, roofed }: Tower, near: boolean): void {
  const { random } = builder;
  eachSeenSide(builder, radius, (half, turn) => {
    curtain(builder, half, height, near);
    builder.detail(() => {
      machicolate(builder, -half, half, height);
      ashlar(builder, vec(-half - 0.05, 1.1), vec(half + 0.05, 1.1), [0.2, 0.36]);
      if (Math.abs(turn) === 1) arrowSlit(builder, vec(0, random.range(2.3, height - 1.6)), random.chance(0.45));
      if (turn === 0 && near && random.chance(0.6))
        kingsBanner(builder, vec(0, height - 0.9, 0.45), half * 1.5, Math.min(3.4, height - 1.8));
    });
  });
  if (roofed) spire(builder, height + 0.5, radius * 1.05);
}

export const turret: PieceMaker = (random) => {
  const shape = { radius: random.range(1.4, 1.9), height: random.range(4.4, 6.2), roofed: random.chance(0.6) };
  return {
    width: shape.radius * 2 + 0.6,
    covers: [-shape.radius, shape.radius],
    model: (builder, { near }) => tower(builder, { ...shape, height: shape.height * (near ? 1 : 1.15) }, near),
  };
};

/** A length of high wall on pointed arches, through which the storm shows. */
export const rampart: PieceMaker = (random) => {
  const bays = random.pick([2, 3]);
  const height = random.range(4.2, 4.9);
  const arch = { half: 0.95, sill: -1.6, spring: height - 2.8 };
  const bay = 3.2;
  const half = (bays * bay) / 2;
  return {
    width: half * 2,
    covers: [-0.6, 0.6],
    model(builder, { near }) {
      const wall = { left: -bay / 2, right: bay / 2, bottom: levelAt(-1.6), top: levelAt(height) };
      for (const x of spread(bay / 2 - half, half - bay / 2, bays)) {
        builder.at({ position: vec(x) }, () => {
          piercedWall(builder, { ...wall, course: near ? 0.44 : 0.7, material: DARK_ASHLAR }, arch);
          archRing(builder, arch, ASHLAR, [0.3, 0.9]);
        });
      }
      for (const x of spread(-half, half, bays + 1)) {
        ashlar(builder, vec(x, -1.6, 0.3), vec(x, 1.8, 0.3), [0.7, 1.1]);
        ashlar(builder, vec(x, 1.8, 0.1), vec(x, height + 1, 0.1), [0.55, 0.9]);
        pinnacle(builder, vec(x, height + 1, 0.1), ASHLAR, 1.7);
      }
      builder.detail(() => machicolate(builder, -half, half, height));
    },
  };
};

const GATEWAY = { half: 1.35, sill: -1, spring: 1.9 };
const GATE_FIRES = SIDES.map((side) => vec(side * 2, 0, 1.4));

/** A gate between two towers, with its portcullis raised. */
export const barbican: PieceMaker = () => ({
  width: 10.5,
  covers: [-2, 0.6],
  model(builder) {
    const height = 5.2;
    const wall = { left: -2.2, right: 2.2, bottom: levelAt(-1), top: levelAt(height), course: 0.44 };
    piercedWall(builder, { ...wall, material: DARK_ASHLAR }, GATEWAY);
    archRing(builder, GATEWAY, DRESSED, [0.36, 0.8]);
    machicolate(builder, -2, 2, height);
    for (const x of spaced(-1.1, 1.1, 0.3))
      rod(builder, vec(x, soffit(GATEWAY, x), -0.2), vec(x, 2.5, -0.2), IRON, {
        radius: [0.05, 0.045, 0.004],
        segments: 2,
      });
    for (const y of [2.9, 3.3]) rod(builder, vec(-1.2, y, -0.2), vec(1.2, y, -0.2), IRON, { radius: 0.035 });
    for (const side of SIDES)
      builder.at({ position: vec(side * 3.5, 0, -0.6) }, () =>
        tower(builder, { radius: 1.55, height: 5.4, roofed: true }, true),
      );
    for (const position of GATE_FIRES) builder.at({ position, scale: 0.8 }, () => brazier(builder));
  },
  light(mount) {
    for (const foot of GATE_FIRES) kindleBrazier(mount, foot, 0.8);
  },
});
