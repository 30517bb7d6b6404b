import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { bow } from './bow.ts';
import { gear } from './gear.ts';
import { hides } from './hides.ts';
import { livery } from './livery.ts';
import { skull } from './skull.ts';

/** The King's master of game, under a stag's skull and the hides of what he has killed. */
export function buildHuntsman(): BodyModel {
  const rig = new Rig({ hip: 1.25, neck: 1.98, shoulder: 0.25, upperArm: 0.43, forearm: 0.41 });
  const figure = new Figure(rig, new Random(67));
  livery(figure);
  hides(figure);
  skull(figure);
  bow(figure);
  gear(figure);
  return figure.finish();
}
