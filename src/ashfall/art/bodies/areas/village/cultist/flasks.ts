import { curve, spline, vec } from '../../../../kit/curves.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { BRASS, LEATHER, ROT } from './materials.ts';
import { trunkSkin } from './robe.ts';

const GLASS: Ring[] = [
  [-0.05, 0.004, 0.004],
  [-0.034, 0.04, 0.04],
  [0.006, 0.049, 0.049],
  [0.042, 0.02, 0.02],
  [0.085, 0.014, 0.014],
];

/** The brightness at each ring of the glass. The brew shines, and the empty neck is dark. */
const BREW = [1.8, 1, 0.16, 0.02, 0.02];

/** The flask that he throws is the one that the player must see. */
const HELD_SCALE = 2.1;

/** From the right shoulder to the left hip, across the breast. */
const STRAP = [vec(-0.12, 1.74, 0.07), vec(-0.07, 1.58, 0.125), vec(0.02, 1.4, 0.128), vec(0.12, 1.22, 0.085)];

function flask(figure: Figure): void {
  loft(figure, GLASS, ROT, { columns: 8, rows: 6, shade: (_, v) => curve(BREW, v) });
  rod(figure, vec(0, 0.07), vec(0, 0.11), BRASS, { radius: [0.022, 0.012] });
}

function bandolier(figure: Figure): void {
  const strap = spline(STRAP);
  tube(figure, strap, LEATHER, { radius: 0.026, segments: 5, sides: 4 });
  for (const t of [0.36, 0.6, 0.84]) {
    const position = strap(t).add(vec(0, -0.02, 0.062));
    figure.at({ position, rotation: [-0.3, 0, 0.3] }, () => flask(figure));
  }
}

export function flasks(figure: Figure): void {
  // Bound well clear of the body, so that it leaves no mark in the baked occlusion.
  figure.rig.add('flask', 'handL', vec(0.2, 0, 0.3));
  figure.detail(() => {
    figure.skinned(trunkSkin, () => bandolier(figure));
    figure.on('flask', () => figure.at({ scale: HELD_SCALE }, () => flask(figure)));
    figure.on('hips', () => {
      for (const { x } of SIDES)
        figure.at({ position: vec(x * 0.21, -0.06, -0.01), rotation: [0, 0, x * 0.45], scale: 1.15 }, () =>
          flask(figure),
        );
    });
  });
}
