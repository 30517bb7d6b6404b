import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { Rig } from '../../../rig.ts';
import { sculptAnatomy } from './anatomy.ts';
import { head } from './head.ts';
import { leadwork } from './leadwork.ts';
import { carve, cracks } from './stone.ts';
import { wings } from './wings.ts';

/** A waterspout of pale stone, with horns, wings and a gutter of lead, and ember ore where the rain once ran. */
export async function buildGargoyle(): Promise<BodyModel> {
  const rig = new Rig({ hip: 1, neck: 1.72, shoulder: 0.28, upperArm: 0.46, forearm: 0.46 });
  const figure = new Figure(rig, new Random(67));
  const anatomy = sculptAnatomy(rig);
  await carve(figure, anatomy, { cell: 0.014, triangles: 1800 });
  cracks(figure, anatomy);
  await head(figure);
  wings(figure);
  leadwork(figure);
  return figure.finish();
}
