import { bell, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { blend, material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Surface } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { addCloakBones } from '../../../parts/cloak-bones.ts';
import { alongChain, type Skin } from '../../../rig.ts';
import { BLUE, WHITE } from './materials.ts';

const { abs, cos, sin } = Math;

/** Where rust has run into the cloth. */
const STAIN = material(0x54290f, WHITE);

/** As a multiple of the knight's. */
const SIZE = 1.45;
/** The length of each tongue that the cloak is torn into, from right to left. */
const TONGUES = [2.4, 2.55, 2.2, 2.65, 2.45, 2.05, 2.55];

/** The surcoat's skirt hangs in panels, each on two bones. `angle` is radians round from the front. */
const PANELS = [
  { bone: 'skirtFront', angle: 0, half: 0.62, length: 1.12 },
  { bone: 'skirtLeft', angle: 1.75, half: 0.8, length: 0.86 },
  { bone: 'skirtRight', angle: -1.75, half: 0.8, length: 1.04 },
];
const PANEL = { top: 1.42, link: 0.5 };

/** Neighbours overlap at the shoulders, and part as they narrow. */
function tongue(figure: Figure, length: number, i: number): void {
  const surface: Surface = (u, v) => {
    const down = v * length * (1 - abs(u - noise(i, 0, 2)) * 0.2);
    const width = mix(1.45, 0.75, smooth(0.45, 1, v));
    const across = ((i + 0.5 + (u - 0.5) * width) / TONGUES.length) * 2 - 1;
    const pleat = sin(u * 5.5 + i + down) * (0.02 + down * 0.022) + sin(down * 5 + i * 2.2) * 0.025 * down;
    return vec(
      across * mix(0.26, 0.6, (down / 2.2) ** 0.6) + sin(down * 4 + i * 1.7) * 0.018 * down,
      2.21 - down,
      -0.2 - pleat + across * across * 0.1 - smooth(0, 0.25, down) * 0.07,
    );
  };
  const stain = (u: number, v: number) => blend(BLUE, STAIN, smooth(0.9, 1.4, noise(i + u * 2, v * 3, 9) * 0.5 + v));
  const wear = (u: number, v: number) => v ** 4 * 0.75 + abs(u - 0.5) * v * v * 0.6;
  grid(figure, surface, BLUE, { columns: 4, rows: 13, stain, wear, shade: (_, v) => 1 - smooth(0.6, 1, v) * 0.5 });
}

function cloak(figure: Figure): void {
  figure.skinned(addCloakBones(figure.rig, { links: 5, behind: 0.22 }, SIZE), () => {
    for (const [i, length] of TONGUES.entries()) tongue(figure, length, i);
  });
}

/** White, with a blue pale down its middle. */
function panel(figure: Figure, { bone, angle, half, length }: (typeof PANELS)[number]): void {
  const chain = ['hips', bone, `${bone}Hem`];
  const seed = Math.round(length * 100);
  figure.rig.add(bone, 'hips', vec(sin(angle) * 0.25, 0, cos(angle) * 0.2));
  figure.rig.add(chain[2], bone, vec(sin(angle) * 0.05, -PANEL.link));
  const surface: Surface = (u, v) => {
    const round = angle + (u * 2 - 1) * half * (1 - v * 0.15);
    const flare = 1 + v * 0.3 + sin(u * 17 + v * 2 + seed) * 0.13 * v;
    const down = v * length * (0.68 + noise(u * 7, 0, seed) * 0.4);
    return vec(sin(round) * 0.265 * flare, PANEL.top + 0.02 - down, cos(round) * 0.215 * flare);
  };
  const stain = (u: number, v: number) =>
    blend(abs(u - 0.5) < 0.13 ? BLUE : WHITE, STAIN, smooth(0.6, 1.1, noise(u * 5, v, seed) + bell(v, 0.3) * 0.4));
  const wear = (u: number, v: number) => v ** 4 * 0.75 + smooth(0.55, 0.9, noise(u * 12, 1, seed)) * v * 0.55;
  const skin: Skin = ({ y }) => {
    const down = PANEL.top - y;
    return alongChain(chain, (smooth(-0.05, 0.15, down) + smooth(0.3, 0.7, down)) / 2);
  };
  const shade = (_: number, v: number) => 1 - v * v * 0.5;
  figure.skinned(skin, () => grid(figure, surface, WHITE, { columns: 12, rows: 7, stain, wear, shade }));
}

/** What is left of the surcoat's shoulders lies in folds about the gorget, and hangs in points. */
function mantle(figure: Figure): void {
  loft(
    figure,
    [
      [2.25, 0.14, 0.15, -0.01],
      [2.19, 0.22, 0.215, -0.015],
      [2.1, 0.27, 0.265, -0.01],
      [2.01, 0.28, 0.285],
    ],
    WHITE,
    {
      columns: 24,
      rows: 6,
      swell: (angle, v) => abs(sin(v * 7 + sin(angle + 0.6) * 2 + sin(angle * 3) * 0.6)) * 0.1 - 0.03,
      lift: (angle, v) => -bell(angle, 0.9) * (0.09 - v * 0.04) - noise((angle / TAU) * 16, 0, 3, 16) * v * v * 0.14,
      stain: (u, v) => blend(WHITE, STAIN, bell(u - 0.75, 0.12) * 0.9 + noise(u * 14, v, 5) * 0.3 * v),
      wear: (_, v) => v ** 5 * 0.7,
    },
  );
}

export function garments(figure: Figure): void {
  cloak(figure);
  for (const each of PANELS) panel(figure, each);
  figure.rigid('chest', () => figure.detail(() => mantle(figure)));
}
