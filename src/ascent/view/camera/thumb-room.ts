import { type Box, contains } from '../../../core/geometry.ts';
import type { Level } from '../../level/level.ts';

/** Pixels from the view's left edge at which the runner is clear of the left thumb's buttons on a phone, notch and all. */
const THUMB_ROOM = 440;

/**
 * What the camera may show on a touch screen. A spawn by the frame's left edge would be under the thumb, so the view goes
 * on into the wall behind it, which is drawn without end. With no wall there, it keeps to the frame.
 */
export function withThumbRoom({ frame, spawn, solids }: Level): Box {
  const walled = solids.some((solid) => contains(solid, { x: frame.left + 1, y: spawn.y + 1 }));
  return walled ? { ...frame, left: Math.min(frame.left, spawn.x - THUMB_ROOM) } : frame;
}
