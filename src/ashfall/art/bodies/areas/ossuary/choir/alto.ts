import { curve, mix, vec } from '../../../../kit/curves.ts';
import { Random } from '../../../../kit/random.ts';
import { grid, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { Rig, SIDES } from '../../../rig.ts';
import { cage } from './cage.ts';
import { censer } from './censer.ts';
import { mask } from './mask.ts';
import { BRAID, EMERALD, GOLD, LINEN } from './materials.ts';
import { sleeves } from './sleeves.ts';
import { cross, hangSkirts, robe, stole } from './vestments.ts';

const CHEST: Ring[] = [
  [2, 0.06, 0.06, 0.03],
  [1.92, 0.17, 0.17, 0.07],
  [1.74, 0.22, 0.235, 0.11],
  [1.53, 0.18, 0.19, 0.08],
  [1.34, 0.105, 0.105, 0.02],
];
const ALB: Ring[] = [
  [1.34, 0.105, 0.105, 0.02],
  [1.06, 0.18, 0.18, 0.01],
  [0.78, 0.21, 0.22, -0.03],
  [0.5, 0.24, 0.28, -0.13],
  [0.22, 0.25, 0.36, -0.32],
];
const TRAIN: Ring[] = [
  [2, 0.2, 0.14, -0.03],
  [1.64, 0.26, 0.2, -0.04],
  [1.26, 0.25, 0.24, -0.05],
  [0.88, 0.3, 0.33, -0.1],
  [0.52, 0.35, 0.44, -0.24],
  [0.16, 0.36, 0.6, -0.52],
];
/** It rises to a point on each shoulder. */
const CAPE: Ring[] = [
  [2.1, 0.09, 0.09, -0.01],
  [2.05, 0.22, 0.15, -0.02],
  [2, 0.37, 0.2, -0.03],
  [1.82, 0.38, 0.24, -0.04],
];

const MITRE = {
  foot: 0.33,
  height: 0.78,
  halfWidths: [0.15, 0.19, 0.2, 0.13, 0.002],
  depths: [0.16, 0.15, 0.1, 0.04, 0],
};

/** Two tall leaves, before and behind, which gape at the top. In the frame of the head. */
function mitre(figure: Figure): void {
  for (const way of [1, -1]) {
    const leaf =
      (proud: number): Surface =>
      (u, v) => {
        const angle = (u - 0.5) * Math.PI;
        const depth = Math.cos(angle) * curve(MITRE.depths, v) + v ** 2.5 * 0.13 + proud;
        const x = Math.sin(angle) * (curve(MITRE.halfWidths, v) + proud);
        return vec(way * x, MITRE.foot + v * MITRE.height, way * depth + 0.02 - v * 0.06);
      };
    const [cloth, trim, sewn] = [leaf(0), leaf(0.008), leaf(0.02)];
    grid(figure, cloth, LINEN, { columns: 8, rows: 6 });
    figure.detail(() => {
      grid(figure, (u, v) => trim(u, v * 0.12), BRAID, { columns: 8, rows: 1 });
      grid(figure, (u, v) => trim(mix(0.375, 0.625, u), v), EMERALD, { columns: 2, rows: 6 });
      for (const edge of [0, 1]) tube(figure, (t) => cloth(edge, t), GOLD, { radius: 0.014, sides: 3 });
      cross(figure, (u, v) => sewn(0.5 + u * 0.2, 0.42 + v * 0.2));
      rod(figure, cloth(0.5, 0.97), cloth(0.5, 1).add(vec(0, 0.12)), GOLD, { radius: [0.022, 0] });
    });
  }
}

/** Gaunt under a tall mitre, he floats on trailing robes and swings a censer. */
export function buildAlto(): BodyModel {
  const rig = new Rig({ hip: 1.3, neck: 2.02, shoulder: 0.26, upperArm: 0.45, forearm: 0.45, legless: true });
  const figure = new Figure(rig, new Random(62));
  figure.skinned(hangSkirts(rig, ALB), () => {
    robe(figure, { rings: ALB, cloth: LINEN, pleats: 10, rows: 8, dags: 0.26, fray: 0.75 });
    stole(figure, ALB, 0.86);
    robe(figure, { rings: TRAIN, cloth: EMERALD, pleats: 6, rows: 10, gap: 1.9, dags: 0.28, fray: 0.75 });
    robe(figure, {
      rings: CAPE,
      cloth: EMERALD,
      pleats: 8,
      rows: 4,
      gap: 1,
      dags: 0.09,
      fray: 0,
      bands: [[0.84, 1, BRAID]],
    });
  });
  cage(figure, { rings: CHEST, bars: 11, ribs: [0.26, 0.74], gauge: 0.009 });
  sleeves(figure, { girth: 0.062, hang: 0.5, handSize: 1.4, grasping: 'R' });
  mask(figure, { centre: vec(0, 0.19, 0.09), scale: vec(0.36, 0.44, 0.38), cowl: EMERALD });
  figure.on('head', () => mitre(figure));
  for (const { side, x } of SIDES) {
    const position = vec(x * 0.08, MITRE.foot + 0.04, -0.15);
    ribbon(figure, LINEN, { name: `stole${side}`, from: 'head', position, length: 1.2, widths: [0.07, 0.09, 0.14] });
  }
  censer(figure);
  return figure.finish({ stature: 1.4 });
}
