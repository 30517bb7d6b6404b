// Windows and doors, on a wall in the local XY plane.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { polygon } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { DARKNESS, HEARTH, STONE, TIMBER } from '../materials.ts';
import { plank, rectangle, SIDES, spread, timber } from './joinery.ts';

export const DOORWAY = { halfWidth: 0.45, height: 1.8 };

function boardUp(builder: MeshBuilder): void {
  for (const y of [-0.15, 0.17]) {
    const [from, to] = SIDES.map((side) => vec(side * 0.48, y + builder.random.jitter(0.15), 0.11));
    plank(builder, from, to, [0.14, 0.03]);
  }
}

function hangShutter(builder: MeshBuilder): void {
  const { random } = builder;
  builder.at({ position: vec(0.38, 0, 0.08), rotation: [0, -random.range(0.2, 0.8), -random.range(0, 0.25)] }, () => {
    for (const x of [0.08, 0.25]) plank(builder, vec(x, -0.42), vec(x, 0.4), [0.16, 0.03]);
  });
}

export function casement(builder: MeshBuilder, position: Vector3, lit: boolean): void {
  builder.at({ position, rotation: [0, 0, builder.random.jitter(0.03)] }, () => {
    polygon(builder, rectangle(vec(), 0.6, 0.8), lit ? HEARTH : DARKNESS);
    for (const side of SIDES) {
      timber(builder, vec(side * 0.33, -0.45), vec(side * 0.33, 0.45), [0.08, 0.14]);
      timber(builder, vec(-0.45, side * 0.44), vec(0.45, side * 0.44), [0.1, 0.22]);
      const bar = { radius: 0.016, sides: 3 };
      rod(builder, vec(side * 0.1, -0.4, 0.02), vec(side * 0.1, 0.4, 0.02), TIMBER, bar);
      rod(builder, vec(-0.3, side * 0.14, 0.02), vec(0.3, side * 0.14, 0.02), TIMBER, bar);
    }
    if (!lit && builder.random.chance(0.5)) boardUp(builder);
    else hangShutter(builder);
  });
}

export function door(builder: MeshBuilder, x: number): void {
  const { random } = builder;
  builder.at({ position: vec(x) }, () => {
    polygon(builder, rectangle(vec(0, 0.95, 0.01), 1.1, 1.9), DARKNESS);
    for (const board of spread(-0.4, 0.4, 5)) {
      const foot = vec(board, random.range(0.1, 0.25), 0.03);
      if (random.chance(0.8)) plank(builder, foot, vec(board, 1.85, 0.03), [0.18, 0.04]);
    }
    for (const side of SIDES) timber(builder, vec(side * 0.58, -0.2), vec(side * 0.56, 1.9), [0.19, 0.32]);
    timber(builder, vec(-0.8, 1.9), vec(0.8, 1.9), [0.2, 0.36]);
    rock(builder, vec(0, 0, 0.35), STONE, { size: vec(0.75, 0.16, 0.35), round: 0.35, columns: 8 });
  });
}

export function porch(builder: MeshBuilder, x: number): void {
  const { random } = builder;
  builder.at({ position: vec(x) }, () => {
    for (const board of spread(-0.8, 0.8, 7)) {
      const tip = vec(board * 1.04, 1.78 + random.jitter(0.05) - board * 0.11, random.range(1, 1.25));
      plank(builder, vec(board, 2.3, 0.3), tip, [0.03, 0.24]);
    }
    for (const side of SIDES) timber(builder, vec(side * 0.78, -0.6, 1), vec(side * 0.72, 1.85 - side * 0.08, 1), 0.1);
  });
}
