import type { Box, Point } from '../../../core/geometry.ts';
import type { Act, Ground } from '../acts/act.ts';
import { around } from '../boxes.ts';
import { paintBackWall } from '../interior/wall.ts';
import { CORNER, type Drawing, drawingOf, WORDS } from '../paint/drawing.ts';
import { Pen } from '../paint/pen.ts';
import { paintOneWays } from '../pieces/one-way.ts';
import { paintSpikeGlow, paintSpikes } from '../pieces/spikes.ts';
import { paintMasonry } from './masonry.ts';
import type { Patch } from './patch.ts';
import type { Survey } from './survey.ts';
import { paintOutline, paintRims, paintStrips } from './trim.ts';

/** The side of the squares in which a level is painted. */
export const CHUNK = 320;
/** The most corners in a swatch. Stones are laid in rows, so a chunk at the view's edge is only partly drawn. */
const SWATCH = 3 * 160;

/** What moves behind the terrain is drawn between these two. */
export type Layer = 'walls' | 'terrain';

interface Coat {
  layer: Layer;
  paint(patch: Patch, ground: Ground): void;
  /** How far its shapes may stick out of the chunk that owns them. */
  reach: number;
}

/** From back to front. */
export const COATS: Coat[] = [
  { layer: 'walls', paint: paintBackWall, reach: 20 },
  { layer: 'terrain', paint: (patch, ground) => ground.paintProps(patch), reach: 200 },
  { layer: 'terrain', paint: paintOutline, reach: 40 },
  { layer: 'terrain', paint: (patch, ground) => paintMasonry(patch, ground.masonry), reach: 0 },
  { layer: 'terrain', paint: (patch, ground) => ground.paintOrnaments(patch), reach: 0 },
  { layer: 'terrain', paint: paintRims, reach: 40 },
  { layer: 'terrain', paint: (patch, ground) => ground.paintCap(patch), reach: 120 },
  { layer: 'terrain', paint: paintStrips, reach: 40 },
  { layer: 'terrain', paint: paintOneWays, reach: 40 },
  { layer: 'terrain', paint: paintSpikeGlow, reach: 120 },
  { layer: 'terrain', paint: paintSpikes, reach: 40 },
];

/** Triangles that were painted one after another, and all that they cover. */
export interface Swatch {
  drawing: Drawing;
  bounds: Box;
}

/** What a level's chunks are painted from. */
export interface Subject {
  survey: Survey;
  act: Act;
}

const scratch = new Pen();

/** One coat of the chunk at a column and a row. */
export function paintCoat({ survey, act }: Subject, coat: Coat, { x, y }: Point): Swatch[] {
  const area = around({ x: x * CHUNK, y: y * CHUNK }, { left: 0, right: CHUNK, bottom: 0, top: CHUNK });
  coat.paint({ pen: scratch.clear(), area, survey, theme: act.theme }, act.ground);
  const { integers, count } = scratch.finish();
  return Array.from({ length: Math.ceil(count / SWATCH) }, (_, i) => {
    const drawing = drawingOf(integers.subarray(i * SWATCH * WORDS, (i + 1) * SWATCH * WORDS));
    return { drawing, bounds: extentOf(drawing) };
  });
}

function extentOf({ floats }: Drawing): Box {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (let at = 0; at < floats.length; at += WORDS) {
    left = Math.min(left, floats[at + CORNER.x]);
    right = Math.max(right, floats[at + CORNER.x]);
    bottom = Math.min(bottom, floats[at + CORNER.y]);
    top = Math.max(top, floats[at + CORNER.y]);
  }
  return { left, right, bottom, top };
}
