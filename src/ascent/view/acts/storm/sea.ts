// Rows of wind-blown waves, and the stacks that stand in the furthest.
import type { Point } from '../../../../core/geometry.ts';
import { clamp } from '../../../../core/maths.ts';
import type { Chance } from '../../paint/chance.ts';
import { type Colour, fade, mix, upright } from '../../paint/colour.ts';
import { sample, TURN } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { band, fillUnder } from '../../paint/shapes.ts';
import { DIAMOND, spot } from '../../paint/stamps.ts';
import { PERIOD } from '../../stage/shaders.ts';
import type { Theme } from '../../theme.ts';
import { FOOT } from '../act.ts';

interface Stack extends Point {
  halfWidth: number;
  height: number;
  /** The width of its top, as a share of its foot's. */
  taper: number;
  shadow: Colour;
  lit: Colour;
}

/** A stepped pillar of rock with a flat top. */
export function paintStack(pen: Pen, chance: Chance, stack: Stack): void {
  const { x, y, halfWidth, height, taper } = stack;
  const flank = (side: number): Point[] => {
    let jut = 0;
    return sample(12, (t, i) => {
      if (i % 2) jut = chance(-0.13, 0.13) * Math.min(1, (1.15 - t) * 3);
      const step = i % 12 === 0 ? 0 : i % 2 ? -0.025 : 0.025;
      return { x: x + halfWidth * (side * (1 - (1 - taper) * t ** 0.8) + jut), y: y + height * (t + step) };
    });
  };
  const spine = flank(0.3);
  band(pen, flank(-1), spine, stack.shadow);
  band(pen, spine, flank(1), stack.lit);
}

interface Row {
  level: number;
  /** From 1, the furthest, to 9. */
  size: number;
  colour: Colour;
  /** The height down to which it is filled. */
  floor: number;
}

function paintRow(pen: Pen, { turf, strip }: Theme, chance: Chance, { level, size, colour, floor }: Row): void {
  const crests = Math.round(PERIOD / (34 + size * 23));
  const [phase, surge] = [chance(), chance(0, TURN)];
  const height = 2 + size * 4.6;
  const surface = sample(crests * 10, (t) => {
    const wave = (t * crests + phase + 0.3 * Math.sin(t * TURN * 3 + surge)) * Math.PI;
    const peak = (1 - Math.abs(Math.sin(wave))) ** 1.25 * height;
    const y =
      level + peak * (0.75 + 0.35 * Math.sin(t * TURN * 7 + surge)) + Math.sin(t * TURN * 4 + surge) * height * 0.3;
    return { x: t * PERIOD - peak * 0.5, y };
  });
  const trough = surface.map(({ x }) => ({ x, y: level - height * 0.4 - 8 }));
  const crestness = (y: number): number => clamp((y - level) / height, 0, 1);
  band(pen, surface, trough, upright(level + height, mix(colour, turf, 0.42), level - height * 0.4, colour), colour);
  fillUnder(pen, trough, floor, colour);
  const foam = surface.map(({ x, y }) => ({ x, y: y - 0.6 - crestness(y) ** 2 * chance(0.1, 0.45) * height }));
  band(pen, surface, foam, (_, y) => fade(strip, 0.05 + crestness(y) * 0.25), fade(strip, 0.05));
  for (const { x, y } of surface.filter((point) => size > 3 && crestness(point.y) > 0.75)) {
    for (let i = 0; i < 8; i++) {
      const spray = { x: x - chance() ** 2 * height * 1.3, y: y + chance(-2, height * 0.3) };
      spot(pen, DIAMOND, spray, chance(0.6, 1.6), fade(strip, 0.25));
    }
  }
}

const DEPTHS = ['peaks', 'hills', 'forest'] as const;
const LEVELS = [246, 176, 74];

/** Three rows; `depth` is 0 for the furthest plane. */
export function paintWaves(pen: Pen, theme: Theme, chance: Chance, depth: number): void {
  for (let row = 0; row < 3; row++) {
    const level = LEVELS[depth] - row * (17 + depth * 8);
    const floor = row < 2 ? level - 70 : FOOT.forest;
    paintRow(pen, theme, chance, { level, floor, size: depth * 3 + row + 1, colour: theme[DEPTHS[depth]].body });
  }
}

export function paintStacks(pen: Pen, { peaks }: Theme, chance: Chance): void {
  const colours = { shadow: peaks.body, lit: mix(peaks.body, peaks.mist, 0.45) };
  for (let x = chance(0, 120); x < PERIOD; x += chance(170, 420)) {
    const [height, halfWidth] = [chance(60, 150), chance(22, 40)];
    for (const share of [0.36, 0.6, 1]) {
      const foot = { x: x + (1 - share) * chance(-2.4, 2.4) * halfWidth, y: LEVELS[0] - 14 };
      const size = { halfWidth: halfWidth * (0.5 + share * 0.5), height: height * share, taper: 0.38 };
      paintStack(pen, chance, { ...colours, ...foot, ...size });
    }
  }
}
