import type { Box, Point } from '../../../core/geometry.ts';
import type { Act, Ground } from '../acts/act.ts';
import { around } from '../boxes.ts';
import { type Drawing, Pen } from '../paint/pen.ts';
import { paintOneWays } from '../pieces/one-way.ts';
import { paintSpikeGlow, paintSpikes } from '../pieces/spikes.ts';
import { paintMasonry } from './masonry.ts';
import type { Patch } from './patch.ts';
import type { Survey } from './survey.ts';
import { paintOutline, paintRims, paintStrips } from './trim.ts';

const CHUNK = 320;

interface Coat {
  paint(patch: Patch): void;
  /** How far its shapes may stick out of the chunk that owns them. */
  reach: number;
}

/** From back to front. */
const coatsOf = (ground: Ground): Coat[] => [
  { paint: ground.paintProps, reach: 200 },
  { paint: paintOutline, reach: 40 },
  { paint: (patch) => paintMasonry(patch, ground.masonry), reach: 0 },
  { paint: ground.paintOrnaments, reach: 0 },
  { paint: paintRims, reach: 40 },
  { paint: ground.paintCap, reach: 120 },
  { paint: paintStrips, reach: 40 },
  { paint: paintOneWays, reach: 40 },
  { paint: paintSpikeGlow, reach: 120 },
  { paint: paintSpikes, reach: 40 },
];

/** Painted chunks kept for each coat: some twenty screens. */
const KEPT = 256;

/**
 * All that stands still in the plane of play. It is painted a chunk at a time as it comes into sight, so the size of a
 * level costs neither loading time nor memory, and what is in sight is gathered into one draw.
 */
export class Terrain {
  private readonly scratch = new Pen();
  private readonly coats;
  /** The last sight's bottom left, from which the way that the view is going is told. */
  private readonly corner = { x: 0, y: 0 };

  constructor(
    private readonly survey: Survey,
    private readonly act: Act,
    coats = coatsOf(act.ground),
  ) {
    this.coats = coats.map((coat) => ({
      ...coat,
      painted: new Map<string, Drawing>(),
      /** The columns and rows in sight. */
      range: { left: Number.NaN, right: 0, bottom: 0, top: 0 },
      /** The chunks that will be in sight if the view goes on as it is going. */
      coming: [] as Point[],
    }));
  }

  /** Refills the pen if other chunks are in sight than last time, and says whether it did. */
  gather(pen: Pen, sight: Box): boolean {
    const { corner } = this;
    const acrossWay = Math.sign(sight.left - corner.x);
    const upWay = Math.sign(sight.bottom - corner.y);
    corner.x = sight.left;
    corner.y = sight.bottom;
    let changed = false;
    for (const coat of this.coats) {
      if (!updateRange(coat.range, sight, coat.reach)) continue;
      changed = true;
      coat.coming = chunksIn(around({ x: acrossWay, y: upWay }, coat.range));
    }
    if (!changed) {
      this.paintAhead();
      return false;
    }
    pen.clear();
    for (const coat of this.coats) for (const place of chunksIn(coat.range)) pen.append(this.chunk(coat, place));
    return true;
  }

  /** One chunk a frame, so that a whole column of them is never painted at once. */
  private paintAhead(): void {
    for (const coat of this.coats) {
      for (let place = coat.coming.pop(); place; place = coat.coming.pop()) {
        if (!coat.painted.has(keyOf(place)) && this.chunk(coat, place).colours.length > 0) return;
      }
    }
  }

  private chunk({ paint, painted }: Terrain['coats'][number], place: Point): Drawing {
    const key = keyOf(place);
    const known = painted.get(key);
    if (known) return known;
    const area = around({ x: place.x * CHUNK, y: place.y * CHUNK }, { left: 0, right: CHUNK, bottom: 0, top: CHUNK });
    paint({ pen: this.scratch.clear(), area, survey: this.survey, theme: this.act.theme });
    const drawing = this.scratch.finish();
    const [oldest] = painted.keys();
    if (painted.size >= KEPT) painted.delete(oldest);
    painted.set(key, drawing);
    return drawing;
  }
}

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** Each is a column and a row. */
function chunksIn({ left, right, bottom, top }: Box): Point[] {
  const places: Point[] = [];
  for (let y = bottom; y <= top; y++) for (let x = left; x <= right; x++) places.push({ x, y });
  return places;
}

/** Returns whether the range changed. */
function updateRange(range: Box, sight: Box, reach: number): boolean {
  const left = Math.floor((sight.left - reach) / CHUNK);
  const right = Math.floor((sight.right + reach) / CHUNK);
  const bottom = Math.floor((sight.bottom - reach) / CHUNK);
  const top = Math.floor((sight.top + reach) / CHUNK);
  if (left === range.left && right === range.right && bottom === range.bottom && top === range.top) return false;
  Object.assign(range, { left, right, bottom, top });
  return true;
}
