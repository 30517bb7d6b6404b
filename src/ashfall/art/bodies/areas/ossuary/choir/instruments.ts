// What the singers' instruments have in common.
import { hoop } from '../../../../kit/chain.ts';
import { vec } from '../../../../kit/curves.ts';
import type { Figure } from '../../../figure.ts';
import { GOLD } from './materials.ts';

export const band = (figure: Figure, y: number, radius: number, gauge: number): void =>
  hoop(figure, vec(0, y), GOLD, { spokes: [vec(radius), vec(0, 0, radius)], radius: gauge, segments: 12, wear: 0.5 });

export function addGrip({ rig }: Figure, length: number): void {
  rig.addWeapon(vec(0, -0.1, 0.9), length);
}
