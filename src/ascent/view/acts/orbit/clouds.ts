// A sea of cloud seen from above.
import type { Chance } from '../../paint/chance.ts';
import { type Colour, mix, shade } from '../../paint/colour.ts';
import { sample, TURN } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { band, fillBox } from '../../paint/shapes.ts';
import { PERIOD } from '../../stage/shaders.ts';
import type { Theme } from '../../theme.ts';
import { FOOT } from '../act.ts';
import { paintMountain } from '../scenery/mountain.ts';

const STEPS = 480;
const STEP = PERIOD / STEPS;
/** A billow's width for its height. */
const SPREAD = 1.3;

/** The upper edge of large billows and the small ones on them, as a height for each step of one period. */
function skylineOf(chance: Chance, size: number): number[] {
  const heights = Array<number>(STEPS).fill(0);
  const swell = (x: number, y: number, radius: number): void => {
    for (let i = Math.ceil((x - radius * SPREAD) / STEP); i * STEP < x + radius * SPREAD; i++) {
      const at = (i + STEPS) % STEPS;
      heights[at] = Math.max(heights[at], y + Math.sqrt(Math.max(0, radius ** 2 - ((i * STEP - x) / SPREAD) ** 2)));
    }
  };
  const phase = chance(0, TURN);
  for (let x = 0; x < PERIOD; x += size * chance(0.9, 2.2)) {
    swell(x, size * 0.35 * (Math.sin((x / PERIOD) * TURN * 4 + phase) - 1), size * chance(0.7, 1.45));
  }
  const large = [...heights];
  for (let x = 0; x < PERIOD; x += size * chance(0.25, 0.7)) {
    const radius = size * chance(0.16, 0.42);
    swell(x, large[Math.floor(x / STEP)] - radius * 0.5, radius);
  }
  return heights;
}

interface Bank {
  foot: number;
  size: number;
  body: Colour;
  crown: Colour;
}

/** Two rows of billows, each one shape with one lit rim. */
export function paintBank(pen: Pen, chance: Chance, { foot, size, body, crown }: Bank): void {
  for (let row = 0; row < 2; row++) {
    const base = foot + 62 - row * size * 0.75;
    const heights = skylineOf(chance, size);
    const top = sample(STEPS, (t, i) => ({ x: t * PERIOD, y: base + heights[i % STEPS] }));
    const rim = top.map(({ x, y }) => ({ x, y: y - 3 - size * 0.14 }));
    const low = top.map(({ x }) => ({ x, y: base - size * 0.8 }));
    const flank = mix(crown, body, 0.45 + row * 0.2);
    band(pen, top, rim, mix(crown, body, row * 0.25), flank);
    band(pen, rim, low, flank, body);
    if (row === 1) fillBox(pen, { left: 0, right: PERIOD, bottom: FOOT.forest, top: low[0].y + 1 }, body);
  }
}

/** The last summits of the world below, breaking through. */
export function paintSummits(pen: Pen, { peaks, landmark }: Theme, chance: Chance): void {
  const colours = { shadow: shade(peaks.body, 0.8), lit: mix(peaks.body, landmark.mist, 0.34), snow: peaks.snow };
  for (let x = chance(0, 200); x < PERIOD; x += chance(260, 560)) {
    const height = chance(105, 160);
    paintMountain(pen, chance, { ...colours, foot: { x, y: FOOT.peaks + 20 }, halfWidth: height * 1.3, height });
  }
}
