import type { Vector3 } from 'three';
import { vec } from '../../kit/curves.ts';
import type { Figure } from '../figure.ts';
import { chainOf, chainSkin } from '../rig.ts';

interface FrondOptions {
  /** Its bones are this and a number, which runs on from those of the last frond. */
  name: string;
  parent: string;
  position: Vector3;
  /** Radians: the way that it faces about y, and how far it leans that way from upright. */
  bearing: number;
  lean: number;
  length: number;
  links: number;
}

/** Models something that grows along +y with its outer side to +z, on a chain of bones for `rig/fronds.ts` to curl. */
export function frond(figure: Figure, options: FrondOptions, model: () => void): void {
  const { name, parent, position, bearing, lean, length, links } = options;
  const { rig } = figure;
  const first = rig.bones.filter((bone) => bone.name.replace(/\d+$/, '') === name).length;
  const chain = chainOf(name, links, first);
  rig.add(chain[0], parent, position);
  const base = rig.bone(chain[0]);
  base.rotation.set(lean, bearing, 0, 'YXZ');
  base.updateWorldMatrix(false, false);
  rig.extend(chain, vec(0, length / links));
  figure.on(chain[0], model, chainSkin(rig, chain, length));
}
