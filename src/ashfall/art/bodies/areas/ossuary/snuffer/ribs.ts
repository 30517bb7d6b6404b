// In the frame of the whole body.
import { curve, mix, type Path, vec } from '../../../../kit/curves.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { FLAME, RIB } from './materials.ts';
import { trunkSkin } from './shroud.ts';

/** From the lowest rib to the highest: few and thick, so that a phone shows the flame between them. */
const GIRTHS = [0.125, 0.165, 0.18, 0.175, 0.15];

const TONGUE: Ring[] = [
  [-0.15, 0.01, 0.01],
  [-0.07, 0.1, 0.1],
  [0.04, 0.095, 0.095],
  [0.15, 0.04, 0.04],
  [0.27, 0.002, 0.002],
];

function cage(figure: Figure): void {
  const backbone: Path = (t) => vec(0, mix(1.2, 1.95, t), curve([-0.03, -0.13, -0.14, 0.06], t));
  tube(figure, backbone, RIB, { radius: 0.035, segments: 6, sides: 4 });
  tube(figure, (t) => vec(0, mix(1.5, 1.8, t), mix(0.2, 0.15, t * t)), RIB, { radius: [0, 0.024, 0.02], segments: 3 });
  for (const { x } of SIDES) {
    GIRTHS.forEach((girth, i) => {
      // The lowest ones float, and stop short of the breastbone.
      const sweep = i < 2 ? 2.5 : Math.PI;
      const rib: Path = (t) =>
        vec(x * Math.sin(t * sweep) * girth, 1.44 + i * 0.085 - t * 0.08, 0.02 - Math.cos(t * sweep) * girth);
      tube(figure, rib, RIB, { radius: [0.017, 0.019, 0.012], segments: 7, sides: 4 });
    });
  }
}

/** The flame has a bone of its own, to flicker by. */
export function ribs(figure: Figure): void {
  const { rig } = figure;
  rig.add('flame', 'chest', rig.localTo('chest', vec(0, 1.52, 0.03)));
  figure.skinned(trunkSkin, () => cage(figure));
  figure.on('flame', () =>
    figure.detail(() => loft(figure, TONGUE, FLAME, { columns: 7, rows: 6, shade: (_, v) => mix(1.3, 0.4, v) })),
  );
}
