import { vec } from '../../../kit/curves.ts';
import type { Figure } from '../../figure.ts';
import { cloak } from '../cloak.ts';
import { flask } from '../flask.ts';
import { lantern } from '../lantern.ts';
import { furnace } from './furnace.ts';
import { limbs } from './limbs.ts';
import { trunk } from './trunk.ts';

/** The Smelter's Bulwark: boilerplate and brass, a stove for a helm, and a leather apron. */
export function bulwark(figure: Figure): void {
  for (const part of [furnace, trunk, limbs]) part(figure);
  cloak(figure, { links: 5, behind: 0.2 });
  flask(figure, vec(-0.06, 0.045, 0.265));
  lantern(figure, 0.33);
  figure.rig.add('back', 'chest', vec(0, 0.03, -0.32));
}
