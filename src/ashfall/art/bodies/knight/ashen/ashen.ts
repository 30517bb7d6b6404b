import { vec } from '../../../kit/curves.ts';
import type { Figure } from '../../figure.ts';
import { flask } from '../flask.ts';
import { lantern } from '../lantern.ts';
import { arms } from './arms.ts';
import { garments } from './garments.ts';
import { helm } from './helm.ts';
import { legs } from './legs.ts';
import { torso } from './torso.ts';

/** The Ashen Plate: steel over mail, a fur collar and a ragged cloak. */
export function ashenPlate(figure: Figure): void {
  for (const part of [helm, torso, garments, arms, legs]) part(figure);
  flask(figure, vec(-0.06, 0.045, 0.215));
  lantern(figure, 0.27);
  figure.rig.add('back', 'chest', vec(0, 0.03, -0.29));
}
