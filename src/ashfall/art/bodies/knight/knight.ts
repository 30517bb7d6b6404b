import { Random } from '../../kit/random.ts';
import { type BodyModel, Figure } from '../figure.ts';
import { Rig } from '../rig.ts';
import { arms } from './arms.ts';
import { garments } from './garments.ts';
import { helm } from './helm.ts';
import { legs } from './legs.ts';
import { shield } from './shield.ts';
import { sword } from './sword.ts';
import { torso } from './torso.ts';

/** True proportions look spindly from the game's camera. */
const GIRTH = {
  hips: 1.1,
  spine: 1.1,
  chest: 1.12,
  pauldron: 1.14,
  upperArm: 1.2,
  forearm: 1.2,
  hand: 1.15,
  thigh: 1.14,
  shin: 1.22,
  foot: 1.15,
};

/** Plate over mail, a ragged cloak, a longsword and a kite shield. */
export function buildKnight(): BodyModel {
  const rig = new Rig({ hip: 0.98, neck: 1.53, shoulder: 0.205, upperArm: 0.3, forearm: 0.27 });
  const figure = new Figure(rig, new Random(11));
  for (const part of [helm, torso, garments, arms, legs, sword, shield]) part(figure);
  return figure.finish(GIRTH);
}
