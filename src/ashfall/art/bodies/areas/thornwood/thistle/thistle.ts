import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { apron } from './apron.ts';
import { ARM, arms } from './arms.ts';
import { crown } from './crown.ts';
import { face } from './face.ts';
import { skirt, WAIST } from './skirt.ts';
import { torso } from './torso.ts';

/** Her forms are this many times as large as a man's. */
const STATURE = 2.4;

/** An old herb-wife of birch, rooted from the waist down, with a thistle for a head-dress and the wood's rot in her belly. */
export function buildThistle(): BodyModel {
  const rig = new Rig({ hip: WAIST, neck: 3.05, shoulder: 0.44, legless: true, ...ARM });
  // Her head hangs ahead of her hump.
  rig.bone('head').translateZ(0.36).translateY(0.04).updateWorldMatrix(false, false);
  const figure = new Figure(rig, new Random(41));
  for (const part of [skirt, apron, torso, arms, face, crown]) part(figure);
  return figure.finish({ stature: STATURE });
}
