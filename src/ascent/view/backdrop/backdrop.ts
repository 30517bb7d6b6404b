import type { Box } from '../../../core/geometry.ts';
import type { Level } from '../../level/level.ts';
import { type Act, FOOT } from '../acts/act.ts';
import { createChance } from '../paint/chance.ts';
import { CLEAR, channels, fade, WHITE } from '../paint/colour.ts';
import { saturate } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { fillBox } from '../paint/shapes.ts';
import { PERIOD, VIEW_HEIGHT } from '../stage/shaders.ts';
import type { Sheet } from '../stage/sheet.ts';
import type { Stage } from '../stage/stage.ts';
import type { StillSheet } from '../stage/still-sheet.ts';
import type { Lightning } from './lightning.ts';
import { paintStars, SKY_SHADER, skyUniforms } from './sky.ts';
import { climbOf, type Vantage, vantageOf } from './vantage.ts';

const LANDMARK = { name: 'landmark', scroll: 0.03, mistDepth: 230, sunBleed: 0.16 } as const;
const PLANES = [
  { name: 'peaks', scroll: 0.1, mistDepth: 190, sunBleed: 0.22 },
  { name: 'hills', scroll: 0.26, mistDepth: 170, sunBleed: 0.14 },
  { name: 'forest', scroll: 0.48, mistDepth: 170, sunBleed: 0.05 },
] as const;

const STAR_SCROLL = 0.06;
/** However long the level, the landmark slides no further than this. */
const LANDMARK_TRAVEL = 150;
/** The light slides less, so that it moves behind the landmark without ever losing it. */
const LIGHT_SLIP = 26;
const ACROSS = { left: -PERIOD * 4, right: PERIOD * 4 };

function fill(sheet: StillSheet, paint: (pen: Pen) => void): void {
  paint(sheet.pen.clear());
  sheet.upload();
}

/** Everything behind the plane of play. Every act uses the same sheets and shaders. */
export class Backdrop {
  private readonly sky: StillSheet;
  private readonly stars: StillSheet;
  private readonly landmark: StillSheet;
  private readonly life: Sheet;
  private readonly planes: StillSheet[];
  private shown?: { act: Act; frame: Box; vantage: Vantage };

  constructor(private readonly stage: Stage) {
    this.sky = stage.addStillSheet(SKY_SHADER);
    this.stars = stage.addStillSheet();
    this.stars.set({ grain: 3, grainDrift: 0.35 });
    this.landmark = stage.addStillSheet();
    this.life = stage.addMovingSheet();
    this.planes = PLANES.map(() => stage.addStillSheet());
    fill(this.sky, (pen) => fillBox(pen, { ...ACROSS, bottom: 0, top: VIEW_HEIGHT }, WHITE));
  }

  /** Paints what never changes in a level, over the last one's. */
  show(act: Act, { number, frame }: Level): void {
    const { theme, sky, landmark, planes } = act;
    const vantage = vantageOf(number, landmark.focus);
    const hazeOf = ({ name, mistDepth, sunBleed }: typeof LANDMARK | (typeof PLANES)[number]) => ({
      mist: channels(theme[name].mist),
      mistFoot: FOOT[name],
      mistDepth,
      sunBleed: channels(fade(theme.sun.glow, sunBleed)),
    });
    this.shown = { act, frame, vantage };
    this.sky.program.set({ ...skyUniforms(theme, sky), sunRadius: sky.sunRadius * Math.sqrt(vantage.scale) });
    fill(this.stars, (pen) => paintStars(pen, theme, sky));
    for (const sheet of [this.landmark, this.life]) sheet.set({ ...hazeOf(LANDMARK), swell: 0 });
    fill(this.landmark, (pen) => {
      const { mist } = theme.landmark;
      fillBox(pen, { ...ACROSS, bottom: FOOT.landmark, top: FOOT.landmark + 70 }, mist, CLEAR);
      landmark.paint(pen.push(0, vantage.lift).scale(vantage.scale), theme);
      fillBox(pen.pop(), { ...ACROSS, bottom: 0, top: FOOT.landmark }, mist);
    });
    for (const [i, { paint, swell = 0 }] of planes.entries()) {
      this.planes[i].set({ ...hazeOf(PLANES[i]), swell });
      fill(this.planes[i], (pen) => paint(pen, theme, createChance(31 + number * 5 + i * 500)));
    }
  }

  /** Slides the planes for what the camera sees. */
  place(sight: Box, seconds: number, lightning: Lightning): void {
    if (!this.shown) return;
    const { act, frame, vantage } = this.shown;
    const { landmark, planes, theme } = act;
    const width = sight.right - sight.left;
    const aside = (sight.left + sight.right - frame.left - frame.right) / 2;
    const climb = climbOf(sight, frame);
    const x = width * vantage.aside - saturate(aside * LANDMARK.scroll, LANDMARK_TRAVEL);
    const y = -climb * LANDMARK.scroll;
    this.stage.placeSun(
      x + landmark.light.x * vantage.scale + saturate(aside * LANDMARK.scroll, LIGHT_SLIP),
      y + landmark.light.y * vantage.scale + vantage.lift,
    );
    this.stars.repeatFrom(-aside * STAR_SCROLL, 0, width);
    this.landmark.moveTo(x, y);
    this.life.moveTo(x, y);
    const { pen } = this.life;
    lightning.paint(pen, seconds);
    landmark.paintLife(pen.push(0, vantage.lift).scale(vantage.scale), theme, seconds);
    pen.pop();
    for (let i = 0; i < PLANES.length; i++) {
      const { scroll } = PLANES[i];
      this.planes[i].repeatFrom((planes[i].drift ?? 0) * seconds - aside * scroll, -climb * scroll, width);
    }
  }
}
