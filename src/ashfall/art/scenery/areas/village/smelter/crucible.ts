import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { spline, vec } from '../../../../kit/curves.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { LightMount } from '../../../cards.ts';
import { IRON } from '../../../materials.ts';
import { lengthsOf, SIDES, spread, wheel } from '../../../parts/joinery.ts';
import type { PieceMaker } from '../../../pieces/piece.ts';
import type { Glow } from '../../../shading/glows.ts';
import { girder, ladle } from './ironwork.ts';
import { MOLTEN, RED_HOT, WHITE_HOT } from './materials.ts';
import { sparks } from './melt.ts';

const POUR = vec(1.05, 0.3);

/** A great pot in a trestle, tipped to the right over a row of moulds. */
export function pouringPot(builder: MeshBuilder): void {
  for (const z of [-0.8, 0.8]) {
    for (const side of SIDES) girder(builder, vec(side * 0.9 - 0.2, -0.3, z), vec(-0.2, 1.7, z), 0.13);
    girder(builder, vec(-0.85, 0.5, z), vec(0.45, 0.5, z), 0.09);
  }
  builder.at({ position: vec(-0.2, 1.65, 0.92) }, () => wheel(builder, IRON, 0.45, 6));
  builder.at({ position: vec(0.15, 2, 0), rotation: [0.25, 0, -0.7], scale: 1.4 }, () => ladle(builder, true));
  builder.detail(() => {
    const stream = spline([vec(0.55, 1.65), vec(0.9, 1.35), vec(1.02, 0.8), POUR]);
    tube(builder, stream, WHITE_HOT, { radius: [0.13, 0.06, 0.045, 0.09] });
    for (const [i, x] of spread(POUR.x, POUR.x + 1.1, 3).entries()) {
      girder(builder, vec(x, 0.1, -0.4), vec(x, 0.1, 0.5), [0.46, 0.36]);
      lengthsOf([WHITE_HOT, MOLTEN, RED_HOT][i])(builder, vec(x, 0.27, -0.33), vec(x, 0.27, 0.43), [0.33, 0.1]);
    }
  });
}

export const pourGlow = (foot: Vector3): Glow => ({ kind: 'flame', place: vec(1, 1.1, 0.6).add(foot), power: 3 });

export function kindlePour(mount: LightMount): void {
  mount.lamp(vec(0, 0.7, 0.6).add(POUR), 4.5, 0.004, 'molten');
  sparks(mount, POUR, 0.3, 18);
}

export const crucible: PieceMaker = () => ({
  width: 3.6,
  covers: [-0.9, 0.9],
  glows: [pourGlow(vec())],
  model: pouringPot,
  light: kindlePour,
});
