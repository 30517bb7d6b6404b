import type { Box } from '../../core/geometry.ts';
import type { BoxIndex } from './boxes.ts';
import { createChance, hash } from './paint/chance.ts';
import { CLEAR, fade, mix } from './paint/colour.ts';
import { sample, wrap } from './paint/curves.ts';
import { type Drawing, type Pen, sketch } from './paint/pen.ts';
import { ring, stroke } from './paint/shapes.ts';
import { DIAMOND, DOT, GLOW } from './paint/stamps.ts';
import { PERIOD, VIEW_HEIGHT } from './stage/shaders.ts';
import { INK, type Theme } from './theme.ts';

const PETALS = 70;
const WISPS = 5;
/** Weather wraps round in a field this much larger than the view, so that nothing pops in. */
const WEATHER_MARGIN = 360;

const REED_SCROLL = 1.3;
const REED_SPACING = 640;
const REED_HEIGHT = 84;
const REED_REACH = 130;

/** In a frame where the view is 1 by 1. The middle of the screen is never touched. */
const VIGNETTE = sketch((pen) => {
  ring(pen, { inner: 0.48, outer: 0.6, steps: 32 }, CLEAR, fade(INK, 0.14));
  ring(pen, { inner: 0.6, outer: 0.73, steps: 32 }, fade(INK, 0.14), fade(INK, 0.45));
});

function sketchReeds(theme: Theme, seed: number): Drawing {
  const chance = createChance(seed);
  const colour = mix(INK, theme.forest.body, 0.3);
  return sketch((pen) => {
    for (let i = 0; i < 22; i++) {
      const root = chance(-1, 1) * chance(10, 66);
      const lean = root * 0.5 + chance(-26, 8);
      const height = chance(26, REED_HEIGHT - 8);
      const stem = sample(5, (t) => ({ x: root + lean * t * t, y: height * Math.sin(t * 1.4) - 4 }));
      const seeded = i % 4 === 0;
      stroke(pen, stem, colour, seeded ? 2 : 5, 0.6);
      if (!seeded) continue;
      const [neck, tip] = stem.slice(-2);
      pen.push(tip.x, tip.y).turn(Math.atan2(tip.y - neck.y, tip.x - neck.x));
      pen.push(5, 0).scale(8, 2.4).stamp(DOT, colour).pop().pop();
    }
  });
}

/** What lies between the play and the eye: weather, reeds and the vignette. Painted from the view's bottom middle. */
export class Foreground {
  private readonly reeds: Drawing[];

  constructor(
    private readonly theme: Theme,
    private readonly frame: Box,
    /** What reeds must never cover. */
    private readonly important: BoxIndex,
  ) {
    this.reeds = [17, 18, 19].map((seed) => sketchReeds(theme, seed));
  }

  paint(pen: Pen, sight: Box, seconds: number): void {
    this.paintWeather(pen, sight, seconds);
    this.paintReeds(pen, sight, seconds);
    pen.push(0, VIEW_HEIGHT / 2).scale(sight.right - sight.left, VIEW_HEIGHT);
    pen.stamp(VIGNETTE).pop();
  }

  private paintWeather(pen: Pen, sight: Box, seconds: number): void {
    const { wind, blossom, peaks } = this.theme;
    const fieldWidth = Math.max(PERIOD, sight.right - sight.left) + WEATHER_MARGIN * 2;
    const fieldHeight = VIEW_HEIGHT + WEATHER_MARGIN / 2;
    for (let i = 0; i < PETALS + WISPS; i++) {
      const nearness = 0.5 + hash(i, 1) ** 2;
      const x = hash(i, 2) * fieldWidth + (wind.x * seconds - sight.left) * nearness + 14 * Math.sin(seconds * 0.9 + i);
      const y =
        hash(i, 3) * fieldHeight + (wind.y * seconds - sight.bottom) * nearness + 8 * Math.sin(seconds * 1.3 + i * 3);
      pen.push(wrap(x, fieldWidth) - fieldWidth / 2, wrap(y, fieldHeight) - WEATHER_MARGIN / 4);
      if (i < WISPS) {
        pen.scale(WEATHER_MARGIN, 56).stamp(GLOW, fade(peaks.mist, 0.2));
      } else {
        const tumble = Math.sin(seconds * (2 + nearness) + i);
        pen.turn(i + seconds * 0.8).scale(0.8 + nearness * 2.4, (0.5 + nearness) * (0.65 + 0.35 * tumble));
        pen.stamp(DIAMOND, fade(blossom.petal, 0.65));
      }
      pen.pop();
    }
  }

  /** They grow at the foot of the level, and only where parallax cannot carry them over anything that matters. */
  private paintReeds(pen: Pen, sight: Box, seconds: number): void {
    const y = Math.min(0, this.frame.bottom - sight.bottom) * REED_SCROLL;
    if (y < -REED_HEIGHT) return;
    const middle = (sight.left + sight.right) / 2;
    const sweep = REED_REACH + (sight.right - middle) * (1 - 1 / REED_SCROLL);
    const band = { left: 0, right: 0, bottom: -Infinity, top: this.frame.bottom + REED_HEIGHT + 8 };
    for (let slot = Math.floor(sight.left / REED_SPACING) - 1; slot * REED_SPACING < sight.right; slot++) {
      const x = (slot + hash(slot, 4) * 0.6) * REED_SPACING;
      band.left = x - sweep;
      band.right = x + sweep;
      if (this.important.touches(band)) continue;
      pen.push((x - middle) * REED_SCROLL, y - 2).turn(0.025 * Math.sin(seconds * 1.4 + slot));
      pen.stamp(this.reeds[wrap(slot, this.reeds.length)]).pop();
    }
  }
}
