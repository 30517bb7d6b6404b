import { Triangle, Vector3 } from 'three';
import { posedVertices } from '../../tools/sheet/posed.ts';

/** As in a boss's arena, on a screen 375 pixels high. */
const PIXELS_PER_METRE = 50;

/** The pixels that an actor covers, seen from the side, counted from its fighter's feet. */
export function silhouetteOf(actor, { x, y }) {
  const places = posedVertices(actor).map((place) =>
    place.set(place.x - x, place.y - y, 0).multiplyScalar(PIXELS_PER_METRE),
  );
  const {
    geometry: { index },
    casterCount,
  } = actor.role.model;
  const covered = new Set();
  const pixel = new Vector3();
  for (let i = casterCount; i < index.count; i += 3) {
    const corners = [0, 1, 2].map((corner) => places[index.getX(i + corner)]);
    const span = (axis) => [
      Math.ceil(Math.min(...corners.map((at) => at[axis]))),
      Math.max(...corners.map((at) => at[axis])),
    ];
    const [[left, right], [bottom, top]] = [span('x'), span('y')];
    for (pixel.y = bottom; pixel.y <= top; pixel.y++) {
      for (pixel.x = left; pixel.x <= right; pixel.x++)
        if (Triangle.containsPoint(pixel, ...corners)) covered.add(`${pixel.x},${pixel.y}`);
    }
  }
  return covered;
}

/** The share of the area of both that each covers: 1 for the same outline, and 0 for two that do not touch. */
export function likeness(one, other) {
  const shared = [...one].filter((pixel) => other.has(pixel)).length;
  return shared / (one.size + other.size - shared);
}
