// What is set into the city's thick walls.
import { type Box, grow } from '../../../../core/geometry.ts';
import { lerp } from '../../../../core/maths.ts';
import { fade, mix, ramp, shade } from '../../paint/colour.ts';
import { path } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { fillBox, stroke } from '../../paint/shapes.ts';
import { INK, type Theme } from '../../theme.ts';
import type { Ornament } from '../scenery/ornaments.ts';
import { column } from '../scenery/works.ts';

function paintRecess(pen: Pen, { stone }: Theme, box: Box): void {
  fillBox(pen, grow(box, 6), shade(stone[0], 0.7));
  fillBox(pen, grow(box, 4.5), ramp(stone, 0.14), ramp(stone, 0.38));
  fillBox(pen, box, ramp(stone, 0.1), shade(stone[0], 0.78));
}

/** An upright cylinder, lit from the left. */
function paintTube(pen: Pen, { stone }: Theme, box: Box): void {
  const shine = lerp(box.left, box.right, 0.3);
  const paint = (x: number) => ramp(stone, x === shine ? 0.45 : x < shine ? 0.15 : 0);
  fillBox(pen, { ...box, right: shine }, paint);
  fillBox(pen, { ...box, left: shine }, paint);
}

const paintTank: Ornament = (pen, theme, chance) => {
  paintRecess(pen, theme, column(0, 100, -50, 50));
  for (const x of [16, 28, 40]) {
    const flange = chance(-40, 36);
    paintTube(pen, theme, column(x, 8, -50, 50));
    paintTube(pen, theme, column(x, 11, flange, flange + 4));
  }
  paintTube(pen, theme, column(-22, 14, -50, 50));
  paintTube(pen, theme, column(-22, 44, -37, 37));
  for (const y of [-40, 34]) paintTube(pen, theme, column(-22, 48, y, y + 6));
  fillBox(pen, column(-22, 11, -25, 25), theme.stone[0]);
  fillBox(pen, column(-22, 7, -23, chance(-6, 20)), shade(theme.turf, 0.5), shade(theme.turf, 0.85));
};

/** Rooms behind blinds, some of them lit. */
const paintOffices: Ornament = (pen, theme, chance) => {
  for (const y of [-52, 8]) {
    for (const x of [-38, 0, 38]) {
      const pane = column(x, 22, y, y + 36);
      const glow = chance() < 0.55 ? chance(0.35, 0.6) : 0.08;
      const glass = chance() < 0.3 ? theme.blossom.lit : theme.turf;
      paintRecess(pen, theme, pane);
      fillBox(pen, pane, mix(theme.stone[0], glass, glow), mix(theme.stone[0], glass, glow * 0.6));
      for (let slat = y + chance(8, 30); slat < pane.top - 2; slat += 3.5)
        fillBox(pen, column(x, 22, slat, slat + 2), fade(INK, 0.35));
    }
  }
};

const paintConduits: Ornament = (pen, theme, chance) => {
  const bend = chance(-30, 10);
  for (const x of [-22, -10, 2]) {
    const run = path([x - 10, 78], [x - 10, bend + x * 0.4 + 32], [x + 20, bend + x * 0.4], [x + 20, -66]);
    stroke(pen, run, shade(theme.stone[0], 0.65), 10);
    stroke(pen, run, ramp(theme.stone, 0.17), 7);
    stroke(pen.push(-1.5, 0), run, ramp(theme.stone, 0.36), 2);
    pen.pop();
  }
  paintRecess(pen, theme, column(-20, 36, 68, 84));
  paintRecess(pen, theme, column(10, 36, -72, -58));
  for (const x of [-30, -23, -16]) fillBox(pen, column(x, 3, 74, 78), fade(theme.turf, chance(0.3, 0.9)));
};

/** A faded poster of the tower. */
const paintPoster: Ornament = (pen, theme) => {
  const { shadow, lit } = theme.blossom;
  const sheet = column(0, 60, -44, 52);
  paintRecess(pen, theme, sheet);
  fillBox(pen, sheet, mix(shadow, lit, 0.4), shadow);
  stroke(pen, path([8, -26], [8, 46]), shade(shadow, 0.65), 11, 1);
  fillBox(pen, column(8, 20, 20, 24), shade(shadow, 0.65));
  fillBox(pen, column(0, 60, -44, -26), shade(shadow, 0.65));
  for (const y of [-33, -39]) fillBox(pen, column(0, y + 76, y, y + 2.5), mix(shadow, lit, 0.45));
};

export const FITTINGS = [paintTank, paintOffices, paintConduits, paintPoster];
