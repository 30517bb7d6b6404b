// Weather, wisps of mist and the vignette. They are painted once for a level, and the shader moves them.
import type { Act } from './acts/act.ts';
import { hash } from './paint/chance.ts';
import { CLEAR, fade } from './paint/colour.ts';
import type { Pen } from './paint/pen.ts';
import { ring } from './paint/shapes.ts';
import { GLOW } from './paint/stamps.ts';
import { PAINT_SHADER, PERIOD, VIEW_HEIGHT } from './stage/shaders.ts';
import type { Stage } from './stage/stage.ts';
import type { StillSheet } from './stage/still-sheet.ts';
import { INK } from './theme.ts';

/** The first few motes are wisps. */
const WISPS = 5;
const WISP_SPEED = 12;
/** Weather wraps round in a field this much larger than the view, so that nothing pops in. */
const MARGIN = 360;

const BLOWING = /* glsl */ `
  uniform vec2 wind;
  uniform float sway, spin, tumble, rock, flicker, flickerPace;
  // Where it starts, as a share of the field; its nearness; and its number.
  vec4 mote;

  vec2 placeOf(vec2 blown, vec2 offset) {
    vec2 field = vec2(max(${PERIOD}.0, viewWidth) + ${MARGIN * 2}.0, ${VIEW_HEIGHT + MARGIN / 2});
    vec2 strayed = sway * vec2(sin(seconds * 0.9 + mote.w), 0.6 * sin(seconds * 1.3 + mote.w * 3.0));
    return mod(mote.xy * field + (blown + offset) * mote.z, field) - vec2(field.x / 2.0, ${MARGIN / 4}) + strayed;
  }

  vec2 turned() {
    float angle = spin * seconds + sign(spin) * mote.w + rock * sin(seconds + mote.w);
    float flatness = tumble * (1.0 - sin(seconds * (2.0 + mote.z) + mote.w));
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (position * vec2(1, 1.0 - flatness));
  }

  void main() {
    findSheet();
    readCorner(stillWords(number));
    mote = intBitsToFloat(stillWords(number + int(looks[sheet].corners)));
    if (mote.z == 0.0) {
      show((position + vec2(0, 0.5)) * vec2(viewWidth, ${VIEW_HEIGHT}));
    } else if (mote.w < ${WISPS}.0) {
      // Mist is too heavy to keep up with a gale.
      float share = ${WISP_SPEED}.0 / max(${WISP_SPEED}.0, abs(wind.y));
      show(placeOf(wind * seconds * share, looks[sheet].offset) + position);
    } else {
      colour *= 1.0 - flicker * (1.0 - sin(seconds * flickerPace + mote.w));
      show(placeOf(wind * seconds, looks[sheet].offset) + turned());
    }
  }
`;

/** In a frame where the view is 1 by 1. The middle of the screen is never touched. */
function paintVignette(pen: Pen): void {
  ring(pen, { inner: 0.48, outer: 0.6, steps: 32 }, CLEAR, fade(INK, 0.14));
  ring(pen, { inner: 0.6, outer: 0.73, steps: 32 }, fade(INK, 0.14), fade(INK, 0.45));
}

/** Paints each mote round the origin, and returns the shader's `mote` for each corner: all 0 for the vignette. */
export function paintWeather(pen: Pen, { theme, weather }: Act): Float32Array<ArrayBuffer> {
  const motes: number[] = [];
  let marked = pen.marks.length;
  const mark = (...mote: number[]) => {
    for (let left = pen.marks.cornersFrom(marked); left > 0; left--) motes.push(...mote);
    marked = pen.marks.length;
  };
  for (let i = 0; i < weather.count + WISPS; i++) {
    const nearness = 0.5 + hash(i, 1) ** 2;
    pen.push(0, 0);
    if (i < WISPS) pen.scale(MARGIN, 56).stamp(GLOW, fade(theme.peaks.mist, 0.2));
    else weather.paintMote(pen, theme, nearness);
    pen.pop();
    mark(hash(i, 2), hash(i, 3), nearness, i);
  }
  paintVignette(pen);
  mark(0, 0, 0, 0);
  return Float32Array.from(motes);
}

export class Weather {
  /** Its origin is to be put where the world's would be, were the view's bottom left corner at 0, 0. */
  readonly sheet: StillSheet;

  constructor(stage: Stage) {
    this.sheet = stage.addStillSheet(PAINT_SHADER, BLOWING);
  }

  show(act: Act): void {
    const { sheet } = this;
    const { wind } = act.theme;
    sheet.upload(paintWeather(sheet.pen.clear(), act));
    const calm = { sway: 0, spin: 0, tumble: 0, rock: 0, flicker: 0, flickerPace: 0 };
    sheet.program.set({ ...calm, ...act.weather.motion, wind: [wind.x, wind.y] });
  }
}
