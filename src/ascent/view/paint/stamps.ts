// White shapes of radius 1 around the origin, to be scaled and tinted.
import type { Point } from '../../../core/geometry.ts';
import { CLEAR, type Colour, fade, WHITE } from './colour.ts';
import { ORIGIN, path, polar, sample, TURN } from './curves.ts';
import { CORNER, type Drawing, WORDS } from './drawing.ts';
import { type Pen, sketch } from './pen.ts';
import { arc, band, fan, ring } from './shapes.ts';

const polygon = (sides: number): Drawing => sketch((pen) => fan(pen, arc(1, { steps: sides }).slice(1), WHITE));

export const DIAMOND = polygon(4);
/** Round enough up to a radius of about 5 pixels. */
export const DOT = polygon(10);
export const DISC = polygon(22);

export const HOOP = sketch((pen) => {
  ring(pen, { inner: 0.72, outer: 0.96, steps: 40 }, CLEAR, fade(WHITE, 0.35));
  ring(pen, { inner: 0.96, outer: 1, steps: 40 }, WHITE);
});

export const SPARKLE = sketch((pen) => {
  const points = sample(8, (t, i) => polar(ORIGIN, i % 2 ? 0.26 : 1, t * TURN));
  fan(pen, [ORIGIN, ...points], WHITE);
});

/** A corner's `glow` is two signed shares of this many radii, 16 bits each. */
export const GLOW_SPAN = 2;

/** Bloom without a pass over the screen. It is only a hexagon round the circle: the shader fades it from the middle. */
export const GLOW = sketch((pen) => fan(pen, [ORIGIN, ...arc(1 / Math.cos(TURN / 12), { steps: 6 })], WHITE));

const share = (radii: number): number => Math.round((radii / GLOW_SPAN) * 0x7fff);
for (let at = 0; at < GLOW.count * WORDS; at += WORDS)
  GLOW.integers[at + CORNER.glow] =
    (share(GLOW.floats[at + CORNER.x]) & 0xffff) | (share(GLOW.floats[at + CORNER.y]) << 16);

/** A shaft of light that stands on the origin, soft at its sides, and dies away at a height of 1. */
export const SHAFT = sketch((pen) => {
  const line = (x: number): Point[] => sample(6, (y) => ({ x: x * (1 - y * 0.45), y }));
  const brightness = (share: number) => (_: number, y: number) => fade(WHITE, share * (1 - y) ** 1.6);
  for (const side of [-1, 1]) {
    band(pen, line(0), line(side * 0.45), brightness(1), brightness(0.3));
    band(pen, line(side * 0.45), line(side), brightness(0.3), CLEAR);
  }
});

/** A line of speed: bright at x = 1, and gone at x = -1. */
export const STREAK = sketch((pen) =>
  fan(pen, path([-1, 0], [0.7, -1], [1, 0], [0.7, 1]), (x) => fade(WHITE, (x + 1) / 1.7)),
);

/** Stamps a shape at a place and size. */
export function spot(pen: Pen, shape: Drawing, place: Point, radius: number, tint: Colour): void {
  pen.stampAt(shape, place, radius, tint);
}
