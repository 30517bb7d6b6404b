// What the builders of the ring left in the valley. Silhouettes only, each standing on the pen's origin.
import type { Chance } from '../../paint/chance.ts';
import { type Colour, mix } from '../../paint/colour.ts';
import { path } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { arc, fan, fillBox, fillUnder } from '../../paint/shapes.ts';
import type { Theme } from '../../theme.ts';
import { FOOT } from '../act.ts';

const RUINS = [
  { x: 330, bays: 9, height: 122 },
  { x: 1240, bays: 5, height: 116 },
  { x: 1700, bays: 0, height: 110 },
];

const SPAN = 30;
const PIER = 3.5;

/** A row of arches with some fallen, whose piers still stand. */
function paintAqueduct(
  pen: Pen,
  chance: Chance,
  { bays, height }: { bays: number; height: number },
  colour: Colour,
): void {
  const radius = SPAN / 2 - PIER;
  for (let bay = 0; bay < bays; bay++) {
    const whole = bay < bays - 1 && chance() > 0.2;
    pen.push(bay * SPAN, height - radius - 7);
    fillBox(
      pen,
      { left: -PIER, right: PIER, bottom: -height, top: whole ? radius + 7 : chance(2, radius + 7) },
      colour,
    );
    fillBox(pen, { left: -PIER - 1.5, right: PIER + 1.5, bottom: -3, top: 0 }, colour);
    if (whole) {
      fillUnder(pen.push(SPAN / 2, 0), arc(radius, { to: Math.PI, steps: 8 }), radius + 7, colour);
      fillBox(pen, { left: radius, right: radius + PIER * 2, bottom: 0, top: radius + 7 }, colour);
      pen.pop();
    }
    pen.pop();
  }
}

/** A belfry with the sky showing through it. */
function paintBelfry(pen: Pen, height: number, colour: Colour): void {
  const eaves = height + 16;
  fan(pen, path([-12, 0], [12, 0], [9, height], [-9, height]), colour);
  fillBox(pen, { left: -11.5, right: 11.5, bottom: height - 2, top: height + 1 }, colour);
  for (const x of [-7.5, 0, 7.5]) fillBox(pen, { left: x - 1.5, right: x + 1.5, bottom: height, top: eaves }, colour);
  fan(pen, path([0, eaves + 20], [-4, eaves + 7], [-13, eaves - 3], [13, eaves - 3], [4, eaves + 7]), colour);
}

export function paintRuins(pen: Pen, { hills, peaks }: Theme, chance: Chance): void {
  const colour = mix(hills.body, peaks.mist, 0.42);
  for (const { x, bays, height } of RUINS) {
    paintAqueduct(pen.push(x + chance(-160, 160), FOOT.hills + 70), chance, { bays, height }, colour);
    paintBelfry(pen, height + 26, colour);
    pen.pop();
  }
}
