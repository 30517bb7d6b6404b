// What it wears: the remains of its winding sheet, and the fingers of those that it has eaten.
import type { Vector3 } from 'three';
import { mix, vec } from '../../../../kit/curves.ts';
import { vary } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { tatter } from '../../../parts/cloth.ts';
import { SIDES } from '../../../rig.ts';
import { IVORY, LINEN } from './materials.ts';

/** Twice the size of life, or they would not be seen to shake. */
const FINGER_BONE = 0.075;

/** Models on a new bone that hangs plumb, however its parent leans. */
function hanging(
  figure: Figure,
  { bone, parent, root }: { bone: string; parent: string; root: Vector3 },
  model: () => void,
): void {
  const { rig } = figure;
  rig.add(bone, parent, root);
  rig.bone(parent).getWorldQuaternion(rig.bone(bone).quaternion).invert();
  rig.bone(bone).updateMatrixWorld();
  figure.on(bone, model);
}

function boneString(figure: Figure, count: number, drift: number): void {
  const { random } = figure;
  let top = vec();
  for (let i = 0; i < count; i++) {
    const end = vec(random.jitter(0.015), -FINGER_BONE, drift + random.jitter(0.02)).add(top);
    const radius = [0.017, 0.007, 0.015];
    rod(figure, top.clone().lerp(end, 0.16), end, vary(IVORY, random, 0.2), { radius, segments: 2, sides: 3 });
    top = end;
  }
}

function fingerBones(figure: Figure): void {
  const bunch = (count: number) => () => {
    boneString(figure, count, -0.016);
    boneString(figure, count - 1, 0.022);
  };
  hanging(figure, { bone: 'bonesThroat', parent: 'head', root: vec(0, -0.02, 0.05) }, bunch(3));
  for (const { side } of SIDES)
    hanging(figure, { bone: `bones${side}`, parent: `forearm${side}`, root: vec(0, 0.04, -0.03) }, bunch(3));
}

/** Wound about the loins, and slipping. */
function winding(figure: Figure): void {
  loft(
    figure,
    [
      [0.19, 0.12, 0.085, -0.035],
      [0.1, 0.18, 0.1, -0.025],
      [-0.02, 0.17, 0.11, 0],
      [-0.15, 0.13, 0.1, 0.01],
    ],
    LINEN,
    {
      columns: 10,
      rows: 5,
      swell: (angle, v) => Math.sin(v * 15 + angle) * 0.1,
      lift: (angle, v) => Math.sin(angle) * 0.03 - v * noise(angle * 3, 0) * 0.1,
      shade: (u, v) => 0.8 + Math.sin(v * 15 + u * 6) * 0.35,
      wear: (_, v) => v ** 3 * 0.7,
    },
  );
}

/** Its wrists were tied for the grave. */
function binding(figure: Figure): void {
  const rings: Ring[] = [
    [-0.26, 0.046, 0.048],
    [-0.41, 0.036, 0.038],
  ];
  loft(figure, rings, LINEN, { columns: 5, rows: 2, lift: (angle) => Math.sin(angle) * 0.025 });
  tatter(figure, LINEN, { root: vec(0, -0.3, -0.02), flow: vec(0, 0.2, -0.16), width: 0.05, rows: 2 });
}

function train(figure: Figure): void {
  const { random } = figure;
  for (let i = 0; i < 5; i++) {
    const flow = vec(random.jitter(0.08), -random.range(0.34, 0.55), -mix(0.02, 0.34, random.range()));
    tatter(figure, LINEN, { root: vec(mix(-0.1, 0.1, i / 4), 0.02, 0.02), flow, width: 0.11, rows: 3 });
  }
}

export function graveGoods(figure: Figure): void {
  figure.on('hips', () => winding(figure));
  hanging(figure, { bone: 'sheet', parent: 'hips', root: vec(0, -0.04, -0.08) }, () => train(figure));
  figure.detail(() => {
    hanging(figure, { bone: 'rag', parent: 'hips', root: vec(0, 0.15, 0.02) }, () => {
      for (const { x } of SIDES)
        tatter(figure, LINEN, { root: vec(x * 0.05, 0.04), flow: vec(0, -0.4, x * 0.06), width: 0.08, rows: 3 });
    });
    for (const { side } of SIDES) figure.on(`forearm${side}`, () => binding(figure));
    fingerBones(figure);
  });
}
