// In the frame of the head.
import { hoop } from '../../../../kit/chain.ts';
import { mix, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { loft } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { BRASS } from '../../../armour/materials.ts';
import { edge, keel, plate, stud } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { iron } from './iron.ts';
import { BLACK_IRON, DARKNESS, RUBBED_IRON } from './materials.ts';

const COLD_GLASS = material(0xaab8b0, { roughness: 0.2, layer: 'metal', tile: 0.3, thin: 0.5 });
const CAGE_BARS = 9;

function kettle(figure: Figure): void {
  const crown = plate(
    figure,
    [
      [0.365, 0.002, 0.002],
      [0.34, 0.075, 0.085],
      [0.275, 0.122, 0.138],
      [0.19, 0.132, 0.15],
    ],
    { material: BLACK_IRON, columns: 12, rows: 4 },
  );
  iron(
    figure,
    [
      [0.205, 0.13, 0.148],
      [0.175, 0.19, 0.215],
      [0.135, 0.255, 0.29],
    ],
    {
      columns: 16,
      lift: (angle, v) => keel(angle, 1.4) * 0.045 * v,
    },
  );
  for (const u of [0, 0.25, 0.5, 0.75])
    edge(figure, (t) => crown(u, t), { segments: 4, material: RUBBED_IRON, radius: 0.011 });
  for (let i = 0; i < 10; i++) {
    const point = crown(i / 10, 0.86);
    stud(figure, point, point.clone().setY(0).setLength(0.014), BRASS);
  }
}

/** Bars in the place of a visor, and nothing to be seen behind them. */
function cage(figure: Figure): void {
  loft(
    figure,
    [
      [-0.06, 0.09, 0.09],
      [0.05, 0.105, 0.125],
      [0.2, 0.11, 0.13],
    ],
    DARKNESS,
    { columns: 8 },
  );
  iron(
    figure,
    [
      [0.19, 0.128, 0.146],
      [0.05, 0.13, 0.15],
      [-0.04, 0.16, 0.2],
    ],
    { arc: [1.9, Math.PI * 2 - 1.9] },
  );
  const onCage = (u: number, v: number) => {
    const angle = mix(-1.9, 1.9, u);
    const bulge = 1 + Math.sin(v * 2.5) * 0.2 * Math.cos(angle / 2);
    return vec(Math.sin(angle) * 0.128 * bulge, mix(0.19, -0.04, v), Math.cos(angle) * 0.165 * bulge);
  };
  const bar = { material: RUBBED_IRON, radius: 0.0095 };
  for (let i = 0; i < CAGE_BARS; i++) edge(figure, (t) => onCage(i / (CAGE_BARS - 1), t), { ...bar, segments: 3 });
  for (const v of [0.55, 1]) edge(figure, (t) => onCage(t, v), { ...bar, segments: 8 });
}

/** A miner's lamp, long out. */
function lamp(figure: Figure): void {
  loft(
    figure,
    [
      [-0.06, 0.03, 0.03],
      [-0.02, 0.062, 0.062],
      [0.012, 0.06, 0.06],
    ],
    BRASS,
    { columns: 6 },
  );
  loft(
    figure,
    [
      [0, 0.044, 0.044],
      [0.11, 0.044, 0.044],
    ],
    COLD_GLASS,
    { columns: 6 },
  );
  loft(
    figure,
    [
      [0.1, 0.068, 0.068],
      [0.135, 0.036, 0.036],
      [0.18, 0.012, 0.012],
    ],
    BRASS,
    { columns: 6 },
  );
  figure.detail(() => {
    for (const [x, z] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      rod(figure, vec(x * 0.038, 0, z * 0.038), vec(x * 0.038, 0.11, z * 0.038), BLACK_IRON, {
        radius: 0.008,
        sides: 3,
      });
    }
    hoop(figure, vec(0, 0.2), BRASS, { spokes: [vec(0, 0.03), vec(0, 0, 0.03)], radius: 0.007, segments: 6 });
  });
}

export function helm(figure: Figure): void {
  figure.on('head', () =>
    figure.at({ position: vec(0, 0.03, 0.02), scale: 1.1 }, () => {
      kettle(figure);
      cage(figure);
      figure.at({ position: vec(0, 0.28, 0.165), rotation: [0.1] }, () => lamp(figure));
    }),
  );
}
