// Where an object's corners are. Only operations that every JavaScript engine rounds alike.

import type { ObjectData } from './document.ts';
import type { Point, ShapeName } from './map.ts';

const MARKED_SHAPES = ['point', 'polygon', 'polyline', 'ellipse', 'capsule', 'text'] as const;

/** A rectangle has no mark. */
export const markedShape = (object: ObjectData): ShapeName | undefined => MARKED_SHAPES.find((name) => object[name]);

/** From the bottom left, by way of the bottom right. */
export const rectangle = ({ x, y }: Point, width: number, height: number): Point[] => [
  { x, y: y + height },
  { x: x + width, y: y + height },
  { x: x + width, y },
  { x, y },
];

/** Thousandths of a pixel. Sums such as 0.1 + 0.2 then land where 0.3 does, whichever way a map adds them up. */
const FINEST = 1000;

/** Adding 0 turns -0 into 0. */
export const snap = (pixels: number): number => Math.round(pixels * FINEST) / FINEST + 0;

/** Turns corners clockwise about (0, 0), and then moves that point to `origin`. */
export function placed(corners: readonly Point[], origin: Point, degrees = 0): Point[] {
  const along = direction(degrees);
  return corners.map(({ x, y }) => ({
    x: snap(origin.x + x * along.x - y * along.y),
    y: snap(origin.y + x * along.y + y * along.x),
  }));
}

/** The cosine and sine, exact at each quarter turn. */
function direction(degrees: number): Point {
  const turned = ((degrees % 360) + 360) % 360;
  const radians = ((turned % 90) * Math.PI) / 180;
  let x = 1;
  let y = 1;
  // Taylor's series, from the smallest term inwards.
  for (let power = radians === 0 ? 0 : 24; power > 0; power -= 2) {
    x = 1 - (x * radians * radians) / (power * (power - 1));
    y = 1 - (y * radians * radians) / (power * (power + 1));
  }
  y *= radians;
  for (let quarter = 90; quarter <= turned; quarter += 90) [x, y] = [-y, x];
  return { x, y };
}
