import { mix, vec } from '../../../../kit/curves.ts';
import { Random } from '../../../../kit/random.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { Rig, SIDES } from '../../../rig.ts';
import { bellMace } from './bell-mace.ts';
import { cage } from './cage.ts';
import { mask } from './mask.ts';
import { BRAID, GOLD, LINEN, VIOLET } from './materials.ts';
import { organ } from './organ.ts';
import { sleeves } from './sleeves.ts';
import { hangSkirts, robe, stole } from './vestments.ts';

const BARREL: Ring[] = [
  [2.66, 0.24, 0.22, 0.1],
  [2.48, 0.52, 0.5, 0.16],
  [2.14, 0.64, 0.66, 0.22],
  [1.78, 0.62, 0.63, 0.19],
  [1.48, 0.5, 0.48, 0.08],
];
const ALB: Ring[] = [
  [1.48, 0.5, 0.48, 0.08],
  [1.17, 0.63, 0.61, 0.07],
  [0.86, 0.68, 0.66, 0.05],
  [0.55, 0.72, 0.7, 0.02],
  [0.24, 0.77, 0.76, 0],
];
const COPE: Ring[] = [
  [2.7, 0.56, 0.42, -0.06],
  [2.2, 0.76, 0.62, -0.04],
  [1.66, 0.78, 0.66, -0.02],
  [1.14, 0.83, 0.78, -0.02],
  [0.64, 0.9, 0.88, -0.06],
  [0.16, 0.98, 1, -0.12],
];
const CAPE: Ring[] = [
  [2.9, 0.26, 0.26, 0],
  [2.9, 0.64, 0.46, -0.02],
  [2.8, 1, 0.6, -0.02],
  [2.44, 1.18, 0.72, -0.04],
];
const SHIN: Ring[] = [
  [0.1, 0.13, 0.13],
  [-0.3, 0.15, 0.16],
  [-0.62, 0.12, 0.13],
];
/** From the heel to the point. */
const SHOE: Ring[] = [
  [-0.14, 0.04, 0.04, 0.04],
  [-0.06, 0.14, 0.12, -0.03],
  [0.16, 0.16, 0.1, -0.01],
  [0.34, 0.12, 0.06, 0.03],
  [0.52, 0.005, 0.005, 0.03],
];

/** Ringlets of gold, in the frame of the mask. */
function beard(figure: Figure): void {
  for (let i = 0; i < 9; i++) {
    const angle = mix(-1.35, 1.35, i / 8);
    const root = vec(Math.sin(angle) * 0.33, -0.2 - Math.cos(angle) ** 2 * 0.38, Math.cos(angle) * 0.22);
    const ringlet = (t: number) => vec(Math.sin(t * 9 + i) * 0.016, -t * 0.42, t * 0.14).add(root);
    tube(figure, ringlet, GOLD, { radius: [0.04, 0.066, 0.046, 0.056, 0.006], segments: 4, sides: 4 });
  }
}

/** Vast and barrel-ribbed, with an organ on his back and a bell for a mace. */
export function buildBass(): BodyModel {
  const rig = new Rig({ hip: 1.38, neck: 2.68, shoulder: 0.74, upperArm: 0.62, forearm: 0.6 });
  const figure = new Figure(rig, new Random(61));
  figure.skinned(hangSkirts(rig, ALB), () => {
    robe(figure, { rings: ALB, cloth: LINEN, pleats: 12, rows: 6, dags: 0.1, bands: [[0.78, 0.86, VIOLET]] });
    stole(figure, ALB, 0.92);
    robe(figure, { rings: COPE, cloth: VIOLET, pleats: 7, gap: 1.75, dags: 0.16, bands: [[0.86, 0.89, BRAID]] });
    robe(figure, {
      rings: CAPE,
      cloth: VIOLET,
      pleats: 9,
      rows: 4,
      gap: 1,
      dags: 0.12,
      fray: 0,
      bands: [[0.86, 1, BRAID]],
    });
  });
  cage(figure, { rings: BARREL, bars: 9, ribs: [0.22, 0.4, 0.6, 0.8], gauge: 0.02 });
  sleeves(figure, { girth: 0.19, hang: 0.42, handSize: 2.5, grasping: 'R' });
  mask(figure, { centre: vec(0, 0.24, 0.3), scale: vec(0.7, 0.58, 0.62), cowl: LINEN, ornament: () => beard(figure) });
  for (const { side, x } of SIDES) {
    figure.on(`shin${side}`, () => loft(figure, SHIN, VIOLET, { columns: 6, shade: () => 0.4 }));
    figure.on(`foot${side}`, () =>
      figure.at({ rotation: [Math.PI / 2] }, () => loft(figure, SHOE, GOLD, { columns: 7 })),
    );
    const position = vec(x * 0.5, 0.9, -0.72);
    ribbon(figure, LINEN, { name: `stole${side}`, from: 'chest', position, length: 1.5, widths: [0.12, 0.16, 0.24] });
  }
  organ(figure);
  bellMace(figure);
  return figure.finish({ stature: 2 });
}
