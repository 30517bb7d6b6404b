import type { Box } from '../../../core/geometry.ts';
import { widthOf } from '../boxes.ts';
import { fade } from '../paint/colour.ts';
import { path } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { fillBox, stroke } from '../paint/shapes.ts';
import { owns, type Patch } from '../terrain/patch.ts';
import { paintStrip } from '../terrain/trim.ts';
import { INK, type Theme } from '../theme.ts';

const BAY = 16;
const CHEVRON = path([-5, -16], [0, -10], [5, -16]);

/** A thin plank over chevrons that point the way through. Only its bays from `from` to before `to` are painted. */
export function paintPlank(pen: Pen, theme: Theme, box: Box, { from = -Infinity, to = Infinity } = {}): void {
  const { top } = box;
  const pale = theme.stone[2];
  const left = Math.max(from, box.left);
  const right = Math.min(to, box.right);
  if (left >= right) return;
  const outline = {
    left: Math.max(from, box.left - 1),
    right: Math.min(to, box.right + 1),
    bottom: top - 7,
    top: top + 1,
  };
  fillBox(pen, outline, INK);
  fillBox(pen, { left, right, bottom: top - 5.5, top }, pale);
  paintStrip(pen, theme, { ...box, left, right });
  const bay = widthOf(box) / Math.max(1, Math.round(widthOf(box) / BAY));
  for (let x = box.left + (Math.ceil((left - box.left) / bay - 0.5) + 0.5) * bay; x < right; x += bay) {
    pen.push(x, top);
    stroke(pen, CHEVRON, fade(INK, 0.55), 4.4);
    stroke(pen, CHEVRON, pale, 2);
    pen.pop();
  }
}

export function paintOneWays({ pen, area, survey, theme }: Patch): void {
  for (const box of survey.oneWays.search(area)) {
    if (owns(area, area.left, box.top)) paintPlank(pen, theme, box, { from: area.left, to: area.right });
  }
}
