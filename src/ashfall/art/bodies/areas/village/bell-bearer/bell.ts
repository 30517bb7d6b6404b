// The origin is the headstock, about which it swings.
import { hoop } from '../../../../kit/chain.ts';
import { compass, curve, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { blend, material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { loose, tatter } from '../../../parts/cloth.ts';
import { SIDES } from '../../../rig.ts';
import { DARKNESS, IRON, PARCHMENT } from './materials.ts';
import { BELL } from './measures.ts';

const VERDIGRIS = material(0x508c78, { roughness: 0.62, layer: 'metal', tile: 0.7, metal: 0.15 });
const BRONZE = material(0x94703e, { roughness: 0.34, layer: 'metal', tile: 0.5, metal: 1 });

/** From the crown to the lip: the share of the drop, and of the radius. */
const PROFILE = [
  [0.14, 0.02],
  [0.16, 0.36],
  [0.24, 0.52],
  [0.4, 0.56],
  [0.58, 0.61],
  [0.76, 0.72],
  [0.9, 0.9],
  [1, 1],
];
const COLUMNS = 20;
/** The crack's wander about the side of the bell, in turns, from the shoulder down. */
const CRACK = [0.035, 0.012, 0.03, -0.004, 0.016, -0.014, 0];

/** Where they hang, in turns from the front. */
const PRAYERS = [0.14, 0.39, 0.63, 0.85];

const RINGS: Ring[] = PROFILE.map(([drop, radius]) => [-drop * BELL.drop, radius * BELL.radius, radius * BELL.radius]);

/** Rain has run the green down it in streaks, and its lip is rubbed bare. */
function patina(u: number, v: number) {
  const streaks = noise(u * 13, v * 2, 3, 13, 64);
  return blend(VERDIGRIS, BRONZE, smooth(0.48, 0.8, streaks * 0.9 + smooth(0.75, 1, v) * 0.3));
}

function casting(figure: Figure): Surface {
  // A piece has fallen out of the lip, under each crack.
  const notch = (angle: number, v: number) =>
    smooth(0.3, 0, Math.abs(Math.abs(angle) - Math.PI / 2)) * smooth(0.8, 1, v);
  const broken = {
    lift: (angle: number, v: number) => notch(angle, v) * 0.13,
    swell: (angle: number, v: number) => notch(angle, v) * -0.11,
  };
  const shade = (u: number, v: number) => 0.5 + noise(u * 20, v * 3, 9, 20, 64) * 0.85;
  const outside = loft(figure, RINGS, VERDIGRIS, { columns: COLUMNS, rows: 10, stain: patina, shade, ...broken });
  figure.detail(() =>
    loft(
      figure,
      [
        [-0.55, 0.002, 0.002],
        [-0.85, 0.34, 0.34],
        [-0.96, 0.42, 0.42],
      ],
      DARKNESS,
      { columns: 8 },
    ),
  );
  return outside;
}

/** The raised wires of its founder, and between the upper two, what was once a name. */
function mouldings(figure: Figure, outside: Surface): void {
  const proud = (u: number, v: number, by: number) => outside(u, v).multiply(vec(1 + by, 1, 1 + by));
  for (const [from, to] of [
    [0.29, 0.32],
    [0.43, 0.455],
    [0.76, 0.785],
    [0.94, 1],
  ]) {
    const wire: Surface = (u, v) => proud(u, mix(from, to, v), curve([0.005, 0.06, 0.005], v));
    grid(figure, wire, BRONZE, { columns: COLUMNS, rows: 2, flip: true, wear: () => 0.25 });
  }
  for (let i = 0; i < 18; i++) {
    const slant = figure.random.jitter(0.014);
    rod(figure, proud(i / 18 - slant, 0.34, 0.01), proud(i / 18 + slant, 0.41, 0.01), BRONZE, {
      radius: 0.012,
      sides: 3,
    });
  }
}

function crack(figure: Figure, outside: Surface, side: number): void {
  const gash: Surface = (u, v) => {
    const wander = CRACK[Math.round(v * (CRACK.length - 1))];
    return outside(side + wander + (u - 0.5) * (0.002 + v * 0.016), mix(0.34, 1, v)).multiply(vec(1.065, 1, 1.065));
  };
  grid(figure, gash, DARKNESS, { columns: 1, rows: CRACK.length - 1 });
}

/** Each strip has a bone of its own, since they are pasted far apart. */
function prayers(figure: Figure): void {
  const { random } = figure;
  PRAYERS.forEach((turns, i) => {
    const root = compass(turns * TAU)
      .setLength(BELL.radius)
      .setY(0.08 - BELL.drop);
    loose(figure, { bone: `prayer${i}`, parent: 'bell', root }, () => {
      for (const length of [random.range(0.5, 0.7), random.range(0.3, 0.4)]) {
        tatter(figure, PARCHMENT, { root, flow: vec(0, -length, random.jitter(0.14)), width: 0.065, rows: 3 });
      }
    });
  });
}

function bronze(figure: Figure): void {
  const outside = casting(figure);
  figure.detail(() => {
    mouldings(figure, outside);
    for (const { x } of SIDES) {
      crack(figure, outside, 0.5 + x * 0.25);
      hoop(figure, vec(0, -0.1, x * 0.085), BRONZE, {
        spokes: [vec(0, 0.1), vec(0, 0, 0.08)],
        radius: 0.028,
        segments: 6,
        sides: 4,
      });
    }
    rod(figure, vec(0, 0.06), vec(0, -0.18), IRON, { radius: 0.05 });
  });
}

export function greatBell(figure: Figure): void {
  // Bound low, since a body burns away from the top, and the bell should outlast its bearer.
  figure.rig.add('bell', 'hips', vec(0, -0.15, -1.3));
  figure.on('bell', () => bronze(figure));
  figure.detail(() => prayers(figure));
}
