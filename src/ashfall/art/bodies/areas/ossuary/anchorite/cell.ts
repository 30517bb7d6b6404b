// The cell that it wears: a gabled shrine for a head, on a block of the wall that it was part of.
import { bell, mix, vec } from '../../../../kit/curves.ts';
import { beam, rock, stone } from '../../../../kit/hewn.ts';
import { grid, polygon } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { skull } from '../../../parts/skull.ts';
import { SIDES } from '../../../rig.ts';
import { aroundBox, candle, wall } from './masonry.ts';
import { ASHLAR, BAR, BONE, CANDLELIGHT, DRESSING, IRON, MORTAR, TILE } from './materials.ts';

const { cos, sin, PI } = Math;

/** Half the shrine's width and depth, and the heights of its sill, eaves and ridge in the frame of the head. */
const SHRINE = { half: vec(0.38, 0, 0.34), sill: -0.08, eaves: 0.56, ridge: 1.02 };
/** Half the window's width, and the heights of its foot and of the spring of its arch. */
const WINDOW = { half: 0.22, foot: 0.07, spring: 0.42 };
const VOUSSOIRS = 7;
/** The block on its back, in the frame of the chest. */
const BLOCK = { half: vec(0.52, 0, 0.3), z: -0.47, bottom: -0.35, top: 0.56 };

/** The light is a hollow in the wall, so that it shows from well to the side. */
function barredWindow(figure: Figure): void {
  const { half, foot, spring } = WINDOW;
  const hollow = (u: number, v: number) =>
    vec(-cos(u * PI) * half, mix(foot, spring + sin(u * PI) * half, v), 0.012 - sin(u * PI) * bell(v - 0.4, 0.4) * 0.1);
  const shade = (u: number, v: number) => 0.12 + bell(u - 0.5, 0.36) * bell(v - 0.5, 0.4);
  grid(figure, hollow, CANDLELIGHT, { columns: 8, rows: 6, shade });
  candle(figure, vec(0, foot, -0.02), 0.13, 1.5);
  for (const x of [-0.15, -0.06, 0.06, 0.15])
    rod(figure, vec(x, foot, 0.05), vec(x, spring + half * 0.9, 0.05), BAR, { radius: 0.015 });
  rod(figure, vec(-half, spring, 0.05), vec(half, spring, 0.05), BAR, { radius: 0.015 });
  for (let i = 0; i < VOUSSOIRS; i++) {
    const at = (joint: number, radius: number) =>
      vec(cos((joint / VOUSSOIRS) * PI) * radius, spring + sin((joint / VOUSSOIRS) * PI) * radius, 0.02);
    const outline = [at(i, half), at(i, half + 0.13), at(i + 1, half + 0.13), at(i + 1, half)];
    stone(figure, outline, DRESSING, { depth: 0.06, bevel: 0.015 });
  }
  beam(figure, vec(-0.32, foot - 0.03, 0.04), vec(0.32, foot - 0.03, 0.04), DRESSING, { width: 0.07, depth: 0.16 });
  for (const x of [-0.12, 0.03, 0.1]) candle(figure, vec(x, foot - 0.02, 0.11), 0.01, 0.6);
}

function face(figure: Figure, half: number, which: number): void {
  const { sill, eaves, ridge } = SHRINE;
  const whole = { left: -half, right: half, bottom: sill, top: eaves };
  if (which > 0) wall(figure, whole, ASHLAR);
  else {
    wall(figure, { ...whole, right: -WINDOW.half }, ASHLAR);
    wall(figure, { ...whole, left: WINDOW.half }, ASHLAR);
    wall(figure, { ...whole, top: WINDOW.foot }, ASHLAR);
    figure.detail(() => barredWindow(figure));
  }
  if (which % 2 === 0) polygon(figure, [vec(-half, eaves), vec(half, eaves), vec(0, ridge)], ASHLAR);
}

function roof(figure: Figure): void {
  const { half, eaves, ridge } = SHRINE;
  const pitch = Math.atan2(half.x, ridge - eaves);
  const slope = { left: -half.z - 0.1, right: half.z + 0.1, bottom: -0.74, top: 0 };
  for (const { x } of SIDES) {
    figure.at({ position: vec(0, ridge + 0.02), rotation: [-pitch, (x * PI) / 2] }, () => wall(figure, slope, TILE));
    for (const z of [slope.left, slope.right])
      beam(figure, vec(0, ridge + 0.03, z), vec(x * 0.48, eaves - 0.1, z), DRESSING, { width: 0.08, depth: 0.07 });
  }
  figure.at({ position: vec(0, ridge, half.z), rotation: [0.1, 0.6] }, () => {
    rod(figure, vec(), vec(0, 0.36), IRON, { radius: [0.03, 0.018] });
    rod(figure, vec(-0.12, 0.23), vec(0.12, 0.23), IRON, { radius: 0.022 });
  });
}

/** Skulls of those who came to ask its advice look out of a niche in each flank. */
function niche(figure: Figure): void {
  const outline = [vec(-0.17, -0.12), vec(0.17, -0.12), vec(0.17, 0.16), vec(0, 0.32), vec(-0.17, 0.16)];
  figure.at({ position: vec(0, 0, 0.065) }, () => polygon(figure, outline, MORTAR));
  beam(figure, vec(-0.22, -0.15, 0.08), vec(0.22, -0.15, 0.08), DRESSING, { width: 0.06, depth: 0.16 });
  figure.detail(() => figure.at({ position: vec(0, 0, 0.05), scale: 1.1 }, () => skull(figure, BONE, 0.7)));
}

function block(figure: Figure): void {
  const { half, bottom, top } = BLOCK;
  aroundBox(figure, half, (width, which) => {
    wall(figure, { left: -width, right: width, bottom, top }, ASHLAR, true);
    if (which % 2) niche(figure);
  });
  rock(figure, vec(0, top), DRESSING, { size: vec(half.x + 0.1, 0.06, half.z + 0.1), round: 0.2, columns: 8 });
  for (const { x } of SIDES)
    for (const [i, height] of [0.26, 0.12, 0.19].entries())
      candle(figure, vec(x * (half.x + 0.04), top + 0.04, -half.z + i * 0.13), height);
}

export function cell(figure: Figure): void {
  figure.rig.add('window', 'head', vec(0, WINDOW.spring, SHRINE.half.z));
  figure.on('head', () => {
    aroundBox(figure, SHRINE.half, (half, which) => face(figure, half, which));
    roof(figure);
  });
  figure.on('chest', () => figure.at({ position: vec(0, 0, BLOCK.z) }, () => block(figure)));
  for (const { side, x } of SIDES)
    figure.on(`upperArm${side}`, () =>
      rock(figure, vec(x * 0.05, 0.02), ASHLAR, { size: vec(0.17, 0.15, 0.2), round: 0.4, columns: 8 }),
    );
}
