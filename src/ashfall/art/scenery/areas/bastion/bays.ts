// What the castle's two kinds of room have in common.
import type { Arch } from '../../parts/gothic.ts';
import { levelAt, type Wall } from '../../parts/masonry.ts';
import type { Bay } from '../../rooms/room.ts';

export const wallOf = ({ width }: Bay, bottom: number, top: number): Wall => ({
  left: -width / 2,
  right: width / 2,
  bottom: levelAt(bottom),
  top: levelAt(top),
  course: 0.55,
});

export const archUnder = (ceiling: number, half: number, sill: number): Arch => ({
  half,
  sill,
  spring: Math.max(sill + 0.2, ceiling - half * Math.sqrt(3)),
});
