import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { coat } from './coat.ts';
import { door } from './door.ts';
import { helm } from './helm.ts';
import { keys } from './keys.ts';
import { limbs } from './limbs.ts';
import { poleaxe } from './poleaxe.ts';

/** The mine's guard: blackened iron over an ochre coat, behind a door. */
export function buildWarden(): BodyModel {
  const rig = new Rig({ hip: 1.14, neck: 1.84, shoulder: 0.33, upperArm: 0.37, forearm: 0.35 });
  const figure = new Figure(rig, new Random(23));
  for (const part of [helm, coat, limbs, keys, poleaxe, door]) part(figure);
  return figure.finish();
}
