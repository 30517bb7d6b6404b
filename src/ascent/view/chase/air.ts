// What a boss does to the air around it, painted around its core. None of it is red, for none of it harms.

import { hash } from '../paint/chance.ts';
import { fade, light } from '../paint/colour.ts';
import { ORIGIN } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { GLOW, HOOP, STREAK, spot } from '../paint/stamps.ts';
import { ICE, INK } from '../theme.ts';
import type { Pose } from './boss.ts';
import { WRAITH } from './palette.ts';

const STREAKS = 18;

/** A cold light that lifts its shadow off a dark sky. In overtime it tears the air. */
export function paintAura(pen: Pen, { beat, heading }: Pose, fury: number): void {
  spot(pen, GLOW, ORIGIN, 460, light(WRAITH, 0.45 + fury * 0.4));
  pen.push(0, 0).turn(heading);
  for (let i = 0; fury > 0.01 && i < STREAKS; i++) {
    const age = (beat * 1.4 + hash(i, 1)) % 1;
    pen.push(160 - age * 520, (i / STREAKS - 0.5) * 460).scale(100, 3.5);
    pen.stamp(STREAK, fade(ICE, fury * Math.sin(age * Math.PI) * 0.85)).pop();
  }
  pen.pop();
}

/** A darkness that its shards fall into. */
export function paintRift(pen: Pen, gathered: number): void {
  spot(pen, GLOW, ORIGIN, 700 * Math.sqrt(Math.sin(gathered * Math.PI)), INK);
  spot(pen, HOOP, ORIGIN, 420 * (1 - gathered * gathered), fade(WRAITH, gathered));
}

/** `age` runs from 0 to 1. */
export function paintRoar(pen: Pen, age: number, brightness: number): void {
  spot(pen, GLOW, ORIGIN, 620, light(WRAITH, (1 - age) ** 2 * brightness));
  for (let i = 0; i < 3; i++) {
    const spread = (age - i * 0.14) / 0.72;
    if (spread > 0 && spread < 1) spot(pen, HOOP, ORIGIN, 50 + spread * 660, fade(WRAITH, (1 - spread) * 0.8));
  }
}
