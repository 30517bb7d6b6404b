// In the frame of the head.
import { mix, vec } from '../../../../kit/curves.ts';
import { grid, loft, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { DARKNESS, GILT } from '../../../armour/materials.ts';
import { edge } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { icicles, whitePlate } from './frost.ts';
import { BLUED_STEEL, DARK_MAIL, ICE, ROYAL_BLUE } from './materials.ts';

const CREST_SHARDS = 6;

function skull(figure: Figure): void {
  const dome = whitePlate(
    figure,
    [
      [0.34, 0.002, 0.002, -0.07],
      [0.28, 0.055, 0.07, -0.03],
      [0.21, 0.095, 0.12],
      [0.155, 0.104, 0.135, 0.005],
    ],
    { columns: 12, rows: 5 },
  );
  edge(figure, (t) => dome(t, 0.8), { segments: 12, material: GILT, radius: 0.007 });
  loft(
    figure,
    [
      [0.17, 0.094, 0.12],
      [0.03, 0.09, 0.11],
    ],
    DARKNESS,
    { columns: 8 },
  );
  whitePlate(
    figure,
    [
      [0.16, 0.103, 0.132],
      [0.06, 0.1, 0.122],
      [-0.03, 0.115, 0.16, -0.03],
    ],
    { arc: [1.5, Math.PI * 2 - 1.5] },
  );
  loft(
    figure,
    [
      [0.06, 0.075, 0.085],
      [-0.1, 0.085, 0.09],
    ],
    DARK_MAIL,
    { columns: 8 },
  );
}

/** A heron's, which droops a little. */
function beak(figure: Figure): void {
  const sections = [
    [0.34, 0.002, 0.002, 0.055],
    [0.24, 0.032, 0.026, 0.026],
    [0.13, 0.076, 0.056, 0.006],
    [0, 0.108, 0.068],
  ] as const;
  figure.at({ position: vec(0, 0.058, 0.01), rotation: [Math.PI / 2] }, () => {
    const visor = whitePlate(figure, sections, { rows: 5 });
    for (const u of [0.25, 0.75])
      edge(figure, (t) => visor(u, t * 0.85), { segments: 4, material: BLUED_STEEL, radius: 0.006 });
  });
  for (const x of [-1, 1]) rod(figure, vec(x * 0.1, 0.1), vec(x * 0.125, 0.1), GILT, { radius: [0.028, 0], sides: 6 });
  icicles(figure, (t) => vec(0, -0.005, mix(0.08, 0.26, t)), { count: 4, longest: 0.1 });
}

/** Ice has grown on the comb, and the wind has raked it back. */
function crest(figure: Figure): void {
  for (let i = 0; i < CREST_SHARDS; i++) {
    const angle = mix(0.45, -1.1, i / (CREST_SHARDS - 1));
    const root = vec(0, 0.17 + Math.cos(angle) * 0.1, Math.sin(angle) * 0.11);
    const length = 0.13 + Math.sin(((i + 1) / (CREST_SHARDS + 1)) * Math.PI) * 0.12;
    const point = vec(0, Math.cos(angle - 0.7), Math.sin(angle - 0.7))
      .multiplyScalar(length)
      .add(root);
    figure.detail(() => rod(figure, root, point, ICE, { radius: [0.028, 0] }));
  }
  const wing =
    (x: number): Surface =>
    (u, v) =>
      vec(x * (0.108 + v * 0.03), 0.1 + v * 0.16 + (u - 0.5) * 0.08 * (1 - v), -v * 0.24);
  for (const x of [-1, 1]) figure.detail(() => grid(figure, wing(x), { ...GILT, thin: 0.01 }, { columns: 1, rows: 2 }));
}

export function helm(figure: Figure): void {
  figure.on('head', () => {
    for (const part of [skull, beak, crest]) part(figure);
  });
  ribbon(figure, ROYAL_BLUE, {
    name: 'plume',
    from: 'head',
    position: vec(0, 0.22, -0.13),
    length: 0.62,
    widths: [0.04, 0.1, 0.07],
  });
}
