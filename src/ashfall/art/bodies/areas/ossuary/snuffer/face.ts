// In the frame of the head.
import { bell, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { grid, loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { faceSurface } from '../../../parts/face.ts';
import type { Skin } from '../../../rig.ts';
import { GAUZE, SOOT, WAX } from './materials.ts';

/** Wax has run, so one eye has slid lower than the other. */
const socket = (x: number, y: number): number =>
  bell(Math.abs(x) - 0.058, 0.036) * bell(y - (x > 0 ? 0.105 : 0.125) + (Math.abs(x) - 0.058) * 0.7, 0.04);
const mouth = (x: number, y: number): number => bell(x, 0.04) * bell(y + 0.055, 0.052);

function relief(x: number, y: number): number {
  const nose = bell(x, 0.02) * smooth(0.18, 0.04, y) * smooth(0.01, 0.04, y);
  const brow = bell(y - 0.185 + Math.abs(x) * 0.4, 0.018);
  const runnels = Math.sin(x * 130) * 0.004;
  return nose * 0.065 + brow * 0.022 + runnels - socket(x, y) * 0.04 - mouth(x, y) * 0.04;
}

const mask = faceSurface({
  chin: -0.17,
  brow: 0.25,
  widths: [0.025, 0.062, 0.08, 0.108, 0.115, 0.09],
  depths: [0.13, 0.14, 0.135, 0.15, 0.15, 0.12],
  sweep: [1, 0.7],
  relief,
});

function shade(u: number, v: number): number {
  const { x, y } = mask(u, v);
  return mix(1, 0.004, smooth(0.2, 0.5, Math.max(socket(x, y), mouth(x, y))));
}

/** Beads of wax hang from the jaw, longest at the chin. */
function drips(figure: Figure): void {
  for (let i = 0; i < 9; i++) {
    const aside = Math.abs(i - 4) / 4;
    const from = mask(0.08 + (i / 8) * 0.84, 0.03 + aside * 0.36);
    const length = mix(0.2, 0.1, aside) * figure.random.range(0.55, 1.25);
    const run = (t: number) => vec(0, -length * t).add(from);
    tube(figure, run, WAX, { radius: [0.016, 0.009, 0.006, 0.014, 0.002], segments: 4, sides: 4 });
  }
}

/** From the face to the back of the head, so that an offset runs downwards. */
const HOOD: Ring[] = [
  [0.1, 0.15, 0.25, -0.05],
  [0, 0.17, 0.25, -0.07],
  [-0.12, 0.16, 0.22, -0.07],
  [-0.24, 0.09, 0.13, -0.03],
  [-0.34, 0.01, 0.02, 0.06],
];
const HOLLOW: Ring[] = [
  [0.27, 0.06, 0.06],
  [0.12, 0.125, 0.09],
  [-0.16, 0.08, 0.07],
];

/** Its peak overhangs the brow, and its sides are cut back so that the profile shows. */
function hood(figure: Figure): void {
  const fold = (angle: number, v: number) => Math.sin(v * 13 + Math.cos(angle) * 5) * smooth(0, 0.3, v);
  loft(figure, HOOD, GAUZE, {
    arc: [0, TAU],
    columns: 18,
    rows: 9,
    swell: (angle, v) => fold(angle, v) * 0.07,
    lift: (angle, v) => (bell(angle - Math.PI, 0.7) * 0.09 - Math.abs(Math.sin(angle)) * 0.08) * (1 - v) ** 2,
    shade: (u, v) => 0.85 + fold(u * TAU, v) * 0.35,
  });
}

/** Across, along, and how tall: the candles that it has put out, which it wears as a crown. */
// biome-ignore format: a table
const STUBS = [[0, 0.09, 0.2], [0.07, 0.02, 0.13], [-0.07, 0, 0.16], [0.02, -0.07, 0.24], [-0.02, -0.15, 0.12]];

function candles(figure: Figure): void {
  for (const [x, z, height] of STUBS) {
    const foot = vec(x, 0.26 - Math.abs(x) * 0.4 + Math.min(0, z) * 0.4, z);
    const top = vec(x * 0.3, height + 0.04, z * 0.25).add(foot);
    rod(figure, foot, top, WAX, { radius: [0.05, 0.026, 0.022, 0.022, 0.026], segments: 4, sides: 5 });
    rod(figure, top, vec(0, 0.035, 0.008).add(top), SOOT, { radius: [0.026, 0.005, 0.004], segments: 2 });
  }
}

export function face(figure: Figure): void {
  const { rig } = figure;
  rig.add('jaw', 'head', vec(0, -0.05, 0.14));
  rig.add('breath', 'head', vec(0, -0.05, 0.14));
  // The jaw has no hinge. It sags, and the face stretches after it.
  const sagging: Skin = (point) => {
    const low = smooth(0, -0.11, rig.localTo('head', point).y);
    return [
      ['head', 1 - low],
      ['jaw', low],
    ];
  };
  figure.on('head', () => {
    figure.at({ rotation: [Math.PI / 2] }, () => hood(figure));
    figure.detail(() => {
      loft(figure, HOLLOW, SOOT, { columns: 6 });
      candles(figure);
    });
  });
  const wax = () => {
    grid(figure, mask, WAX, { columns: 20, rows: 22, shade });
    drips(figure);
  };
  figure.on('head', () => figure.at({ position: vec(0, 0, 0.03) }, () => figure.detail(wax)), sagging);
}
