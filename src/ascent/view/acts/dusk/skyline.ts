// Three planes of towers.
import type { Box } from '../../../../core/geometry.ts';
import { centreOf, widthOf } from '../../boxes.ts';
import type { Chance } from '../../paint/chance.ts';
import { type Colour, fade, hex, mix, shade } from '../../paint/colour.ts';
import { path, TURN } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { arc, fan, fillBox, stroke } from '../../paint/shapes.ts';
import { PERIOD } from '../../stage/shaders.ts';
import { FOOT, type Plane } from '../act.ts';
import { column, paintTruss } from '../scenery/works.ts';

const PANES = [hex(0x74c8ff), hex(0xc89af0)];

interface District {
  name: 'peaks' | 'hills' | 'forest';
  /** Of an ordinary tower. */
  width: number;
  height: number;
  /** The width of a window. */
  pane: number;
}

/** Each stands on the middle of a roof, and is scaled so that the roof is 20 wide. */
const ROOFS: ((pen: Pen, colour: Colour) => void)[] = [
  (pen, colour) => stroke(pen, path([3, 0], [3, 26]), colour, 1.6, 0.5),
  (pen, colour) => fan(pen, arc(8, { to: Math.PI, steps: 8 }), colour),
  (pen, colour) => fan(pen, path([-10, 0], [10, 0], [-10, 8]), colour),
  (pen, colour) => {
    for (const x of [-7, 0]) fillBox(pen, column(x, 4.5, 0, 3 - x * 0.3), colour);
  },
  (pen, colour) => {
    fan(pen, path([0, 13], [-4.5, 10], [-4, 3.5], [4, 3.5], [4.5, 10]), colour);
    for (const x of [-3, 3]) stroke(pen, path([x, 4], [x * 1.3, 0]), colour, 0.8);
  },
  (pen, colour) => {
    paintTruss(pen, 2.6, 20, colour);
    stroke(pen, path([-6, 18], [20, 18]), colour, 1.1, 0.6);
    stroke(pen, path([-6, 18], [0, 23], [15, 18], [15, 11]), colour, 0.4);
  },
];

/** Lit by the storey, as offices are. */
function paintWindows(pen: Pen, chance: Chance, tower: Box, pane: number): void {
  const tint = PANES[Math.floor(chance(0, PANES.length))];
  const [width, height] = chance() < 0.3 ? [pane * 2, pane * 0.7] : [pane, pane * 1.3];
  for (let y = tower.top - pane * 4; y > tower.bottom + 40; y -= pane * 3.2) {
    const busy = chance() < 0.4 ? 0.65 : 0.06;
    for (let x = tower.left + widthOf(tower) * 0.22; x < tower.right - pane * 2.4; x += pane * 2) {
      if (chance() < busy)
        fillBox(pen, { left: x, right: x + width, bottom: y, top: y + height }, fade(tint, chance(0.12, 0.5)));
    }
  }
}

function paintTower(pen: Pen, chance: Chance, tower: Box, colours: { body: Colour; rim: Colour }): void {
  const { x } = centreOf(tower);
  let storey = tower;
  for (let setbacks = chance(0, 3); ; setbacks--) {
    fillBox(pen, storey, colours.body);
    const sunny = { ...storey, right: storey.left + widthOf(storey) * 0.15 };
    fillBox(pen, sunny, storey === tower ? colours.body : colours.rim, colours.rim);
    if (setbacks < 1) break;
    storey = column(x, widthOf(storey) * 0.68, storey.top, storey.top + widthOf(tower) * chance(0.15, 0.5));
  }
  ROOFS[Math.floor(chance(0, ROOFS.length))](pen.push(x, storey.top).scale(widthOf(storey) / 20), colours.body);
  pen.pop();
}

export const district = ({ name, width, height, pane }: District): Plane => ({
  paint(pen, theme, chance) {
    const foot = FOOT[name];
    const downtown = chance(0, TURN);
    fillBox(pen, { left: 0, right: PERIOD, bottom: FOOT.forest, top: foot + height * 0.45 }, theme[name].body);
    for (let x = 0; x < PERIOD; x += width * chance(0.7, 1.4)) {
      const crowding = 0.6 + 0.4 * Math.sin((x / PERIOD) * TURN * 3 + downtown);
      const tower = column(x, width * chance(0.7, 1.25), foot, foot + height * (0.7 + chance() ** 2 * crowding * 1.4));
      const body = shade(theme[name].body, chance(0.88, 1.1));
      paintTower(pen, chance, tower, { body, rim: mix(body, theme.landmark.mist, 0.3) });
      paintWindows(pen, chance, tower, pane);
    }
  },
});
