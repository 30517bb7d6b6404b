// Its own headstone, on a chain. `rig/flail.ts` poses the links and the stone.
import { chain, hoop } from '../../../../kit/chain.ts';
import { vec } from '../../../../kit/curves.ts';
import { stone } from '../../../../kit/hewn.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { BAR, DRESSING, IRON } from './materials.ts';

/** From the fist to the middle of the stone, and to its staple. */
const LENGTH = 2.1;
const CHAIN = 1.6;
const SPANS = 5;

/** From the staple down: a round head, and a foot that was snapped from the ground. */
// biome-ignore format: an outline
const OUTLINE = [[0, -0.03], [-0.19, -0.09], [-0.3, -0.26], [-0.31, -0.86], [-0.08, -1], [0.31, -0.9], [0.3, -0.26], [0.19, -0.09]];
/** The strokes cut in each face: a cross, and lines that have worn past reading. */
// biome-ignore format: from and to
const CUTS = [[0, -0.18, 0, -0.54], [-0.12, -0.3, 0.12, -0.3], [-0.18, -0.64, 0.18, -0.64], [-0.14, -0.74, 0.1, -0.74]];
const HALF_THICKNESS = 0.1;

function slab(figure: Figure): void {
  const outline = OUTLINE.map(([x, y]) => vec(x, y));
  for (const turn of [1, -1]) {
    const side = turn > 0 ? outline : outline.map(({ x, y }) => vec(-x, y)).reverse();
    figure.at({ rotation: [0, turn > 0 ? 0 : Math.PI] }, () => {
      stone(figure, side, DRESSING, { depth: HALF_THICKNESS, bevel: 0.035, lean: 0, variation: 0.05 });
      for (const [fromX, fromY, toX, toY] of CUTS)
        figure.detail(() =>
          rod(figure, vec(fromX, fromY, HALF_THICKNESS), vec(toX, toY, HALF_THICKNESS), BAR, { radius: 0.02 }),
        );
    });
  }
  hoop(figure, vec(), IRON, { spokes: [vec(0.1), vec(0, 0.1)], radius: 0.028 });
}

export function gravestone(figure: Figure): void {
  const { rig } = figure;
  rig.addWeapon(vec(-0.3, 0, 0.5), LENGTH);
  for (let i = 0; i < SPANS; i++) {
    rig.add(`chain${i}`, 'weapon', vec(0, (-i * CHAIN) / SPANS));
    figure.on(`chain${i}`, () => figure.detail(() => chain(figure, (t) => vec(0, (-t * CHAIN) / SPANS), IRON, 2)));
  }
  rig.add('load', 'weapon', vec(0, -CHAIN));
  figure.on('load', () => slab(figure));
}
