import { bell, mix, saturate, smooth, TAU, vec } from '../../../kit/curves.ts';
import { material, vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, loft, type Surface } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import type { Figure } from '../../figure.ts';
import { alongChain, type Skin } from '../../rig.ts';
import { BRASS, CRIMSON, DARK_STEEL } from '../materials.ts';
import { plate } from '../plate.ts';

const { abs, cos, sin } = Math;

const FUR = material(0x5c5046, { roughness: 0.9, layer: 'wood', tile: 0.12, thin: 0.15 });
const FUR_TUFTS = 170;

/** The cloak hangs on three chains of bones: right, centre and left. */
const CLOAK_CHAINS = ['R', 'C', 'L'].map((chain) => [0, 1, 2, 3, 4].map((link) => `cloak${chain}${link}`));
const CLOAK_LINK = 0.32;

/** Pleats deepen and wander towards a hem that is torn into tongues. */
const cloakSurface: Surface = (u, v) => {
  const across = u * 2 - 1;
  const down = v * (0.74 + 0.2 * noise(u * 7, 0, 5) + 0.12 * noise(u * 31, 0, 2));
  const phase = across * 13 + noise(u * 4, down * 2.2, 8) * 5;
  const pleat = (abs(sin(phase / 2)) - 0.6) * (0.03 + 0.1 * down);
  const ripple = sin(phase * 2.1 + down * 5) * 0.012 + sin(down * 11 + across * 3) * 0.03 * down;
  const wrap = across * across * 0.09 * (1 - down * 0.6);
  return vec(
    across * mix(0.17, 0.36, down ** 0.6) + cos(phase) * 0.018 * down,
    0.25 - down * 1.58,
    -0.15 - pleat - ripple + wrap - smooth(0, 0.15, down) * 0.04,
  );
};

const cloakSkin: Skin = ({ x, y }) => {
  const [right, centre, left] = CLOAK_CHAINS;
  const down = (1.5 - y) / (CLOAK_LINK * (centre.length - 1)) - 0.08;
  const outer = saturate(abs(x) / 0.3);
  const pinned = smooth(1.38, 1.52, y);
  return [
    ...alongChain(centre, down, (1 - outer) * (1 - pinned)),
    ...alongChain(x > 0 ? left : right, down, outer * (1 - pinned)),
    ['chest', pinned],
  ];
};

function cloak(figure: Figure): void {
  CLOAK_CHAINS.forEach((chain, i) => {
    figure.rig.add(chain[0], 'chest', vec((i - 1) * 0.19, 0.19, -0.15));
    for (let link = 1; link < chain.length; link++) figure.rig.add(chain[link], chain[link - 1], vec(0, -CLOAK_LINK));
  });
  const shade = (u: number, v: number) => (1 - smooth(0.5, 1, v) * 0.55) * (0.8 + noise(u * 9, v * 3) * 0.4);
  const wear = (u: number, v: number) => {
    const hem = v ** 3.5 * 0.85;
    const sides = smooth(0.42, 0.5, abs(u - 0.5)) * v * 0.3;
    const rips = smooth(0.7, 0.95, noise(u * 22, 0, 6)) * v * v * 0.5;
    return hem + sides + rips;
  };
  figure.on('chest', () => grid(figure, cloakSurface, CRIMSON, { columns: 44, rows: 13, shade, wear }), cloakSkin);
}

function tabard(figure: Figure): void {
  const surface: Surface = (u, v) =>
    vec(
      (u - 0.5) * mix(0.19, 0.25, v),
      -v * (0.33 + noise(u * 12, 0, 3) * 0.17),
      0.02 + v * 0.04 + sin(u * 15 + v * 2) * 0.02 * v + sin(v * 7) * 0.012,
    );
  grid(
    figure,
    surface,
    { ...CRIMSON, thin: 0.2 },
    {
      columns: 12,
      rows: 5,
      shade: (_, v) => 1 - v * v * 0.6,
      wear: (_, v) => v ** 4 * 0.85,
    },
  );
}

/** A roll of cloth whose folds spiral and sag at the breast, and the brooch that pins it. */
function cowl(figure: Figure): void {
  loft(
    figure,
    [
      [0.315, 0.085, 0.09],
      [0.305, 0.125, 0.13],
      [0.255, 0.16, 0.158],
      [0.205, 0.19, 0.165, -0.008],
    ],
    { ...CRIMSON, thin: 0.05 },
    {
      columns: 18,
      rows: 10,
      swell: (angle, v) => abs(sin(v * 9 + sin(angle + 0.6) * 1.8 + sin(angle * 3) * 0.5)) * 0.13 - 0.04,
      lift: (angle, v) => -bell(angle - 0.15, 0.9) * (0.03 + v * 0.05) + (1 - cos(angle)) * 0.012 * (1 - v),
    },
  );
  figure.at({ position: vec(0.11, 0.2, 0.15), rotation: [1.2, 0.5] }, () =>
    plate(
      figure,
      [
        [0.014, 0.002, 0.002],
        [0, 0.026, 0.026],
      ],
      { material: DARK_STEEL, trim: BRASS, columns: 8 },
    ),
  );
}

/** Fur across the shoulders breaks up the hard outline. */
function pelt(figure: Figure): void {
  const { random } = figure;
  for (let i = 0; i < FUR_TUFTS; i++) {
    const angle = random.range(1.05, TAU - 1.05);
    const outer = random.range();
    const root = vec(
      sin(angle) * mix(0.12, 0.2, outer),
      mix(0.33, 0.25, outer * outer),
      cos(angle) * mix(0.12, 0.185, outer) - 0.01,
    );
    const tuft = vec(sin(angle) * 0.7, mix(0.3, -0.7, outer), cos(angle) - 0.5).add(random.offset(0.3));
    const tip = tuft.setLength(random.range(0.06, 0.11)).add(root);
    rod(figure, root, tip, vary(FUR, random, 0.7), { radius: [0.024, 0], sides: 3 });
  }
}

export function garments(figure: Figure): void {
  cloak(figure);
  figure.rig.add('tabard', 'hips', vec(0, -0.02, 0.15));
  figure.detail(() => {
    figure.on('tabard', () => tabard(figure));
    figure.on('chest', () => {
      cowl(figure);
      pelt(figure);
    });
  });
}
