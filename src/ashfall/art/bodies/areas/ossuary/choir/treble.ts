import { hoop } from '../../../../kit/chain.ts';
import { mix, TAU, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { Random } from '../../../../kit/random.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { type BodyModel, Figure } from '../../../figure.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { Rig, SIDES } from '../../../rig.ts';
import { cage } from './cage.ts';
import { mask } from './mask.ts';
import { AZURE, BONE, BRAID, GOLD, LINEN } from './materials.ts';
import { psalter } from './psalter.ts';
import { sleeves } from './sleeves.ts';
import { hangSkirts, robe } from './vestments.ts';

const FIRE = material(0xff9a38, { roughness: 1, layer: 'plaster', tile: 0.6, metal: 1, glow: 4 });

const CHEST: Ring[] = [
  [1.5, 0.05, 0.05, 0.02],
  [1.43, 0.13, 0.13, 0.05],
  [1.29, 0.17, 0.18, 0.08],
  [1.13, 0.16, 0.165, 0.06],
  [1, 0.115, 0.115, 0.02],
];
const CASSOCK: Ring[] = [
  [1, 0.11, 0.11, 0.02],
  [0.78, 0.16, 0.16, 0.01],
  [0.56, 0.2, 0.2, -0.02],
  [0.34, 0.22, 0.23, -0.08],
  [0.14, 0.17, 0.22, -0.22],
];
const SURPLICE: Ring[] = [
  [1, 0.12, 0.12, 0.02],
  [0.84, 0.19, 0.19, 0.01],
  [0.64, 0.25, 0.25, -0.01],
  [0.44, 0.31, 0.31, -0.05],
];
const CAPE: Ring[] = [
  [1.52, 0.1, 0.09, -0.01],
  [1.44, 0.22, 0.15, -0.02],
  [1.2, 0.22, 0.19, -0.03],
  [0.96, 0.24, 0.24, -0.04],
];
/** Out along its top, round its rim and back in underneath. */
const RUFF: Ring[] = [
  [0.01, 0.07, 0.07],
  [0.025, 0.3, 0.3],
  [-0.035, 0.31, 0.31],
  [-0.04, 0.07, 0.07],
];
const FLUTES = 18;
const TONGUE: Ring[] = [
  [0, 0.004, 0.004],
  [0.035, 0.026, 0.026],
  [0.13, 0.001, 0.001],
];
const HALO = { radius: 0.4, candles: 7 };

function ruff(figure: Figure): void {
  loft(figure, RUFF, LINEN, {
    columns: FLUTES * 4,
    rows: 3,
    lift: (angle, v) => Math.cos(angle * FLUTES) * 0.028 * Math.sin(v * Math.PI),
    shade: (u) => 1.05 + Math.cos(u * TAU * FLUTES) * 0.4,
  });
}

/** A wheel of gold behind the head. Its candles stand upright round the rim, each with a bone for its flame. */
function halo(figure: Figure): void {
  const { rig, random } = figure;
  const { radius, candles } = HALO;
  const spoke = (angle: number, length: number) => vec(Math.sin(angle) * length, Math.cos(angle) * length);
  rig.add('halo', 'head', vec(0, 0.22, -0.17));
  figure.on('halo', () => {
    hoop(figure, vec(), GOLD, { spokes: [vec(radius), vec(0, radius)], radius: 0.02, segments: 20, sides: 4 });
    for (let i = 0; i < 16; i++) {
      const angle = (i / 16) * TAU;
      rod(figure, spoke(angle, 0.14), spoke(angle, radius * (i % 2 ? 0.9 : 1.1)), GOLD, {
        radius: [0.018, 0.004],
        sides: 3,
      });
    }
  });
  for (let i = 0; i < candles; i++) {
    const angle = mix(-1.55, 1.55, i / (candles - 1));
    const foot = spoke(angle, radius * 1.16);
    const wick = foot.clone().add(vec(0, random.range(0.13, 0.2)));
    figure.on('halo', () => {
      rod(figure, spoke(angle, radius), foot, GOLD, { radius: [0.01, 0.04], sides: 5 });
      rod(figure, foot, wick, { ...BONE, glow: 0.5 }, { radius: [0.03, 0.022, 0.025], segments: 2, sides: 5 });
    });
    rig.add(`flame${i}`, 'halo', wick);
    figure.on(`flame${i}`, () => figure.detail(() => loft(figure, TONGUE, FIRE, { columns: 5, rows: 3 })));
  }
}

/** A slight chorister in a ruff, who floats under a halo of candles with his psalter open. */
export function buildTreble(): BodyModel {
  const rig = new Rig({ hip: 0.98, neck: 1.52, shoulder: 0.19, upperArm: 0.3, forearm: 0.3, legless: true });
  const figure = new Figure(rig, new Random(63));
  figure.skinned(hangSkirts(rig, CASSOCK), () => {
    robe(figure, { rings: CASSOCK, cloth: AZURE, pleats: 7, dags: 0.16, fray: 0.7 });
    robe(figure, {
      rings: SURPLICE,
      cloth: LINEN,
      pleats: 11,
      rows: 4,
      dags: 0.07,
      fray: 0.35,
      bands: [[0.8, 0.86, BRAID]],
    });
    robe(figure, { rings: CAPE, cloth: AZURE, pleats: 5, rows: 4, gap: 1.7, dags: 0.06, fray: 0 });
  });
  cage(figure, { rings: CHEST, bars: 11, ribs: [0.34, 0.78], gauge: 0.007 });
  sleeves(figure, { girth: 0.05, hang: 0.26, handSize: 1.05 });
  mask(figure, { centre: vec(0, 0.22, 0.07), scale: vec(0.39, 0.33, 0.36), cowl: AZURE });
  figure.on('chest', () => figure.at({ position: vec(0, 0.25, -0.01), rotation: [0.2] }, () => ruff(figure)));
  for (const { side, x } of SIDES) {
    const position = vec(x * 0.1, 0.16, -0.2);
    ribbon(figure, AZURE, { name: `stole${side}`, from: 'chest', position, length: 0.9, widths: [0.06, 0.08, 0.11] });
  }
  halo(figure);
  psalter(figure);
  return figure.finish();
}
