// In the frame of the bow: its limbs run along y, and it shoots along +x. `rig/archer.ts` bends it.
import { mix, smooth, vec } from '../../../../kit/curves.ts';
import { polygon } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import type { Skin } from '../../../rig.ts';
import { BONE, FLETCHING, LEATHER, YEW } from './materials.ts';

/** Metres: each limb, from the grip back to the string, and an arrow. */
const LIMB = 0.98;
const BRACE = 0.2;
const ARROW = 1.15;

/** From its nock, down -y. */
export function fletchedShaft(figure: Figure, length: number): void {
  rod(figure, vec(), vec(0, -length), BONE, { radius: 0.011, sides: 3 });
  const vanes = [vec(0, -0.24), vec(0.05, -0.1), vec(0.05, -0.01), vec(-0.05, -0.01), vec(-0.05, -0.1)];
  for (const turn of [0, Math.PI / 2]) figure.at({ rotation: [0, turn] }, () => polygon(figure, vanes, FLETCHING));
}

function stave(figure: Figure): void {
  const curve = (t: number) => vec(-BRACE * Math.abs(t * 2 - 1) ** 1.8, mix(-LIMB, LIMB, t));
  tube(figure, curve, YEW, { radius: [0.014, 0.028, 0.034, 0.028, 0.014], segments: 14, sides: 5 });
  rod(figure, vec(0, -0.11), vec(0, 0.11), LEATHER, { radius: 0.04, sides: 6 });
  for (const end of [0, 1])
    rod(figure, curve(end), curve(end).add(vec(0.03, mix(-0.1, 0.1, end))), BONE, { radius: [0.022, 0.002] });
}

export function bow(figure: Figure): void {
  const { rig } = figure;
  // Bound well clear of the body, so that it leaves no mark in the baked occlusion.
  rig.add('bow', 'hips', vec(0.5, 0, 0.5));
  rig.add('bowUpper', 'bow', vec());
  rig.add('bowLower', 'bow', vec());
  rig.add('nock', 'bow', vec(-BRACE));
  rig.add('arrow', 'bow', vec(-0.45, 0.5));
  const skin =
    (middle: string, share: (along: number) => number): Skin =>
    (point) => {
      const { y } = rig.localTo('bow', point);
      const bent = share(Math.min(1, Math.abs(y) / LIMB));
      return [
        [middle, 1 - bent],
        [y > 0 ? 'bowUpper' : 'bowLower', bent],
      ];
    };
  figure.on(
    'bow',
    () => stave(figure),
    skin('bow', (along) => smooth(0, 1, along)),
  );
  figure.detail(() => {
    const string = (t: number) => vec(-BRACE, mix(-LIMB, LIMB, t));
    figure.on(
      'bow',
      () => tube(figure, string, BONE, { radius: 0.006, segments: 2, sides: 3 }),
      skin('nock', (along) => along),
    );
    figure.on('arrow', () => {
      fletchedShaft(figure, ARROW - 0.12);
      rod(figure, vec(0, 0.14 - ARROW), vec(0, -ARROW), BONE, { radius: [0.04, 0] });
    });
  });
}
