// What lies on the flesh, and bends with it. `x` is 1 on the left and -1 on the right.
import type { Vector3 } from 'three';
import { compass, mix, type Path, TAU, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import type { Sculpt } from '../../../sculpting/sculpt.ts';
import { LEATHER, ROPE } from './materials.ts';

const WEAL = material(0x2e1a1a, { roughness: 0.4, layer: 'plaster', tile: 0.4 });
const BRACE_WIDTH = 0.1;

/** The point just off the flesh that lies along `way` from a point inside it. */
function emerge({ field }: Sculpt, inside: Vector3, way: Vector3, gap: number): Vector3 {
  const point = inside.clone();
  while (field(point.x, point.y, point.z) < gap) point.addScaledVector(way, 0.004);
  return point;
}

/** A strap from the girdle, over a shoulder and back to the girdle, which lies wherever the flesh is. */
function brace(figure: Figure, sculpt: Sculpt, x: number): void {
  const strap: Surface = (u, v) => {
    const across = (v - 0.5) * BRACE_WIDTH;
    const angle = mix(-0.9, Math.PI + 0.9, u);
    const inside = vec(x * (0.08 + Math.sin(angle) * 0.15) + across, 1.9);
    return emerge(sculpt, inside, vec(0, Math.sin(angle), Math.cos(angle)), 0.02);
  };
  grid(figure, strap, LEATHER, { columns: 18, rows: 1 });
}

/** The weals of a whip, down its flanks and across its shoulders. */
function weals(figure: Figure, sculpt: Sculpt, { side, x }: (typeof SIDES)[number]): void {
  const arm = figure.rig.bone(`upperArm${side}`);
  const weal = (path: Path) => tube(figure, path, WEAL, { radius: [0, 0.013, 0.011, 0], segments: 4, sides: 3 });
  for (let i = 0; i < 3; i++) {
    const round = (t: number) => vec(x * Math.cos(t * 1.5 - 1.2), 0, Math.sin(t * 1.5 - 1.2));
    weal((t) => emerge(sculpt, vec(0, 1.84 - i * 0.085 - t * 0.12), round(t), 0));
    weal((t) =>
      emerge(
        sculpt,
        arm.localToWorld(vec(0, -0.02 - i * 0.06 - t * 0.09)),
        round(t + 0.3).transformDirection(arm.matrixWorld),
        0,
      ),
    );
  }
}

/** Bell-rope, wound round a forearm. */
function windings(figure: Figure, sculpt: Sculpt, side: string): void {
  const { matrixWorld } = figure.rig.bone(`forearm${side}`);
  const coil: Path = (t) => {
    const way = compass(t * 3 * TAU).transformDirection(matrixWorld);
    return emerge(sculpt, vec(0, mix(-0.14, -0.33, t)).applyMatrix4(matrixWorld), way, 0.01);
  };
  tube(figure, coil, ROPE, { radius: 0.017, segments: 24, sides: 3 });
}

export function marks(figure: Figure, sculpt: Sculpt): void {
  figure.skinned(sculpt.skin, () =>
    figure.detail(() => {
      for (const side of SIDES) {
        brace(figure, sculpt, side.x);
        weals(figure, sculpt, side);
        windings(figure, sculpt, side.side);
      }
    }),
  );
}
