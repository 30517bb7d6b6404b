import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { skeleton } from '../../../parts/skeleton.ts';
import { Rig } from '../../../rig.ts';
import { harness } from './harness.ts';
import { head } from './head.ts';
import { BONE } from './materials.ts';
import { sickleSword } from './sickle-sword.ts';

/** A guard of an older kingdom: bare bones, in scraps of green bronze. */
export function buildSentinel(): BodyModel {
  const rig = new Rig({ hip: 1.08, neck: 1.7, shoulder: 0.21, upperArm: 0.36, forearm: 0.34 });
  const figure = new Figure(rig, new Random(83));
  skeleton(figure, { bone: BONE, stout: 1, chest: [0.165, 0.135] });
  for (const part of [head, harness, sickleSword]) part(figure);
  return figure.finish();
}
