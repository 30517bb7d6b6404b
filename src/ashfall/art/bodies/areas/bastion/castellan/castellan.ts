import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { hammer } from './hammer.ts';
import { limbs } from './limbs.ts';
import { trunk } from './trunk.ts';

/** His forms are this many times as large as a man's. */
const STATURE = 1.8;

/** The keeper of the walls: a tower of burnt copper, which bristles with lightning rods. */
export function buildCastellan(): BodyModel {
  const rig = new Rig({ hip: 1.25, neck: 2.3, shoulder: 0.64, upperArm: 0.5, forearm: 0.5, straddle: 0.25 });
  const figure = new Figure(rig, new Random(67));
  for (const part of [trunk, limbs, hammer]) part(figure);
  return figure.finish({ stature: STATURE });
}
