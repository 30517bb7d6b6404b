import type { Key } from '../../motion/clip.ts';
import { TREADS } from '../../motion/pose.ts';

/** On all fours, with the back arched and the head slung low. */
export const CROUCH: Key = {
  prone: [1],
  hip: [-0.48, -0.27],
  pelvis: [48, 0],
  chest: [110, 0],
  head: [4, 0],
  jaw: [10],
  bristle: [0],
};

export const PLANTED = {
  footL: [-0.4, 0, 42],
  footR: [-0.7, 0, 52],
  pawL: [0.76, 0, 30],
  pawR: [0.52, 0, 38],
} satisfies Key;

/** A key whose hands and feet are given from the body, once that has gone `forward` metres. */
export function carried(forward: number, key: Key): Key {
  const moved = { ...key };
  for (const tread of TREADS) {
    const place = key[tread];
    if (place) moved[tread] = [place[0] + forward, place[1], place[2]];
  }
  return moved;
}

/** Standing `forward` metres from where the move began. */
export const stance = (forward = 0): Key => carried(forward, { ...CROUCH, ...PLANTED });
