import type { Box, Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import { type Attributes, element, type Markup, short } from './svg.ts';

/** As in the game: lethal is red, helpful is mint, and amber is the goal's alone. */
export const COLOUR = {
  paper: '#0b0e24',
  skyTop: '#111738',
  skyBottom: '#252659',
  grid: '#8497c8',
  rock: '#363f73',
  rockEdge: '#6470ab',
  ledge: '#c9d6ff',
  machine: '#8497c8',
  text: '#f0fbff',
  faint: '#9aa6d6',
  danger: '#ff5c85',
  goal: '#ffb42e',
  plain: '#5dffc4',
  move: '#6fc3ff',
};

/** The picture's pixels: the size aimed at, and the most that either side may have. */
const SIZE = { width: 1900, height: 1300, most: 16_000 };
/** Smaller than this, the labels of neighbouring hops crowd each other. */
const LEAST_SCALE = 0.36;

/** Places a level, with y up, on the picture, with y down from the level's top left corner. */
export class Sheet {
  readonly scale: number;
  readonly width: number;
  readonly height: number;

  /** `unit` is how many of the map's pixels make one of the level's units. */
  constructor(
    readonly area: Box,
    readonly unit = 1,
  ) {
    const [width, height] = [area.right - area.left, area.top - area.bottom];
    const fitting = clamp(Math.min(SIZE.width / width, SIZE.height / height), LEAST_SCALE * unit, unit);
    this.scale = Math.min(fitting, SIZE.most / Math.max(width, height));
    this.width = width * this.scale;
    this.height = height * this.scale;
  }

  place({ x, y }: Point): Point {
    return { x: (x - this.area.left) * this.scale, y: (this.area.top - y) * this.scale };
  }

  rectangle({ left, right, bottom, top }: Box, attributes: Attributes = {}): Markup {
    const size = { width: (right - left) * this.scale, height: (top - bottom) * this.scale };
    return element('rect', { ...this.place({ x: left, y: top }), ...size, ...attributes });
  }

  line(points: readonly Point[], attributes: Attributes = {}): Markup {
    const texts = points.map((point) => Object.values(this.place(point)).map(short).join(','));
    return element('polyline', { points: texts.filter((text, i) => text !== texts[i - 1]).join(' '), ...attributes });
  }
}
