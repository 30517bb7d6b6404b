// Where the holes in a back wall go. They depend on the place alone, so that they agree from chunk to chunk.
import { type Box, grow, type Point } from '../../../core/geometry.ts';
import { centreOf, heightOf, meet, widthOf } from '../boxes.ts';
import { join } from '../terrain/outline.ts';
import { TALLEST, WIDEST_HATCH } from './cells.ts';
import type { Rooms } from './rooms.ts';

/** How an act's back walls are pierced. */
export interface Architecture {
  /** From the middle of one window to the next, sideways and at most upward. */
  bay: number;
  storey: number;
  /** The wall left between two windows. */
  pier: number;
  /** Convex, and counter-clockwise. */
  outline(box: Box): Point[];
  /** Mullions or girders, as paths. */
  bars?(box: Box): Point[][];
  /** Whether its stones stick out into an opening, in place of a frame. */
  rough?: boolean;
}

const SILL = 46;
const LINTEL = 34;
const JAMB = 30;
const SMALLEST = 76;
/** How far the wall draws back from the open air. */
const MOUTH_DEPTH = 100;
const SKY = { bottom: Infinity, top: Infinity };

/** The air over each floor on an upright line, divided evenly into storeys. */
function storeysAt(rooms: Rooms, x: number, area: Box, { storey }: Architecture): Box[] {
  const line = { left: x, right: x, bottom: area.bottom - TALLEST, top: area.top + TALLEST };
  const storeys: Box[] = [];
  const [lowest, ...slabs] = rooms.shell.search(line).sort((one, other) => one.bottom - other.bottom);
  if (!lowest) return [];
  let floor = lowest.top;
  for (const slab of [...slabs, SKY]) {
    const height = Math.min(slab.bottom - floor, TALLEST);
    const count = Math.ceil(height / storey);
    for (let i = 0; i < count; i++) {
      const bottom = floor + (i * height) / count;
      storeys.push({ ...line, bottom, top: bottom + height / count });
    }
    floor = Math.max(floor, slab.top);
  }
  return storeys;
}

/** The half of each that is indoors is cut from the wall. */
export function mouthsIn(rooms: Rooms, area: Box): Box[] {
  const edges = rooms.search(grow(area, WIDEST_HATCH)).flatMap(rooms.mouthsOf);
  const hatches = edges.filter((edge) => widthOf(edge) > 0).map((edge) => ({ ...edge }));
  return [...join(hatches, 'top'), ...edges.filter((edge) => heightOf(edge) > 0)]
    .map((edge) => {
      const depth = Math.min(MOUTH_DEPTH, (widthOf(edge) + heightOf(edge)) * 0.4);
      return widthOf(edge) > 0
        ? { ...edge, bottom: edge.bottom - depth, top: edge.top + depth }
        : { ...edge, left: edge.left - depth, right: edge.right + depth };
    })
    .filter((mouth) => meet(mouth, area));
}

/** One to each storey of each bay, narrowed to keep clear of solids and mouths. */
export function windowsIn(rooms: Rooms, area: Box, architecture: Architecture): Box[] {
  const { bay, pier } = architecture;
  const windows: Box[] = [];
  for (let column = Math.floor(area.left / bay); column * bay < area.right; column++) {
    const x = (column + 0.5) * bay;
    const reach = (bay - pier) / 2;
    for (const { bottom, top } of storeysAt(rooms, x, area, architecture)) {
      const window = { left: x - reach, right: x + reach, bottom: bottom + SILL, top: top - LINTEL };
      if (heightOf(window) < SMALLEST || !meet(window, area)) continue;
      const margin = { ...window, left: window.left - JAMB, right: window.right + JAMB };
      for (const obstacle of [...rooms.shell.search(margin), ...mouthsIn(rooms, margin)]) {
        if (centreOf(obstacle).x < x) window.left = Math.max(window.left, obstacle.right + JAMB);
        else window.right = Math.min(window.right, obstacle.left - JAMB);
      }
      if (widthOf(window) >= SMALLEST) windows.push(window);
    }
  }
  return windows;
}
