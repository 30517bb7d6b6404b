import { Color, type Vector3 } from 'three';
import { mix, smooth } from '../../../../kit/curves.ts';
import { noise } from '../../../../kit/noise.ts';
import type { Figure } from '../../../figure.ts';
import { type Rig, SIDES } from '../../../rig.ts';
import { hide } from '../../../sculpting/hide.ts';
import { sculptAnatomy } from './anatomy.ts';
import { GORE, SKIN } from './materials.ts';
import { sculptSkull, skullShade } from './skull.ts';

/** Where the blood settled while it lay dead. */
const LIVID = new Color(0x4a4058);

/** From 0 to 1: it is bloody about the mouth, and to the wrists. */
function gore(rig: Rig, point: Vector3): number {
  const face = rig.localTo('head', point);
  const mouth = smooth(0.1, 0.06, Math.hypot(face.x * 0.6, (face.y + 0.02) * 1.6, (face.z - 0.3) * 0.7));
  const hands = SIDES.map(({ side }) => smooth(0.3, 0.16, rig.localTo(`hand${side}`, point).length()));
  return Math.max(mouth, ...hands);
}

/** Dark where the skin has sunk between the ribs. */
function furrowShade(rig: Rig, point: Vector3): number {
  const { x, y, z } = rig.localTo('chest', point);
  const flank = smooth(0.22, 0.16, y) * smooth(-0.22, -0.15, y) * smooth(-0.12, -0.06, z);
  return 1 - flank * smooth(0.156, 0.136, Math.hypot(x / 0.92, (z - 0.02) / 1.08)) * 0.7;
}

export async function flesh(figure: Figure): Promise<void> {
  const { rig } = figure;
  const paint = (point: Vector3, normal: Vector3) => {
    const { x, y, z } = point;
    const blotches = smooth(0.45, 0.85, noise(z * 11 + x * 7, y * 11, 4));
    // Its own glow would flatten it, so what faces the ground is painted dark.
    const underside = mix(0.12, 1, smooth(-0.8, 0.5, normal.y));
    const color = SKIN.color
      .clone()
      .lerp(LIVID, blotches * 0.55)
      .lerp(GORE.color, gore(rig, point));
    return {
      material: { ...SKIN, color },
      shade: skullShade(rig.localTo('head', point)) * furrowShade(rig, point) * underside,
    };
  };
  await hide(figure, sculptAnatomy(rig), { cell: 0.008, triangles: 1560, paint });
  await hide(figure, sculptSkull(rig), { cell: 0.005, triangles: 380, paint });
}
