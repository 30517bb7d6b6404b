import { Random } from '../../../../kit/random.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { sculptAnatomy } from './anatomy.ts';
import { coat } from './coat.ts';
import { face } from './face.ts';
import { growth } from './growth.ts';
import { boarRig } from './skeleton.ts';

/** A great boar, with the wood growing through it. */
export async function buildTusker(): Promise<BodyModel> {
  const figure = new Figure(boarRig(), new Random(11));
  const sculpt = sculptAnatomy();
  await coat(figure, sculpt);
  face(figure);
  growth(figure, sculpt);
  return figure.finish();
}
