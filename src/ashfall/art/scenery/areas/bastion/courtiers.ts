// The court that the frost has taken.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { blend, material } from '../../../kit/material.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { around, SIDES } from '../../parts/joinery.ts';
import { icicles } from './frost.ts';
import { FROST, GILT } from './materials.ts';

/** What is left of the colours of their clothes. */
const GOWNS = [0x5c40a0, 0x38589c, 0x784068, 0x8890b4].map((hex) =>
  blend(material(hex, { roughness: 0.6, layer: 'cloth', tile: 0.8, glow: 0.3 }), FROST, 0.42),
);

/** The height of the waist, radians of stoop, and where the hands are from the waist. */
const POSES = {
  bowing: { waist: 0.98, stoop: 1.05, hands: [vec(-0.05, 0.35, 0.2), vec(0.3, 0.15, -0.45)] },
  curtsying: { waist: 0.72, stoop: 0.45, hands: [vec(-0.5, -0.05, 0.1), vec(0.5, -0.05, 0.1)] },
  kneeling: { waist: 0.55, stoop: 0.3, hands: [vec(-0.03, 0.5, 0.36), vec(0.03, 0.5, 0.36)] },
  toasting: { waist: 0.85, stoop: -0.05, hands: [vec(-0.25, 0.1, 0.35), vec(0.36, 0.95, 0.25)] },
  dancing: { waist: 1, stoop: -0.14, hands: [vec(-0.4, 0.05, -0.2), vec(0.05, 0.9, 0.55)] },
};

export type Pose = keyof typeof POSES;

const BODICE: Ring[] = [
  [-0.08, 0.15, 0.12],
  [0.12, 0.14, 0.11],
  [0.36, 0.2, 0.14],
  [0.48, 0.2, 0.1],
  [0.56, 0.045, 0.045],
];

function headdress(builder: MeshBuilder, isLady: boolean): void {
  if (isLady) {
    const peak = vec(0, 1.28, -0.3);
    rod(builder, vec(0, 0.72, -0.01), peak, FROST, { radius: [0.095, 0.008], sides: 6 });
    icicles(builder, peak, vec(0, 0.95, -0.14), 0.7);
  } else {
    for (const angle of around(6)) {
      const foot = vec(Math.sin(angle) * 0.08, 0.74, Math.cos(angle) * 0.08);
      rod(builder, foot, foot.clone().multiplyScalar(1.22), GILT, { radius: [0.04, 0.003], sides: 3 });
    }
  }
}

/** `turn` is radians from facing the camera. */
export function courtier(builder: MeshBuilder, position: Vector3, turn: number, pose: Pose): void {
  const { random } = builder;
  const { waist, stoop, hands } = POSES[pose];
  const gown = random.pick(GOWNS);
  const isLady = pose === 'curtsying' || (pose !== 'bowing' && random.chance(0.5));
  const hem = isLady ? 0.5 : 0.32;
  const skirt: Ring[] = [
    [0, hem, hem * 1.15, -0.12],
    [waist * 0.55, hem * 0.66, hem * 0.66, -0.05],
    [waist + 0.04, 0.14, 0.12],
  ];
  builder.at({ position, rotation: [0, turn + random.jitter(0.15)], scale: random.range(1.1, 1.22) }, () => {
    const swell = (angle: number, v: number) => Math.cos(angle * 8) * 0.12 * (1 - v);
    loft(builder, skirt, gown, { columns: 16, rows: 3, swell, stain: (_, v) => blend(gown, FROST, (1 - v) ** 2) });
    builder.at({ position: vec(0, waist), rotation: [stoop] }, () => {
      loft(builder, BODICE, gown, { columns: 7 });
      rod(builder, vec(0, 0.5), vec(0, 0.58), FROST, { radius: [0.06, 0.17], sides: 8 });
      rock(builder, vec(0, 0.67, 0.02), FROST, { size: vec(0.085, 0.115, 0.1), round: 0.9 });
      headdress(builder, isLady);
      SIDES.forEach((side, i) => {
        const shoulder = vec(side * 0.19, 0.44);
        const elbow = vec(side * 0.12, -0.12).add(shoulder.clone().lerp(hands[i], 0.5));
        tube(builder, spline([shoulder, elbow, hands[i]]), gown, {
          radius: [0.075, 0.06, 0.025],
          segments: 4,
          sides: 4,
        });
      });
      if (pose === 'toasting') rod(builder, hands[1], vec(0, 0.2).add(hands[1]), GILT, { radius: [0.01, 0.07] });
    });
    const [breast, brow] = [0.25, 0.7].map((up) => vec(0, waist + Math.cos(stoop) * up - 0.1, Math.sin(stoop) * up));
    if (stoop > 0.4) icicles(builder, breast, brow, 0.6);
  });
}
