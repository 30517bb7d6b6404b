import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { crust } from './crust.ts';
import { fetters } from './fetters.ts';
import { garments } from './garments.ts';
import { greatsword } from './greatsword.ts';
import { helm } from './helm.ts';
import { limbs } from './limbs.ts';
import { torso } from './torso.ts';

const GIRTH = {
  hips: 1.1,
  spine: 1.14,
  chest: 1.14,
  pauldron: 1.24,
  upperArm: 1.26,
  forearm: 1.28,
  hand: 1.25,
  thigh: 1.22,
  shin: 1.34,
  foot: 1.15,
};

/** A gaunt giant in fluted plate, with antlers on his helm and rust growing out of one shoulder. */
export function buildCadwyn(): BodyModel {
  const rig = new Rig({ hip: 1.42, neck: 2.2, shoulder: 0.28, upperArm: 0.47, forearm: 0.44 });
  // His head is thrust forward on a long neck, clear of the rust.
  rig.bone('head').translateY(0.09).translateZ(0.09).updateWorldMatrix(false, false);
  const figure = new Figure(rig, new Random(23));
  for (const part of [helm, torso, limbs, crust, garments, fetters, greatsword]) part(figure);
  return figure.finish({ girth: GIRTH });
}
