import { vec } from '../../../../kit/curves.ts';
import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig, SIDES } from '../../../rig.ts';
import { claws, spines } from './claws.ts';
import { flesh } from './flesh.ts';
import { graveGoods } from './grave-goods.ts';
import { maw } from './maw.ts';

/** Radians that each bone leans from its parent. It is bound on all fours, or the neck and hips would pinch in every pose. */
const CROUCH = { hips: 0.85, spine: 0.6, chest: 0.5, head: -1.95 };
const LIMB_CROUCH = { upperArm: -1.75, forearm: -0.9, hand: -0.4, thigh: -1.6, shin: 1.5, foot: -0.1 };

/** From the elbow to the claws, which is the span of a rake's trail. */
const RAKE = 0.6;

function crouchedRig(): Rig {
  const rig = new Rig({ hip: 0.92, neck: 1.6, shoulder: 0.15, upperArm: 0.42, forearm: 0.46 });
  for (const [bone, lean] of Object.entries(CROUCH)) rig.bone(bone).rotation.x = lean;
  for (const { side } of SIDES) {
    for (const [bone, lean] of Object.entries(LIMB_CROUCH)) rig.bone(bone + side).rotation.x = lean;
  }
  rig.bone('hips').updateMatrixWorld();
  rig.add('weapon', 'forearmR', vec());
  rig.add('weaponTip', 'weapon', vec(0, -RAKE));
  return rig;
}

/** A pallid corpse-eater, still tangled in the sheet that it was buried in. */
export async function buildGravewretch(): Promise<BodyModel> {
  const figure = new Figure(crouchedRig(), new Random(11));
  await flesh(figure);
  maw(figure);
  claws(figure);
  spines(figure);
  graveGoods(figure);
  return figure.finish();
}
