import { Random } from '../../../kit/random.ts';
import { type BodyModel, Figure } from '../../figure.ts';
import { Rig } from '../../rig.ts';
import { clothes } from './clothes.ts';
import { head } from './head.ts';
import { spade } from './spade.ts';

/** Long, thin and bent, under a hat that the ash has settled on. */
export async function buildSexton(): Promise<BodyModel> {
  const rig = new Rig({ hip: 1, neck: 1.64, shoulder: 0.21, upperArm: 0.34, forearm: 0.32 });
  const figure = new Figure(rig, new Random(83));
  await head(figure);
  clothes(figure);
  spade(figure);
  return figure.finish();
}
