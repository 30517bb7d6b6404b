import { Random } from '../../../kit/random.ts';
import { type BodyModel, Figure } from '../../figure.ts';
import { Rig } from '../../rig.ts';
import { clothes } from './clothes.ts';
import { flesh } from './flesh.ts';
import { head } from './head.ts';
import { hammer, tongs } from './tools.ts';

/** He is modelled at a man's height, and then made this much larger, to hold his own from behind the plane of play. */
const STATURE = 1.15;

/** Old, broad and white-bearded. He is the only one in Ashfall whose face is bare and alive. */
export async function buildSmith(): Promise<BodyModel> {
  const rig = new Rig({ hip: 0.9, neck: 1.58, shoulder: 0.31, upperArm: 0.32, forearm: 0.3 });
  const figure = new Figure(rig, new Random(47));
  await flesh(figure);
  await head(figure);
  for (const part of [clothes, hammer, tongs]) part(figure);
  const body = figure.finish();
  for (const bone of body.bones) {
    bone.position.multiplyScalar(STATURE);
    bone.updateWorldMatrix(true, false);
  }
  return { ...body, position: body.position.map((metres) => metres * STATURE) };
}
