import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { crown } from './crown.ts';
import { face } from './face.ts';
import { hair } from './hair.ts';
import { limbs } from './limbs.ts';
import { mantle } from './mantle.ts';
import { sword } from './sword.ts';
import { torso } from './torso.ts';

/** A very tall, very thin old man in white plate, with a stove for a heart and all the furs that he owns on his back. */
export function buildKing(): BodyModel {
  const rig = new Rig({ hip: 1.52, neck: 2.36, shoulder: 0.27, upperArm: 0.5, forearm: 0.47 });
  // His head stands clear of the collar, and his beard of the breastplate.
  rig.bone('head').translateY(0.07).translateZ(0.07).updateWorldMatrix(false, false);
  const figure = new Figure(rig, new Random(80));
  for (const part of [face, hair, crown, torso, limbs, mantle, sword]) part(figure);
  return figure.finish();
}
