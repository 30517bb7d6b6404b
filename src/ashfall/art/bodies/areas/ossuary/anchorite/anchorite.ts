import { hoop } from '../../../../kit/chain.ts';
import { mix, TAU, vec } from '../../../../kit/curves.ts';
import { hash } from '../../../../kit/noise.ts';
import { Random } from '../../../../kit/random.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { loose, tatter } from '../../../parts/cloth.ts';
import { skeleton } from '../../../parts/skeleton.ts';
import { Rig, SIDES, skirtSkin } from '../../../rig.ts';
import { cell } from './cell.ts';
import { gravestone } from './gravestone.ts';
import { BONE, IRON, SACKCLOTH } from './materials.ts';

const HIP = 1.35;
const SKIRT: Ring[] = [
  [HIP + 0.1, 0.3, 0.22],
  [HIP - 0.1, 0.37, 0.28],
  [HIP - 0.55, 0.42, 0.33],
];

/** The rags of its habit, and the irons that it wore for penance. */
function habit(figure: Figure): void {
  figure.skinned(skirtSkin({ waist: HIP, hem: HIP - 0.45, follow: 0.85 }), () =>
    loft(figure, SKIRT, SACKCLOTH, {
      columns: 24,
      rows: 7,
      swell: (angle, v) => Math.sin(angle * 6) * 0.09 * v,
      lift: (angle, v) => hash(Math.round((angle / TAU) * 24)) * 0.3 * v * v,
      shade: (u) => 0.85 + Math.sin(u * TAU * 6) * 0.35,
      wear: (_, v) => v * v * 0.5,
    }),
  );
  loose(figure, { bone: 'rags', parent: 'chest', root: vec(0, -0.3, -0.55) }, () => {
    for (const [i, length] of [0.7, 1, 0.6, 0.85].entries()) {
      const root = vec(mix(-0.35, 0.35, i / 3), -0.3, -0.45 - (i % 2) * 0.18);
      tatter(figure, SACKCLOTH, { root, flow: vec(0, -length, -0.05), width: 0.2 });
    }
  });
  const iron = (bone: string, y: number, radius: number) =>
    figure.on(bone, () =>
      figure.detail(() => hoop(figure, vec(0, y), IRON, { spokes: [vec(radius), vec(0, 0, radius)], radius: 0.04 })),
    );
  iron('hips', 0.1, 0.28);
  for (const { side } of SIDES) {
    iron(`forearm${side}`, -0.48, 0.1);
    iron(`shin${side}`, -0.48, 0.12);
  }
}

/** A giant's bones, under the cell in which they were walled up. */
export function buildAnchorite(): BodyModel {
  const rig = new Rig({ hip: HIP, neck: 2.2, shoulder: 0.52, upperArm: 0.6, forearm: 0.6, straddle: 0.2 });
  rig.bone('head').translateZ(0.14).updateWorldMatrix(false, false);
  const figure = new Figure(rig, new Random(97));
  skeleton(figure, { bone: BONE, stout: 2.1, chest: [0.4, 0.3] });
  for (const part of [cell, habit, gravestone]) part(figure);
  return figure.finish({ stature: 1.6 });
}
