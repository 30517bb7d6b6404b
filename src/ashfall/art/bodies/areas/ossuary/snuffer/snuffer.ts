import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { ARM, arms } from './arms.ts';
import { face } from './face.ts';
import { ribs } from './ribs.ts';
import { shroud, WAIST } from './shroud.ts';

/** A shroud with nobody in it but a mask of wax, two arms, and a cage of ribs round a stolen flame. */
export function buildSnuffer(): BodyModel {
  const rig = new Rig({ hip: WAIST, neck: 1.9, shoulder: 0.21, legless: true, ...ARM });
  // Its head hangs ahead of its hump.
  rig.bone('head').translateZ(0.12).updateWorldMatrix(false, false);
  const figure = new Figure(rig, new Random(59));
  for (const part of [shroud, ribs, face, arms]) part(figure);
  return figure.finish();
}
