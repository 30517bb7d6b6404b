import type { Vector3 } from 'three';
import { mix, smooth, vec } from '../../../../kit/curves.ts';
import { blend } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { hide } from '../../../sculpting/hide.ts';
import type { Sculpt } from '../../../sculpting/sculpt.ts';
import { LICHEN, ORE, STONE } from './materials.ts';

/** On the left side: a bone, where a crack starts in its frame, and the way that it runs for each step. */
// biome-ignore format: a table
const CRACKS = [
  ['chest', [0.22, 0.12, 0.1], [0, -0.055, -0.03]],
  ['chest', [0.04, 0.3, 0.2], [0.012, -0.06, 0]],
  ['chest', [0.24, 0.04, 0], [0, 0.02, -0.05]],
  ['upperArm', [0.13, 0.04, 0.02], [0, -0.06, 0]],
  ['upperArm', [0.12, -0.05, 0], [0, -0.015, -0.035]],
  ['forearm', [0.09, -0.04, 0], [0, -0.04, 0.004]],
  ['thigh', [0.18, -0.03, 0], [0, -0.065, 0.012]],
  ['thigh', [0.17, -0.18, 0.03], [0, -0.01, -0.035]],
  ['shin', [0.07, -0.08, 0], [0, -0.045, -0.004]],
] as const;
const STEPS = 5;
/** Metres by which each step strays. */
const WANDER = 0.026;
const PROBE = 0.004;

/** Gives a sculpt a surface of old limestone: sooty beneath, and green where the lead has run down it. */
export function carve(figure: Figure, sculpt: Sculpt, size: { cell: number; triangles: number }): Promise<void> {
  const paint = ({ x, y, z }: Vector3, normal: Vector3) => ({
    material: blend(STONE, LICHEN, smooth(0.5, 0.85, noise(x * 13 + z * 17, y * 3.5, 3)) * 0.8),
    shade: mix(0.3, 1, smooth(-0.9, 0.3, normal.y)) * mix(0.7, 1.1, noise(z * 8 + x * 5, y * 8, 9)),
  });
  return hide(figure, sculpt, { ...size, paint });
}

/** Moves a point on to the nearest surface. */
function settle({ field }: Sculpt, point: Vector3): Vector3 {
  for (let i = 0; i < 4; i++) {
    const { x, y, z } = point;
    const here = field(x, y, z);
    const outward = vec(field(x + PROBE, y, z), field(x, y + PROBE, z), field(x, y, z + PROBE)).subScalar(here);
    point.addScaledVector(outward.normalize(), -here);
  }
  return point;
}

/** The ore shows wherever the frost has split it. */
export function cracks(figure: Figure, sculpt: Sculpt): void {
  const { rig, random } = figure;
  for (const { side, x } of SIDES) {
    for (const [name, start, way] of CRACKS) {
      const bone = rig.bone(name === 'chest' ? name : name + side);
      const points = Array.from({ length: STEPS + 1 }, (_, i) => {
        const local = vec(...start)
          .addScaledVector(vec(...way), i)
          .add(random.offset(WANDER));
        return settle(sculpt, bone.localToWorld(local.setX(local.x * x)));
      });
      const path = (t: number) => {
        const i = Math.min(STEPS - 1, Math.floor(t * STEPS));
        return points[i].clone().lerp(points[i + 1], t * STEPS - i);
      };
      const split = () => tube(figure, path, ORE, { radius: [0.003, 0.014, 0.011, 0.002], segments: STEPS, sides: 3 });
      figure.detail(() => figure.skinned(sculpt.skin, split));
    }
  }
}
