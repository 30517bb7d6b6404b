import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { flasks } from './flasks.ts';
import { limbs } from './limbs.ts';
import { mask } from './mask.ts';
import { plumage } from './plumage.ts';
import { robe } from './robe.ts';
import { sickle } from './sickle.ts';

/** A gaunt man dressed as a carrion crow, and hung with flasks of rot. */
export function buildCultist(): BodyModel {
  const rig = new Rig({ hip: 1.1, neck: 1.78, shoulder: 0.18, upperArm: 0.37, forearm: 0.36 });
  const figure = new Figure(rig, new Random(23));
  robe(figure);
  limbs(figure);
  mask(figure);
  plumage(figure);
  flasks(figure);
  sickle(figure);
  return figure.finish();
}
