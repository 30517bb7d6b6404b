import type { Box } from '../../../../core/geometry.ts';
import { DT } from '../../../../core/ticks.ts';
import { heightOf, meet, overlap, widthOf } from '../../boxes.ts';
import { fade, mix, ramp, shade, upright } from '../../paint/colour.ts';
import { ORIGIN, smoothstep, TURN, wrap } from '../../paint/curves.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { fillBox, ring } from '../../paint/shapes.ts';
import { DISC, DOT, spot } from '../../paint/stamps.ts';
import { ICE, INK, STEEL } from '../../theme.ts';
import { eachCell } from '../cells.ts';
import { CHEVRON, JET } from '../marks.ts';
import type { Material } from './material.ts';

const TALLEST_BELT = 32;
const TREAD = 3.5;
const LINK = 20;
const RIB = 32;
const ROLLER_SPACING = 150;

const ROLLER = sketch((pen) => {
  spot(pen, DISC, ORIGIN, 1.15, INK);
  spot(pen, DISC, ORIGIN, 1, mix(STEEL, ICE, 0.35));
  for (let i = 0; i < 3; i++) {
    ring(pen, { inner: 0.36, outer: 0.78, from: (i * TURN) / 3, to: ((i + 0.62) * TURN) / 3, steps: 3 }, INK);
  }
  spot(pen, DOT, ORIGIN, 0.16, INK);
});
const CLEAT = sketch((pen) => fillBox(pen, { left: -3, right: 3, bottom: -TREAD / 2, top: TREAD / 2 }, INK));

const beltOf = (box: Box): number => Math.min(TALLEST_BELT, heightOf(box));

function paintRollers(pen: Pen, box: Box, travelled: number, sight: Box): void {
  const half = Math.min(beltOf(box), widthOf(box)) / 2;
  const radius = Math.max(2, half - TREAD);
  const span = widthOf(box) - half * 2;
  const gaps = Math.max(1, Math.round(span / ROLLER_SPACING));
  for (let i = 0; i <= gaps; i++) {
    const x = box.left + half + (span * i) / gaps;
    if (x < sight.left - half || x > sight.right + half) continue;
    pen.push(x, box.top - beltOf(box) / 2 - 1).turn(-travelled / half);
    pen.scale(radius).stamp(ROLLER).pop();
  }
}

/** A belt on rollers, whose arrows and cleats move just as fast as it carries. */
export const CONVEYOR: Material = {
  paintBody(pen, { box, theme: { stone } }, area) {
    const belt = { ...box, bottom: box.top - beltOf(box) };
    fillBox(pen, area, upright(belt.bottom, ramp(stone, 0.45), belt.bottom - 160, stone[0]));
    eachCell(area, area, RIB, (column, row) => {
      const slot = {
        left: column * RIB + 5,
        right: (column + 1) * RIB - 5,
        bottom: row * RIB + 12,
        top: row * RIB + 17,
      };
      if (meet(slot, area)) fillBox(pen, overlap(slot, area), shade(stone[0], 0.7));
    });
    const window = { ...belt, bottom: belt.bottom + TREAD, top: belt.top - TREAD - 2.5 };
    if (meet(belt, area)) fillBox(pen, overlap(belt, area), STEEL);
    if (meet(window, area)) fillBox(pen, overlap(window, area), mix(INK, stone[0], 0.4));
  },

  paintLife(pen, { box }, { cycle }, sight) {
    const travelled = box.speed * cycle * DT;
    const belt = beltOf(box);
    const size = Math.max(belt / 3.6, belt / 2 - 8.5);
    const end = Math.min(box.right, sight.right + LINK);
    for (let link = Math.floor(Math.max(box.left, sight.left) / LINK) - 1; link * LINK < end; link++) {
      const x = link * LINK + wrap(travelled, LINK);
      const back = link * LINK + wrap(-travelled, LINK);
      const room = Math.min(x - box.left, box.right - x);
      if (room > 3) {
        pen.push(x, box.top - 4.5).stamp(CLEAT);
        pen.push(0, 3.5 - belt / 2).scale(Math.sign(box.speed) * size, size);
        pen.stamp(CHEVRON, fade(JET, smoothstep(belt / 2, belt, room)));
        pen.pop().pop();
      }
      if (back < box.left + 3 || back > box.right - 3) continue;
      pen.push(back, box.top - belt + TREAD / 2);
      pen.stamp(CLEAT).pop();
    }
    paintRollers(pen, box, travelled, sight);
  },
};
