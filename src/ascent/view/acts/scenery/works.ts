// Made things that more than one act has. Each is a silhouette.
import type { Point } from '../../../../core/geometry.ts';
import { lerp } from '../../../../core/maths.ts';
import { CLEAR, type Colour, light, mix, type Paint, WHITE } from '../../paint/colour.ts';
import { path, sample } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { fan, fillBox, stroke } from '../../paint/shapes.ts';
import { GLOW, spot } from '../../paint/stamps.ts';
import type { Patch, Slot } from '../../terrain/patch.ts';

/** A box centred on x. */
export const column = (x: number, width: number, bottom: number, top: number) => ({
  left: x - width / 2,
  right: x + width / 2,
  bottom,
  top,
});

/** A cable that hangs `dip` below the straight line between its ends. */
export const sag = (from: Point, to: Point, dip: number, steps = 12): Point[] =>
  sample(steps, (t) => ({ x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) - dip * 4 * t * (1 - t) }));

/** A lattice mast that stands on the origin. */
export function paintTruss(pen: Pen, width: number, height: number, paint: Paint): void {
  const bays = Math.round(height / width);
  for (let bay = 0; bay < bays; bay++) {
    const [low, high] = [(bay * height) / bays, ((bay + 1) * height) / bays];
    for (const x of [-width / 2, width / 2]) {
      stroke(pen, path([x, low], [x, high]), paint, width * 0.15);
      stroke(pen, path([x, low], [-x, high]), paint, width * 0.07);
    }
    stroke(pen, path([-width / 2, high], [width / 2, high]), paint, width * 0.08);
  }
}

export function paintLamp({ pen, theme }: Patch, { x, y, edge }: Slot, tint: Colour): void {
  const height = 72;
  const bulb = { x: 17, y: height - 9 };
  // It faces the middle of its ledge, so that its light never falls on air.
  pen.push(x, y).scale(x * 2 < edge.left + edge.right ? 1 : -1, 1);
  pen
    .corner(bulb.x, bulb.y + 3, light(tint, 0.3))
    .corner(-14, 0, CLEAR)
    .corner(17, 0, light(tint, 0.08));
  pen
    .corner(bulb.x, bulb.y + 3, light(tint, 0.3))
    .corner(48, 0, CLEAR)
    .corner(17, 0, light(tint, 0.08));
  stroke(pen, path([0, 0], [0, height - 8], [4, height], [12, height + 1], [17, height - 4]), theme.prop, 3.4, 1.8);
  fillBox(pen, column(0, 7, 0, 12), theme.prop);
  spot(pen, GLOW, bulb, 32, light(tint, 0.45));
  fillBox(pen, column(bulb.x, 5, bulb.y - 3, bulb.y + 3), mix(tint, WHITE, 0.4));
  fan(pen, path([17, height - 1], [11, height - 7], [23, height - 7]), theme.prop);
  pen.pop();
}
