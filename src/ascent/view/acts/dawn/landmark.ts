// A broken stone ring that frames the sun, and the mountain to be climbed. x is measured from the ring's middle.

import { type Chance, createChance } from '../../paint/chance.ts';
import { type Colour, mix, shade } from '../../paint/colour.ts';
import { sample, TURN } from '../../paint/curves.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { fillUnder, ring } from '../../paint/shapes.ts';
import { DIAMOND } from '../../paint/stamps.ts';
import { remembered } from '../../remembered.ts';
import type { Theme } from '../../theme.ts';
import { FOOT, type Landmark } from '../act.ts';
import { paintMountain } from '../scenery/mountain.ts';

const RING_HEIGHT = 474;

const STONES = 30;
const STONE_ANGLE = TURN / STONES;
const INNER_RADIUS = 146;
/** The stones that have come away from the ring and hang in the air. */
const LOOSE_STONES = [2, 3, 4, 5];

const sunlit = ({ landmark }: Theme): Colour => mix(landmark.body, landmark.mist, 0.5);

/** A stone where it would lie were it at the ring's right, from the ring's middle. */
function paintStone(pen: Pen, theme: Theme, i: number): void {
  const { body, snow } = theme.landmark;
  const half = STONE_ANGLE / 2 - (LOOSE_STONES.includes(i) ? 0.03 : 0.004);
  const sweep = { from: -half, to: half, steps: 2 };
  ring(
    pen,
    { ...sweep, inner: INNER_RADIUS, outer: i % 3 === 2 ? 180 : 172 },
    shade(body, 1 + 0.04 * Math.sin(i * 5)),
    body,
  );
  ring(pen, { ...sweep, inner: INNER_RADIUS - 4, outer: INNER_RADIUS + 3 }, snow, sunlit(theme));
  pen.push(161, 0).scale(4.5, 2).stamp(DIAMOND, sunlit(theme)).pop();
}

const stonesOf = remembered((theme: Theme) => sample(STONES - 1, (_, i) => sketch((pen) => paintStone(pen, theme, i))));

function placeStone(pen: Pen, theme: Theme, i: number, drift: number): void {
  pen.push(0, RING_HEIGHT).turn((i + 0.5) * STONE_ANGLE);
  pen.push(drift, 0).stamp(stonesOf(theme)[i]);
  pen.pop().pop();
}

function paintRange(pen: Pen, chance: Chance, theme: Theme): void {
  const { body, mist, snow } = theme.landmark;
  const peak = (x: number, height: number, distance: number): void =>
    paintMountain(pen, chance, {
      foot: { x, y: FOOT.landmark },
      halfWidth: height * 1.1,
      height,
      shadow: mix(body, mist, distance),
      lit: mix(sunlit(theme), mist, distance),
      snow,
    });
  peak(-410, 390, 0);
  peak(-1010, 250, 0.3);
  // Mirrored, so that its lit face is the one toward the sun.
  pen.push(0, 0).scale(-1, 1);
  peak(-640, 270, 0.25);
  peak(-1120, 330, 0.1);
  pen.pop();
}

function paint(pen: Pen, theme: Theme): void {
  const { body } = theme.landmark;
  const chance = createChance(31);
  paintRange(pen, chance, theme);
  const mound = sample(24, (t) => ({
    x: (t - 0.5) * 620,
    y: RING_HEIGHT - 152 - Math.abs(t - 0.5) ** 1.7 * 480 - chance(0, 5),
  }));
  fillUnder(pen, mound, FOOT.landmark - 20, body);
  for (let i = 0; i < STONES; i++) if (!LOOSE_STONES.includes(i)) placeStone(pen, theme, i, 0);
}

const FLOCK = 11;

function paintBirds(pen: Pen, theme: Theme, seconds: number): void {
  for (let i = 0; i < FLOCK; i++) {
    const x = -330 + i * 13 + 90 * Math.sin(seconds * 0.09) + 16 * Math.sin(i * 2.4 + seconds * 0.3);
    const y = 530 + i * 5 + 22 * Math.sin(seconds * 0.13) + 17 * Math.sin(i * 4.1 + seconds * 0.4);
    const span = 4.5 + 1.5 * Math.sin(i * 7);
    const tip = y + 1 + 2.6 * Math.sin(seconds * (7 + (i % 3)) + i * 2);
    const colour = theme.hills.body;
    pen
      .corner(x - span, tip, colour)
      .corner(x, y, colour)
      .corner(x, y - 2, colour);
    pen
      .corner(x + span, tip, colour)
      .corner(x, y, colour)
      .corner(x, y - 2, colour);
  }
}

/** What moves around the landmark: its loose stones, and a flock of birds. */
function paintLife(pen: Pen, theme: Theme, seconds: number): void {
  for (const i of LOOSE_STONES) {
    placeStone(pen, theme, i, 8 + (i - 2) * 5 + 5 * Math.sin(seconds * 0.6 + i * 1.9));
  }
  paintBirds(pen, theme, seconds);
}

export const RING: Landmark = { light: { x: 0, y: RING_HEIGHT - 6 }, focus: 490, paint, paintLife };
