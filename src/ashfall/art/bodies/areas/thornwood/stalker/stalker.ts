import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { face } from './face.ts';
import { limbs } from './limbs.ts';
import { trunk } from './trunk.ts';
import { vine } from './vine.ts';

/** A forester who has become a dead birch, with a claw for one hand and a bramble for the other arm. */
export function buildStalker(): BodyModel {
  const rig = new Rig({ hip: 1.36, neck: 2.14, shoulder: 0.2, upperArm: 0.52, forearm: 0.52 });
  const figure = new Figure(rig, new Random(41));
  trunk(figure);
  face(figure);
  limbs(figure);
  vine(figure);
  return figure.finish();
}
