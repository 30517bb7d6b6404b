import Flatbush from 'flatbush';
import type { Box, Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.top - box.bottom;
export const centreOf = (box: Box): Point => ({ x: (box.left + box.right) / 2, y: (box.bottom + box.top) / 2 });

/** A box given relative to a point, put in its place. */
export const around = ({ x, y }: Point, { left, right, bottom, top }: Box): Box => ({
  left: x + left,
  right: x + right,
  bottom: y + bottom,
  top: y + top,
});

export const overlap = (one: Box, other: Box): Box => ({
  left: Math.max(one.left, other.left),
  right: Math.min(one.right, other.right),
  bottom: Math.max(one.bottom, other.bottom),
  top: Math.min(one.top, other.top),
});

/** Whether two boxes come within a margin of each other. */
export const meet = (one: Box, other: Box, margin = 0): boolean =>
  one.left <= other.right + margin &&
  one.right >= other.left - margin &&
  one.bottom <= other.top + margin &&
  one.top >= other.bottom - margin;

export const holds = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left && inner.right <= outer.right && inner.bottom >= outer.bottom && inner.top <= outer.top;

export const distanceTo = (box: Box, { x, y }: Point): number =>
  Math.sqrt((x - clamp(x, box.left, box.right)) ** 2 + (y - clamp(y, box.bottom, box.top)) ** 2);

/** Finds the boxes near a place without looking at the rest. */
export class BoxIndex<Item extends Box = Box> {
  private readonly tree?: Flatbush;

  constructor(readonly all: readonly Item[]) {
    if (all.length === 0) return;
    this.tree = new Flatbush(all.length);
    for (const { left, bottom, right, top } of all) this.tree.add(left, bottom, right, top);
    this.tree.finish();
  }

  /** Those that overlap or touch an area. */
  search({ left, bottom, right, top }: Box): Item[] {
    return this.tree?.search(left, bottom, right, top).map((i) => this.all[i]) ?? [];
  }

  touches(area: Box): boolean {
    return this.search(area).length > 0;
  }

  covers(x: number, y: number): boolean {
    return this.touches({ left: x, right: x, bottom: y, top: y });
  }
}

export const squareAround = ({ x, y }: Point, reach: number): Box => ({
  left: x - reach,
  right: x + reach,
  bottom: y - reach,
  top: y + reach,
});

/** How far a place is inside a box; below 0 outside it. */
export const depthIn = ({ left, right, bottom, top }: Box, x: number, y: number): number =>
  Math.min(x - left, right - x, y - bottom, top - y);

export function boundsOf(outline: Point[]): Box {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (const { x, y } of outline) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return { left, right, bottom, top };
}
