import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { glaive } from './glaive.ts';
import { helm } from './helm.ts';
import { limbs } from './limbs.ts';
import { trunk } from './trunk.ts';

/** The Pale Guard: a heron of a knight, in white plate and the King's blue. */
export function buildPaladin(): BodyModel {
  const rig = new Rig({ hip: 1.17, neck: 1.82, shoulder: 0.24, upperArm: 0.35, forearm: 0.34 });
  const figure = new Figure(rig, new Random(61));
  for (const part of [helm, trunk, limbs, glaive]) part(figure);
  return figure.finish();
}
