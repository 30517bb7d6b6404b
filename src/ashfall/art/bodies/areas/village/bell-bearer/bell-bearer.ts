import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { greatBell } from './bell.ts';
import { clapper } from './clapper.ts';
import { clothes } from './clothes.ts';
import { flesh } from './flesh.ts';
import { hood } from './hood.ts';
import { yoke } from './yoke.ts';

/** It must look as if it could bear the bell. */
const GIRTH = { hips: 1.08, spine: 1.14, chest: 1.2, upperArm: 1.28, forearm: 1.32, hand: 1.25, shin: 1.12, foot: 1.1 };

/** A hooded giant, yoked to the pithead's bell. */
export async function buildBellBearer(): Promise<BodyModel> {
  const rig = new Rig({ hip: 1.28, neck: 2.3, shoulder: 0.5, upperArm: 0.52, forearm: 0.5 });
  const figure = new Figure(rig, new Random(31));
  await flesh(figure);
  for (const part of [hood, clothes, yoke, greatBell, clapper]) part(figure);
  return figure.finish({ girth: GIRTH });
}
