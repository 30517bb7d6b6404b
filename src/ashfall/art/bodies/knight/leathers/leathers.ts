import { vec } from '../../../kit/curves.ts';
import { CRIMSON } from '../../armour/materials.ts';
import type { Figure } from '../../figure.ts';
import { ribbon } from '../../parts/ribbon.ts';
import { cloak } from '../cloak.ts';
import { cowl } from '../clothes.ts';
import { flask } from '../flask.ts';
import { lantern } from '../lantern.ts';
import { coat } from './coat.ts';
import { hood } from './hood.ts';
import { limbs } from './limbs.ts';

/** The Wayfarer's Leathers: a hood, a quilted coat, a short cape and a long scarf. */
export function leathers(figure: Figure): void {
  for (const part of [limbs, coat, hood]) part(figure);
  cloak(figure, { links: 3, behind: 0.12 });
  figure.on('chest', () =>
    figure.at({ position: vec(0, 0.035, 0.008), scale: 0.95 }, () => figure.detail(() => cowl(figure))),
  );
  ribbon(figure, CRIMSON, {
    name: 'scarf',
    from: 'chest',
    position: vec(0, 0.3, -0.15),
    length: 0.85,
    widths: [0.07, 0.11, 0.12, 0.13],
  });
  flask(figure, vec(-0.06, 0.045, 0.2));
  lantern(figure, 0.25);
  figure.rig.add('back', 'chest', vec(0, 0.03, -0.25));
}
