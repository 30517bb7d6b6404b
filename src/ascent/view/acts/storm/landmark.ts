// A lighthouse whose beam cuts the rain, and the lightning behind it.
import type { Point } from '../../../../core/geometry.ts';
import { type Chance, createChance } from '../../paint/chance.ts';
import { CLEAR, hex, light, mix, shade, WHITE } from '../../paint/colour.ts';
import { ORIGIN, path, polar } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { fan, fillBox, stroke } from '../../paint/shapes.ts';
import { GLOW, spot } from '../../paint/stamps.ts';
import type { Theme } from '../../theme.ts';
import { FOOT, type Landmark } from '../act.ts';
import { column } from '../scenery/works.ts';
import { paintStack } from './sea.ts';

const ROCK_TOP = 345;
const GALLERY = 515;
const LAMP = { x: 0, y: GALLERY + 12 };
const LAMPLIGHT = hex(0xb8e8ff);
const BANDS = 6;

function paintTower(pen: Pen, { landmark }: Theme): void {
  const dark = shade(landmark.body, 0.62);
  const step = (GALLERY - ROCK_TOP) / BANDS;
  for (let i = 0; i < BANDS; i++) {
    const lit = i % 2 ? mix(landmark.mist, landmark.snow, 0.4) : landmark.body;
    const course = path([0, ROCK_TOP + i * step], [0, ROCK_TOP + (i + 1) * step]);
    stroke(pen, course, (x) => mix(dark, lit, (x + 18) / 34), 44 - i * 3, 41 - i * 3);
    if (i % 2 === 0) fillBox(pen, column(3, 3, course[0].y + 11, course[0].y + 18), mix(dark, LAMPLIGHT, 0.6));
  }
  fan(pen, path([-13, GALLERY - 8], [13, GALLERY - 8], [22, GALLERY + 2], [-22, GALLERY + 2]), dark);
  fillBox(pen, column(0, 20, GALLERY + 2, GALLERY + 22), LAMPLIGHT);
  for (const x of [-10, -3.5, 3.5, 10]) fillBox(pen, column(x, 1.4, GALLERY, GALLERY + 22), dark);
  for (const x of [-21, -15, 15, 21]) fillBox(pen, column(x, 1, GALLERY, GALLERY + 9), dark);
  fillBox(pen, column(0, 43, GALLERY + 8, GALLERY + 9), dark);
  fan(pen, path([0, GALLERY + 42], [-16, GALLERY + 22], [16, GALLERY + 22]), dark);
  // The keeper's house.
  fan(pen.push(-42, ROCK_TOP), path([-6, 30], [-26, 16], [-23, 16], [-23, 0], [24, 0], [24, 30]), dark);
  for (const x of [-12, 2]) fillBox(pen, column(x, 4, 6, 12), mix(dark, LAMPLIGHT, 0.7));
  pen.pop();
}

function paint(pen: Pen, theme: Theme): void {
  const { body } = theme.landmark;
  const chance = createChance(52);
  const rock = { y: FOOT.landmark, shadow: shade(body, 0.7), lit: body };
  paintStack(pen, chance, { ...rock, x: 120, halfWidth: 90, height: 118, taper: 0.25 });
  paintStack(pen, chance, { ...rock, x: -170, halfWidth: 70, height: 96, taper: 0.3 });
  paintStack(pen, chance, { ...rock, x: -18, halfWidth: 140, height: ROCK_TOP - FOOT.landmark + 1, taper: 0.42 });
  paintTower(pen, theme);
}

const BEAM = { length: 900, spread: 95, radiansASecond: 0.3 };

/** The two beams go round, so each is seen shorter and wider as it turns toward the eye. */
function paintLife(pen: Pen, _: Theme, seconds: number): void {
  const sideways = Math.cos(seconds * BEAM.radiansASecond - 0.5);
  const bright = light(LAMPLIGHT, 0.4);
  pen.push(LAMP.x, LAMP.y);
  for (let way = -1; way <= 1; way += 2) {
    const reach = way * sideways * BEAM.length;
    for (let side = -1; side <= 1; side += 2) {
      pen.corner(0, 0, bright).corner(reach, -reach * 0.04, CLEAR);
      pen.corner(reach * 0.6, side * BEAM.spread * 0.6 - reach * 0.024, CLEAR);
    }
  }
  spot(pen, GLOW, ORIGIN, 120 - 60 * Math.abs(sideways), light(LAMPLIGHT, 0.55));
  pen.pop();
}

export const LIGHTHOUSE: Landmark = { light: LAMP, focus: 380, paint, paintLife };

export function paintBolt(pen: Pen, { sun }: Theme, chance: Chance): void {
  const fork = (from: Point, angle: number, steps: number, width: number): void => {
    const line = [from];
    for (let i = 0; i < steps; i++) {
      line.push(polar(line[i], chance(7, 20), angle + chance(-0.9, 0.9)));
      if (width > 0.8 && chance() < 0.2) fork(line[i + 1], angle + chance(-1, 1), (steps - i) * 0.3, width * 0.4);
    }
    for (const halo of [9, 3.5]) stroke(pen, line, light(sun.glow, 0.7 / halo), width * halo, width);
    stroke(pen, line, mix(sun.glow, WHITE, 0.8), width, width * 0.4);
  };
  pen.push(0, 0).scale(230, 80).stamp(GLOW, light(WHITE, 0.6)).pop();
  fork(ORIGIN, -Math.PI / 2, 36, 2.4);
}
