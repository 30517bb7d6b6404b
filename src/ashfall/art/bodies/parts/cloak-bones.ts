import { saturate, smooth, vec } from '../../kit/curves.ts';
import { alongChain, type Rig, type Skin } from '../rig.ts';

export interface CloakOptions {
  /** Bones in each of its three chains. Five reach the ankles. */
  links: number;
  /** Metres behind the spine at which it hangs. */
  behind: number;
}

const LINK = 0.32;

/** Adds a cloak's three chains of bones, and returns the skin that hangs on them. The knight's `size` is 1. */
export function addCloakBones(rig: Rig, { links, behind }: CloakOptions, size = 1): Skin {
  const chains = ['R', 'C', 'L'].map((chain) => Array.from({ length: links }, (_, link) => `cloak${chain}${link}`));
  chains.forEach((chain, i) => {
    rig.add(chain[0], 'chest', vec((i - 1) * 0.19 * size, 0.19 * size, -behind));
    for (let link = 1; link < links; link++) rig.add(chain[link], chain[link - 1], vec(0, -LINK * size));
  });
  const [right, centre, left] = chains;
  return ({ x, y }) => {
    const down = (1.4 - y / size) / LINK / (links - 1);
    const outer = saturate(Math.abs(x / size) / 0.3);
    const pinned = smooth(1.38, 1.52, y / size);
    return [
      ...alongChain(centre, down, (1 - outer) * (1 - pinned)),
      ...alongChain(x > 0 ? left : right, down, outer * (1 - pinned)),
      ['chest', pinned],
    ];
  };
}
