import type { Box, Point } from '../geometry.ts';

/** The value of `Body.ground` off the ground. */
export const AIR = -1;

/** Overlaps shallower than this are rounding error, and count as touching. It is why seams catch nothing. */
export const SKIN = 1e-6;

export interface Size {
  halfWidth: number;
  height: number;
}

/** An upright box that collides. Its position is the middle of its feet. */
export interface Body extends Point, Size {
  /** The index of the solid it stands on, or `AIR`. */
  ground: number;
}

export const boxOfBody = ({ x, y, halfWidth, height }: Body): Box => ({
  left: x - halfWidth,
  right: x + halfWidth,
  bottom: y,
  top: y + height,
});

export const overlapsAcross = (body: Body, box: Box): boolean =>
  body.x + body.halfWidth > box.left + SKIN && body.x - body.halfWidth < box.right - SKIN;

export const overlapsInHeight = (body: Body, box: Box): boolean =>
  body.y + body.height > box.bottom + SKIN && body.y < box.top - SKIN;

export const overlaps = (body: Body, box: Box): boolean => overlapsAcross(body, box) && overlapsInHeight(body, box);

/**
 * How far along its straight path from (fromX, fromY) to where it is now a body first touched a box: 0 to 1, or
 * Infinity if it never did. Nothing thin is skipped, at any speed.
 */
export function firstTouch(body: Body, fromX: number, fromY: number, box: Box): number {
  // With no movement along an axis, the divisions give the infinities that mean "always" or "never".
  const left = (box.left - body.halfWidth + SKIN - fromX) / (body.x - fromX);
  const right = (box.right + body.halfWidth - SKIN - fromX) / (body.x - fromX);
  const bottom = (box.bottom - body.height + SKIN - fromY) / (body.y - fromY);
  const top = (box.top - SKIN - fromY) / (body.y - fromY);
  const enter = Math.max(0, Math.min(left, right), Math.min(bottom, top));
  const leave = Math.min(1, Math.max(left, right), Math.max(bottom, top));
  return enter <= leave ? enter : Number.POSITIVE_INFINITY;
}
