// What the miners left where they stood.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { loft, polygon } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { BARK, IRON, PLANK, RAG, RAIL, TIMBER } from '../../materials.ts';
import { barrel, crate } from '../../parts/haulage.ts';
import { around, hoop, onDial, plank, rope, SIDES, spaced, timber, wheel } from '../../parts/joinery.ts';
import { LAMP_GLASS, PIT_WOOD } from '../materials.ts';

/** A caged lamp with its flame at `flame`, hung from `drop` metres above. */
export function pitLamp(builder: MeshBuilder, flame: Vector3, drop: number): void {
  builder.at({ position: flame }, () => {
    rod(builder, vec(0, drop), vec(0, 0.15), IRON, { radius: 0.012, sides: 3 });
    rod(builder, vec(0, -0.09), vec(0, 0.09), LAMP_GLASS, { radius: [0.05, 0.062], sides: 5 });
    rod(builder, vec(0, 0.08), vec(0, 0.2), IRON, { radius: [0.11, 0.015], sides: 5 });
    rod(builder, vec(0, -0.15), vec(0, -0.08), IRON, { radius: [0.05, 0.085], sides: 5 });
    for (const angle of around(4)) {
      const { x, y: z } = onDial(angle + 0.6, 0.075);
      rod(builder, vec(x, -0.09, z), vec(x, 0.09, z), IRON, { radius: 0.009, sides: 3 });
    }
  });
}

export function bucket(builder: MeshBuilder): void {
  rod(builder, vec(), vec(0, 0.42), PLANK, { radius: [0.17, 0.23], sides: 8 });
  for (const y of [0.08, 0.32]) rod(builder, vec(0, y), vec(0, y + 0.05), IRON, { radius: 0.185 + y * 0.15, sides: 8 });
  tube(builder, (t) => onDial((t - 0.5) * Math.PI, 0.23).add(vec(0, 0.42)), IRON, { radius: 0.014, sides: 3 });
}

export function hangingBucket(builder: MeshBuilder, hook: Vector3, drop: number): void {
  rod(builder, hook, vec(0, -drop).add(hook), BARK, { radius: 0.018, sides: 3 });
  builder.at({ position: vec(0, -drop - 0.64).add(hook), rotation: [0, builder.random.jitter(0.6)] }, () =>
    bucket(builder),
  );
}

function pick(builder: MeshBuilder): void {
  builder.at({ rotation: [-0.3, 0, builder.random.jitter(0.3)] }, () => {
    rod(builder, vec(), vec(0, 1.15), PIT_WOOD, { radius: 0.028 });
    const head = (t: number) => onDial((t - 0.5) * 1.3, 0.62).add(vec(0, 0.5));
    tube(builder, head, RAIL, { radius: [0.004, 0.045, 0.004], sides: 4 });
  });
}

function shovel(builder: MeshBuilder): void {
  builder.at({ rotation: [-0.28, 0, builder.random.jitter(0.3)] }, () => {
    rod(builder, vec(0, 0.3), vec(0, 1.35), PIT_WOOD, { radius: 0.025 });
    rod(builder, vec(-0.1, 1.35), vec(0.1, 1.35), PIT_WOOD, { radius: 0.025 });
    polygon(builder, [vec(0, -0.04), vec(0.15, 0.1), vec(0.14, 0.4), vec(-0.14, 0.4), vec(-0.15, 0.1)], RAIL);
  });
}

function sacks(builder: MeshBuilder): void {
  for (const place of [vec(-0.25, 0.16), vec(0.27, 0.16, 0.08), vec(0, 0.43)]) {
    builder.at({ position: place, rotation: [0, builder.random.jitter(0.5), builder.random.jitter(0.2)] }, () =>
      rock(builder, vec(), RAG, { size: vec(0.34, 0.17, 0.24), round: 0.75, columns: 7 }),
    );
  }
}

function spareProps(builder: MeshBuilder): void {
  for (let i = 0; i < 3; i++) {
    const x = i * 0.2 - 0.2;
    const top = vec(x + builder.random.jitter(0.3), builder.random.range(1.5, 2.3), -0.5);
    rod(builder, vec(x, 0, 0.15), top, PIT_WOOD, { radius: [0.085, 0.07], sides: 6 });
  }
}

function spareWheel(builder: MeshBuilder): void {
  builder.at({ position: vec(0, 0.36), rotation: [-0.35, 0.3] }, () => wheel(builder, IRON, 0.36, 6));
}

const STORES = [pick, shovel, bucket, sacks, barrel, crate, spareProps, spareWheel, pick, barrel];

/** Tools and stores along the foot of a wall, no two alike side by side. */
export function stores(builder: MeshBuilder, from: number, to: number, foot: (x: number) => Vector3): void {
  const { random } = builder;
  let turn = Math.floor(random.range(0, STORES.length));
  for (const x of spaced(from, to, 0.7)) {
    turn += random.pick([1, 3]);
    const position = foot(x + random.jitter(0.1)).add(vec(0, -0.04, random.jitter(0.12)));
    builder.at({ position }, () => STORES[turn % STORES.length](builder));
  }
}

/** It is dark and has lost rungs, so that nobody takes it for one that can be climbed. */
export function brokenLadder(builder: MeshBuilder, foot: Vector3, top: Vector3): void {
  for (const side of SIDES) timber(builder, vec(side * 0.22).add(foot), vec(side * 0.2, side * 0.15).add(top), 0.07);
  for (const t of spaced(0.1, 0.92, 0.33 / foot.distanceTo(top))) {
    const [from, to] = SIDES.map((side) =>
      vec(side * 0.26, builder.random.jitter(0.04)).add(foot.clone().lerp(top, t)),
    );
    if (builder.random.chance(0.75)) rod(builder, from, to, TIMBER, { radius: 0.024, sides: 3 });
  }
}

/** A drum of rope between two trestles, with a crank. */
export function windlass(builder: MeshBuilder): void {
  const axle = 1.15;
  for (const side of SIDES) {
    for (const z of [-0.45, 0.45])
      plank(builder, vec(side * 0.8, -0.05, z), vec(side * 0.75, axle + 0.2, -z * 0.15), 0.13);
    plank(builder, vec(side * 0.8, 0.05, -0.6), vec(side * 0.8, 0.05, 0.6), 0.15);
  }
  rod(builder, vec(-1.05, axle), vec(1.05, axle), IRON, { radius: 0.035 });
  builder.at({ position: vec(0, axle), rotation: [0, 0, Math.PI / 2] }, () => {
    const drum = [-0.65, 0.65].map((y) => [y, 0.2, 0.2] as const);
    loft(builder, drum, PIT_WOOD, { columns: 8 });
    tube(builder, (t) => hoop(t * 0.7 - 0.35, 0.23)(t * 9), RAG, { radius: 0.035, segments: 63, sides: 3 });
  });
  builder.at({ position: vec(1, axle), rotation: [0, 1.1] }, () => wheel(builder, IRON, 0.55, 6));
  rope(builder, vec(-0.3, axle, 0.23), vec(-0.5, 0.6, 0.45), 0.05, 0.022);
  builder.at({ position: vec(-0.5, 0, 0.45) }, () => bucket(builder));
}
