// A fallen roof, which tells that a stair leads nowhere.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { lengthsOf, spaced } from '../../parts/joinery.ts';
import type { StairHead } from '../../underground/lining.ts';
import { ASHLAR, FLAGSTONE, PIT_WOOD } from '../../underground/materials.ts';
import { longBone, pate } from './remains.ts';

/** Each is a bank of blocks at one depth. Its foot runs `spill` metres out from the wall, so the way's stays clear. */
const BANKS = [
  { z: -2.1, spill: 3.3, buried: 0.3 },
  { z: -1.25, spill: 2.3, buried: 0.3 },
  { z: -0.3, spill: -0.25, buried: 0.3 },
  { z: 0.6, spill: -0.7, buried: 3.4 },
];
/** Metres between blocks. */
const PITCH = 0.62;

function block(builder: MeshBuilder, position: Vector3): void {
  const { random } = builder;
  const size = vec(random.range(0.32, 0.58), random.range(0.24, 0.4), 0.36);
  builder.at({ position, rotation: [random.jitter(0.4), random.jitter(0.4), random.jitter(0.9)] }, () =>
    rock(builder, vec(), random.pick([ASHLAR, FLAGSTONE]), { size, round: random.range(0.25, 0.6), columns: 4 }),
  );
  const face = random.offset(0.25).setZ(0.42).add(position);
  if (random.chance(0.22)) pate(builder, { position: face, rotation: [0, 0, random.jitter(1.2)], scale: 1.3 });
  else if (random.chance(0.14)) longBone(builder, face, vec(random.jitter(0.3), 0.45, 0.1).add(face), 0.025);
}

export function caveIn(builder: MeshBuilder, { x, facing, bottom, top, floor }: StairHead): void {
  const { random } = builder;
  const at = (out: number, y: number, z: number) => vec(x + out * facing, y, z);
  for (const { z, spill, buried } of BANKS) {
    for (const out of spaced(-buried, spill, PITCH)) {
      const share = out > 0 ? 1 - out / spill : Math.min(1, 1.25 + out / buried);
      const foot = out > 0 ? floor(out) : bottom;
      for (const y of spaced(foot + 0.15, foot + 0.2 + (top - foot) * share ** 1.4, PITCH * 0.85))
        block(builder, at(out + random.jitter(0.12), y + random.jitter(0.1), z + random.jitter(0.08)));
    }
  }
  // The props that were to have held it.
  const prop = lengthsOf(PIT_WOOD);
  prop(builder, at(2.1, floor(2.1), -0.8), at(0, top - 1.4, -0.75), 0.2);
  prop(builder, at(0.2, bottom + 0.5, -0.7), at(1.5, bottom + 2.5, -0.95), 0.17);
  prop(builder, at(-2.6, bottom + 0.2, 1.05), at(-0.7, top - 1.1, 1.05), 0.22);
}
