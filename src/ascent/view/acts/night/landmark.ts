// A monastery on a peak, against the moon.
import { createChance, hash } from '../../paint/chance.ts';
import { CLEAR, type Colour, fade, hex, light, mix, shade } from '../../paint/colour.ts';
import { ORIGIN, path, polar, sample, smoothstep, TURN, wrap } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { band, fan, fillBox, ring } from '../../paint/shapes.ts';
import { GLOW, STREAK, spot } from '../../paint/stamps.ts';
import type { Theme } from '../../theme.ts';
import { FOOT, type Landmark } from '../act.ts';
import { paintMountain } from '../scenery/mountain.ts';
import { column } from '../scenery/works.ts';

const MOON = { x: 0, y: 545, radius: 80 };
/** The height of the monastery's floor. */
const TERRACE = 468;
const CANDLE = hex(0x8fe0f0);
const TOWERS = [
  { x: -52, width: 12, height: 12 },
  { x: -33, width: 15, height: 48 },
  { x: 34, width: 13, height: 36 },
  { x: 54, width: 11, height: 4 },
  { x: -12, width: 13, height: 76 },
  { x: 8, width: 20, height: 96 },
];

function paintMoon(pen: Pen, { sun }: Theme): void {
  const { radius } = MOON;
  const chance = createChance(5);
  pen.push(MOON.x, MOON.y);
  ring(pen, { inner: radius - 1, outer: radius + 34, steps: 48 }, light(sun.glow, 0.3), CLEAR);
  ring(pen, { inner: 160, outer: 170, steps: 48 }, CLEAR, light(sun.glow, 0.07));
  ring(pen, { inner: 170, outer: 205, steps: 48 }, light(sun.glow, 0.07), CLEAR);
  ring(pen, { inner: 0, outer: radius, steps: 64 }, sun.high, (x, y) => mix(sun.high, sun.low, 0.4 - (x + y) / 260));
  for (let i = 0; i < 46; i++) {
    const size = 5 + chance() ** 2 * 30;
    const sea = polar(ORIGIN, Math.sqrt(chance()) * (radius - size * 0.7), chance(0, TURN));
    spot(pen, GLOW, sea, size, fade(sun.low, 0.75));
  }
  pen.pop();
}

function paintMonastery(pen: Pen, colour: Colour): void {
  pen.push(0, TERRACE);
  for (const { x, width, height } of TOWERS) {
    const eave = (side: number) =>
      sample(4, (t) => ({ x: x + side * (width / 2 + 3) * t * t, y: height + width * 2 * (1 - t) }));
    fillBox(pen, column(x, width, -20, height), colour);
    fillBox(pen, column(x, width, -70, -20), CLEAR, colour);
    band(pen, eave(-1), eave(1), colour);
    fillBox(pen, column(x, 2.4, height - 14, height - 8), CANDLE);
  }
  fillBox(pen, column(0, 72, -4, 26), colour);
  fillBox(pen, column(0, 112, -20, -2), colour);
  fillBox(pen, column(0, 112, -64, -20), CLEAR, colour);
  fan(pen, path([-40, 26], [40, 26], [0, 54]), colour);
  for (let x = -22.5; x < 24; x += 9) fillBox(pen, column(x, 2.6, 8, 16), CANDLE);
  pen.pop();
}

function paint(pen: Pen, theme: Theme): void {
  const { body, mist, snow } = theme.landmark;
  const chance = createChance(77);
  const peak = (x: number, height: number, colours: { shadow: Colour; lit: Colour; snow: Colour }): void =>
    paintMountain(pen, chance, { foot: { x, y: FOOT.landmark }, halfWidth: height * 1.2, height, ...colours });
  const range = { shadow: body, lit: mix(body, mist, 0.5), snow };
  paintMoon(pen, theme);
  peak(-1050, 300, range);
  peak(-500, 255, range);
  pen.push(0, 0).scale(-1, 1);
  peak(-600, 220, range);
  peak(-1120, 310, range);
  pen.pop();
  peak(0, TERRACE + 50 - FOOT.landmark, { shadow: shade(body, 0.7), lit: body, snow: mix(body, snow, 0.55) });
  paintMonastery(pen, shade(body, 0.7));
}

const LANTERNS = 9;
/** Seconds between shooting stars. */
const METEOR_PERIOD = 9;

/** Lanterns that rise from the monastery, and now and then a shooting star. */
function paintLife(pen: Pen, theme: Theme, seconds: number): void {
  for (let i = 0; i < LANTERNS; i++) {
    const age = wrap(seconds / 46 + i / LANTERNS, 1);
    const bright = smoothstep(0, 0.1, age) * smoothstep(1, 0.6, age);
    pen.push(-40 - age * (150 + 170 * hash(i, 1)) + 7 * Math.sin(seconds * 0.5 + i), TERRACE + age * 210);
    pen.scale(5.5).stamp(GLOW, light(CANDLE, bright)).pop();
  }
  const meteor = Math.floor(seconds / METEOR_PERIOD);
  const flown = wrap(seconds, METEOR_PERIOD) - 3;
  if (flown < 0 || flown > 1) return;
  pen.push(hash(meteor, 2) * 900 - 300, 700).turn(Math.PI + 0.42);
  pen
    .push(flown * 330, 0)
    .scale(52, 1)
    .stamp(STREAK, light(theme.sun.high, 0.7 * Math.sin(flown * Math.PI)));
  pen.pop().pop();
}

export const MONASTERY: Landmark = { light: MOON, focus: 490, paint, paintLife };
