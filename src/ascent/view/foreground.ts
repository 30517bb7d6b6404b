import type { Box } from '../../core/geometry.ts';
import type { Act, Mote } from './acts/act.ts';
import type { BoxIndex } from './boxes.ts';
import { createChance, hash } from './paint/chance.ts';
import { CLEAR, fade, mix } from './paint/colour.ts';
import { wrap } from './paint/curves.ts';
import { type Drawing, type Pen, sketch } from './paint/pen.ts';
import { ring } from './paint/shapes.ts';
import { GLOW } from './paint/stamps.ts';
import { PERIOD, VIEW_HEIGHT } from './stage/shaders.ts';
import { INK } from './theme.ts';

const WISPS = 5;
const WISP_SPEED = 12;
const MOTE_REACH = 48;
/** Weather wraps round in a field this much larger than the view, so that nothing pops in. */
const WEATHER_MARGIN = 360;

const FRINGE_SCROLL = 1.3;
const FRINGE_SPACING = 640;
const FRINGE_HEIGHT = 84;
const FRINGE_REACH = 130;

/** In a frame where the view is 1 by 1. The middle of the screen is never touched. */
const VIGNETTE = sketch((pen) => {
  ring(pen, { inner: 0.48, outer: 0.6, steps: 32 }, CLEAR, fade(INK, 0.14));
  ring(pen, { inner: 0.6, outer: 0.73, steps: 32 }, fade(INK, 0.14), fade(INK, 0.45));
});

/** What lies between the play and the eye: weather, a dark fringe and the vignette. Painted from the view's bottom middle. */
export class Foreground {
  private readonly fringe: Drawing[];
  private readonly mote: Mote = { number: 0, nearness: 1, seconds: 0 };

  constructor(
    private readonly act: Act,
    private readonly frame: Box,
    /** What the fringe must never cover. */
    private readonly important: BoxIndex,
  ) {
    const colour = mix(INK, act.theme.forest.body, 0.3);
    this.fringe = [17, 18, 19].map((seed) => sketch((pen) => act.paintFringe(pen, createChance(seed), colour)));
  }

  paint(pen: Pen, sight: Box, seconds: number): void {
    this.paintWeather(pen, sight, seconds);
    this.paintFringe(pen, sight, seconds);
    pen.push(0, VIEW_HEIGHT / 2).scale(sight.right - sight.left, VIEW_HEIGHT);
    pen.stamp(VIGNETTE).pop();
  }

  private paintWeather(pen: Pen, sight: Box, seconds: number): void {
    const { theme, weather } = this.act;
    const { wind } = theme;
    const halfWidth = (sight.right - sight.left) / 2;
    const fieldWidth = Math.max(PERIOD, halfWidth * 2) + WEATHER_MARGIN * 2;
    const fieldHeight = VIEW_HEIGHT + WEATHER_MARGIN / 2;
    this.mote.seconds = seconds;
    for (let i = 0; i < weather.count + WISPS; i++) {
      const nearness = 0.5 + hash(i, 1) ** 2;
      // Mist is too heavy to keep up with a gale.
      const blown = i < WISPS ? seconds * Math.min(1, WISP_SPEED / Math.abs(wind.y)) : seconds;
      const x = wrap(hash(i, 2) * fieldWidth + (wind.x * blown - sight.left) * nearness, fieldWidth) - fieldWidth / 2;
      const y = wrap(hash(i, 3) * fieldHeight + (wind.y * blown - sight.bottom) * nearness, fieldHeight);
      if (Math.abs(x) > halfWidth + (i < WISPS ? WEATHER_MARGIN : MOTE_REACH)) continue;
      pen.push(
        x + weather.sway * Math.sin(seconds * 0.9 + i),
        y + weather.sway * 0.6 * Math.sin(seconds * 1.3 + i * 3) - WEATHER_MARGIN / 4,
      );
      this.mote.number = i;
      this.mote.nearness = nearness;
      if (i < WISPS) pen.scale(WEATHER_MARGIN, 56).stamp(GLOW, fade(theme.peaks.mist, 0.2));
      else weather.paintMote(pen, theme, this.mote);
      pen.pop();
    }
  }

  /** It stands at the foot of the level, and only where parallax cannot carry it over anything that matters. */
  private paintFringe(pen: Pen, sight: Box, seconds: number): void {
    const y = Math.min(0, this.frame.bottom - sight.bottom) * FRINGE_SCROLL;
    if (y < -FRINGE_HEIGHT) return;
    const middle = (sight.left + sight.right) / 2;
    const sweep = FRINGE_REACH + (sight.right - middle) * (1 - 1 / FRINGE_SCROLL);
    const band = { left: 0, right: 0, bottom: -Infinity, top: this.frame.bottom + FRINGE_HEIGHT + 8 };
    for (let slot = Math.floor(sight.left / FRINGE_SPACING) - 1; slot * FRINGE_SPACING < sight.right; slot++) {
      const x = (slot + hash(slot, 4) * 0.6) * FRINGE_SPACING;
      band.left = x - sweep;
      band.right = x + sweep;
      if (this.important.touches(band)) continue;
      pen.push((x - middle) * FRINGE_SCROLL, y - 2).turn(0.025 * Math.sin(seconds * 1.4 + slot));
      pen.stamp(this.fringe[wrap(slot, this.fringe.length)]).pop();
    }
  }
}
