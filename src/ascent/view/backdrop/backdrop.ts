import type { Box } from '../../../core/geometry.ts';
import { type Colour, channels, fade, WHITE } from '../paint/colour.ts';
import { saturate } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { fillBox } from '../paint/shapes.ts';
import { HAZE_SHADER, PERIOD, VIEW_HEIGHT } from '../stage/shaders.ts';
import type { Sheet } from '../stage/sheet.ts';
import type { Stage } from '../stage/stage.ts';
import type { Theme } from '../theme.ts';
import { LANDMARK_FOOT, paintLandmark, paintLandmarkLife, RING_HEIGHT } from './landmark.ts';
import { FOOT, paintForest, paintHills, paintPeaks } from './ridges.ts';
import { paintStars, SKY_SHADER, skyUniforms } from './sky.ts';

const RIDGES = [
  { name: 'peaks', paint: paintPeaks, scroll: 0.1, mistDepth: 190, sunBleed: 0.22 },
  { name: 'hills', paint: paintHills, scroll: 0.26, mistDepth: 170, sunBleed: 0.14 },
  { name: 'forest', paint: paintForest, scroll: 0.48, mistDepth: 170, sunBleed: 0.05 },
] as const;

const STAR_SCROLL = 0.06;
const LANDMARK_SCROLL = 0.03;
/** The ring never slides so far that it loses the sun. */
const LANDMARK_TRAVEL = 48;
/** The most climb that the planes answer to, so that they never sink out of view. */
const CLIMB_LIMIT = 340;
/** The sun's place right of the middle, as a share of the view's width. */
const SUN_ASIDE = 0.08;
/** The sun starts this low in the ring, and rises to its middle with the climb. */
const SUN_RISE = 26;

interface Haze {
  mist: Colour;
  mistFoot: number;
  mistDepth: number;
  sunBleed: number;
}

/** Everything behind the plane of play. */
export class Backdrop {
  private readonly sun = { x: 0, y: 0 };
  private readonly sky: Sheet;
  private readonly stars: Sheet;
  private readonly landmark: Sheet;
  private readonly life: Sheet;
  private readonly ridges: Sheet[];

  constructor(
    stage: Stage,
    private readonly theme: Theme,
  ) {
    const addHazy = (haze: Haze): Sheet =>
      stage.addShadedSheet(HAZE_SHADER, {
        ...haze,
        mist: channels(haze.mist),
        sun: this.sun,
        sunBleed: channels(fade(theme.sun.glow, haze.sunBleed)),
      });
    const farHaze = { mist: theme.landmark.mist, mistFoot: LANDMARK_FOOT, mistDepth: 230, sunBleed: 0.16 };
    this.sky = stage.addShadedSheet(SKY_SHADER, skyUniforms(theme, this.sun));
    this.stars = stage.addSheet({ grain: 3, grainDrift: 0.35 });
    this.landmark = addHazy(farHaze);
    this.life = addHazy(farHaze);
    this.ridges = RIDGES.map(({ name, mistDepth, sunBleed }) =>
      addHazy({ mist: theme[name].mist, mistFoot: FOOT[name], mistDepth, sunBleed }),
    );
  }

  /** Paints what never changes. */
  paint(): void {
    const fill = (sheet: Sheet, paint: (pen: Pen, theme: Theme) => void): void => {
      paint(sheet.pen, this.theme);
      sheet.upload();
    };
    fill(this.sky, (pen) => fillBox(pen, { left: -PERIOD * 4, right: PERIOD * 4, bottom: 0, top: VIEW_HEIGHT }, WHITE));
    fill(this.stars, paintStars);
    fill(this.landmark, paintLandmark);
    for (const [i, { paint }] of RIDGES.entries()) fill(this.ridges[i], paint);
  }

  /** Slides the planes for what the camera sees of a level's frame. */
  place(sight: Box, frame: Box, seconds: number): void {
    const width = sight.right - sight.left;
    const aside = (sight.left + sight.right - frame.left - frame.right) / 2;
    const climb = saturate(Math.max(0, sight.bottom - frame.bottom), CLIMB_LIMIT);
    this.sun.x = width * SUN_ASIDE;
    this.sun.y = RING_HEIGHT - SUN_RISE * (1 - climb / CLIMB_LIMIT) ** 2 - climb * LANDMARK_SCROLL;
    const ringX = this.sun.x - saturate(aside * LANDMARK_SCROLL, LANDMARK_TRAVEL);
    this.stars.repeatFrom(-aside * STAR_SCROLL, 0, width);
    this.landmark.moveTo(ringX, -climb * LANDMARK_SCROLL);
    this.life.moveTo(ringX, -climb * LANDMARK_SCROLL);
    paintLandmarkLife(this.life.pen.clear(), this.theme, seconds);
    this.life.upload();
    for (let i = 0; i < RIDGES.length; i++) {
      this.ridges[i].repeatFrom(-aside * RIDGES[i].scroll, -climb * RIDGES[i].scroll, width);
    }
  }
}
