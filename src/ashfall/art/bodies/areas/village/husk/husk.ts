import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { flesh } from './flesh.ts';
import { pick } from './pick.ts';
import { rags } from './rags.ts';

const GIRTH = { upperArm: 1.12, forearm: 1.12, thigh: 1.08, shin: 1.15 };

/** A starved miner in rags, who still carries his pick. */
export async function buildHusk(): Promise<BodyModel> {
  const rig = new Rig({ hip: 1.08, neck: 1.72, shoulder: 0.19, upperArm: 0.37, forearm: 0.35 });
  const figure = new Figure(rig, new Random(5));
  await flesh(figure);
  rags(figure);
  pick(figure);
  return figure.finish({ girth: GIRTH });
}
