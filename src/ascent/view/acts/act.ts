import type { Point } from '../../../core/geometry.ts';
import type { Sky } from '../backdrop/sky.ts';
import type { Architecture } from '../interior/openings.ts';
import type { Chance } from '../paint/chance.ts';
import type { Colour } from '../paint/colour.ts';
import type { Pen } from '../paint/pen.ts';
import type { Masonry } from '../terrain/masonry.ts';
import type { Patch } from '../terrain/patch.ts';
import type { Theme } from '../theme.ts';

/** The heights in the view at which the planes of the backdrop have dissolved into their mist. */
export const FOOT = { landmark: 180, peaks: 150, hills: 60, forest: -60 };

/** Painted as it looks from the act's third level, with x measured from its middle. */
export interface Landmark {
  /** Where the act's one light is: the sun, the moon or a lamp. */
  light: Point;
  /** The height that stays put as it grows. */
  focus: number;
  paint(pen: Pen, theme: Theme): void;
  /** What moves around it, painted anew for each frame. */
  paintLife(pen: Pen, theme: Theme, seconds: number): void;
}

/** Repeats sideways, so it is painted over one period and must meet itself at the seam. */
export interface Plane {
  /** Each level has its own chance. */
  paint(pen: Pen, theme: Theme, chance: Chance): void;
  /** Pixels a second to the right. */
  drift?: number;
  /** How far it heaves, in pixels. */
  swell?: number;
}

/** What the motes of a weather do besides blowing with the wind. Whatever is left out is 0. */
interface Motion {
  /** How far a mote strays from the line of the wind. */
  sway?: number;
  /** Radians a second. */
  spin?: number;
  /** Radians to either side. */
  rock?: number;
  /** Half the share of its height that a mote loses as it turns over. */
  tumble?: number;
  /** The same for its brightness, with a pace in radians a second. */
  flicker?: number;
  flickerPace?: number;
}

interface Weather {
  count: number;
  motion?: Motion;
  /** One flake, drop or ember, at its largest and brightest. `nearness` runs from 0.5 to 1.5. */
  paintMote(pen: Pen, theme: Theme, nearness: number): void;
}

/** The coats that make an act's terrain its own, from back to front. */
export interface Ground {
  /** What stands on ledges and hangs under slabs. */
  paintProps(patch: Patch): void;
  masonry: Masonry;
  /** Of the back walls of rooms. */
  architecture: Architecture;
  paintOrnaments(patch: Patch): void;
  /** What lies under the lit strip: turf, snow or a coping, and whatever spills from it. */
  paintCap(patch: Patch): void;
}

/** All that one act looks like. */
export interface Act {
  theme: Theme;
  sky: Sky;
  landmark: Landmark;
  /** From far to near. */
  planes: [Plane, Plane, Plane];
  weather: Weather;
  /** One clump of the foreground, standing on the origin: at most 84 high, and 130 to either side. */
  paintFringe(pen: Pen, chance: Chance, colour: Colour): void;
  ground: Ground;
  /** Only in a storm. The bolt hangs from the origin. */
  paintBolt?(pen: Pen, theme: Theme, chance: Chance): void;
}
