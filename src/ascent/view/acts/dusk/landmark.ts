// A bridge across the setting sun, and beside it the tower whose tether runs up to orbit.
import { CLEAR, fade, hex, light, mix, type Paint } from '../../paint/colour.ts';
import { path, sample, wrap } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { band, fan, fillBox, stroke } from '../../paint/shapes.ts';
import { GLOW, SHAFT } from '../../paint/stamps.ts';
import type { Theme } from '../../theme.ts';
import { FOOT, type Landmark } from '../act.ts';
import { column, paintTruss, sag } from '../scenery/works.ts';

const BRIDGE = { middle: -140, deck: 340, pylon: 470, span: 340, reach: 3000 };
const TOWER = { x: 230, top: 640 };
const DECKS = [
  { y: 588, halfWidth: 20 },
  { y: 548, halfWidth: 46 },
  { y: 462, halfWidth: 30 },
];
const TETHER = hex(0x9cc8ff);
const WINDOWS = hex(0xf0b0e8);
/** Above the top of the view from however far away. */
const OUT_OF_SIGHT = 940;

function paintBridge(pen: Pen, { landmark }: Theme): void {
  const { deck, pylon, span, reach } = BRIDGE;
  pen.push(BRIDGE.middle, 0);
  for (const side of [-1, 1]) {
    const head = { x: (side * span) / 2, y: pylon };
    const cables = [sag(head, { x: side * span * 1.45, y: deck + 3 }, 28, 16)];
    if (side < 0) cables.push(sag(head, { x: span / 2, y: pylon }, 112, 18));
    for (const cable of cables) {
      stroke(pen, cable, landmark.body, 2.4);
      for (const { x, y } of cable) fillBox(pen, column(x, 0.9, deck, y), landmark.body);
    }
    paintTruss(pen.push(head.x, FOOT.landmark), 15, pylon + 8 - FOOT.landmark, landmark.body);
    pen.pop();
    for (let x = span * 1.45; x < reach; x += 130)
      fillBox(pen, column(side * x, 7, FOOT.landmark, deck), landmark.body);
  }
  fillBox(pen, column(0, reach * 2, deck - 5, deck + 1), landmark.body);
  pen.pop();
}

function paintTower(pen: Pen, { landmark, sun }: Theme): void {
  const dark = mix(landmark.body, landmark.mist, 0.1);
  const lit = mix(landmark.body, sun.glow, 0.5);
  const flank = (side: number) =>
    sample(14, (t) => ({ x: side * (3 + 66 * t ** 2.6), y: TOWER.top - t * (TOWER.top - FOOT.landmark) }));
  pen.push(TOWER.x, 0);
  pen
    .push(0, TOWER.top - 30)
    .scale(12, 700)
    .stamp(SHAFT, light(TETHER, 0.35))
    .pop();
  fillBox(pen, column(0, 1.2, TOWER.top, OUT_OF_SIGHT), fade(TETHER, 0.8));
  band(pen, flank(-1), flank(-0.3), lit, mix(dark, lit, 0.5));
  band(pen, flank(-0.3), flank(1), dark);
  for (const { y, halfWidth } of DECKS) {
    const sidelit: Paint = (x) => mix(lit, dark, (x + 1) / 1.3);
    const hull = path([0, 0], [-1, 0], [-0.5, 9], [0.5, 9], [1, 0], [0.3, -16], [-0.3, -16], [-1, 0]);
    fan(pen.push(0, y).scale(halfWidth, 1), hull, sidelit);
    pen.pop();
    for (let x = 6 - halfWidth; x < halfWidth - 5; x += 5)
      fillBox(pen, column(x, 2.4, y - 1, y + 1.6), fade(WINDOWS, 0.7));
  }
  pen.pop();
}

const CARRIAGES = 7;
const CARRIAGE = 26;
const LINE = 2600;

/** A train on the bridge, a car on the tether, and searchlights from the streets. */
function paintLife(pen: Pen, { landmark }: Theme, seconds: number): void {
  const { deck } = BRIDGE;
  const front = wrap(seconds * 70 + 900, LINE) - LINE / 2;
  for (let i = 0; i < CARRIAGES; i++) {
    const x = front - i * CARRIAGE;
    const seen = Math.min(1, (LINE / 2 - Math.abs(front)) / 150);
    fillBox(pen, column(x, CARRIAGE - 2, deck + 1, deck + 9), fade(landmark.body, seen));
    fillBox(pen, column(x, CARRIAGE - 8, deck + 4.5, deck + 6.5), fade(WINDOWS, 0.8 * seen));
  }
  const car = DECKS[0].y + wrap(seconds * 14 + 70, OUT_OF_SIGHT - DECKS[0].y);
  pen
    .push(TOWER.x, car)
    .scale(9, 16)
    .stamp(GLOW, light(TETHER, Math.min(1, (car - DECKS[0].y) / 60)))
    .pop();
  for (let i = 0; i < 2; i++) {
    pen.push(-620 + i * 1050, FOOT.landmark + 40).turn(0.42 * Math.sin(seconds * 0.21 + i * 2.2));
    for (let side = -1; side <= 1; side += 2)
      pen
        .corner(0, 0, light(TETHER, 0.16))
        .corner(0, 470, CLEAR)
        .corner(side * 30, 430, CLEAR);
    pen.pop();
  }
}

export const TETHER_TOWER: Landmark = {
  light: { x: BRIDGE.middle, y: 432 },
  focus: 430,
  paint(pen, theme) {
    paintTower(pen, theme);
    paintBridge(pen, theme);
  },
  paintLife,
};
