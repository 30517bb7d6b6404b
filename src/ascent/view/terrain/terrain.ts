import type { Box, Point } from '../../../core/geometry.ts';
import type { Act, Ground } from '../acts/act.ts';
import { around, heightOf, holds, widthOf } from '../boxes.ts';
import type { Drawing } from '../paint/drawing.ts';
import { Pen } from '../paint/pen.ts';
import { paintOneWays } from '../pieces/one-way.ts';
import { paintSpikeGlow, paintSpikes } from '../pieces/spikes.ts';
import { paintMasonry } from './masonry.ts';
import type { Patch } from './patch.ts';
import type { Survey } from './survey.ts';
import { paintOutline, paintRims, paintStrips } from './trim.ts';

const CHUNK = 320;
/** What is gathered holds for every sight whose corner is in one square of this size, so it is seldom sent again. */
const SLACK = 160;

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
  /** All that those sights cover. */
  private held: Box = { left: Infinity, right: 0, bottom: 0, top: 0 };
  /** Whether any coat may have chunks coming. */
  private expecting = false;

  constructor(
    private readonly survey: Survey,
    private readonly act: Act,
    coats = coatsOf(act.ground),
  ) {
    this.coats = coats.map((coat) => ({
      ...coat,
      painted: new Map<number, Drawing>(),
      /** The columns and rows in sight. */
      range: { left: Number.NaN, right: 0, bottom: 0, top: 0 },
      /** The chunks that will be in sight if the view goes on as it is going. */
      coming: [] as Point[],
    }));
  }

  /** Refills the pen if other chunks are in sight than last time, and says whether it did. */
  gather(pen: Pen, sight: Box): boolean {
    const { corner } = this;
    const changed = !holds(this.held, sight) && this.hold(sight);
    corner.x = sight.left;
    corner.y = sight.bottom;
    if (changed) this.refill(pen);
    else if (this.expecting) this.paintAhead();
    return changed;
  }

  /** Returns whether that takes other chunks. */
  private hold(sight: Box): boolean {
    const way = { x: Math.sign(sight.left - this.corner.x), y: Math.sign(sight.bottom - this.corner.y) };
    const left = Math.floor(sight.left / SLACK) * SLACK;
    const bottom = Math.floor(sight.bottom / SLACK) * SLACK;
    this.held = {
      left,
      right: left + Math.round(widthOf(sight)) + SLACK,
      bottom,
      top: bottom + Math.round(heightOf(sight)) + SLACK,
    };
    let moved = false;
    for (const coat of this.coats) {
      const range = rangeOf(this.held, coat.reach);
      moved ||= !holds(range, coat.range) || !holds(coat.range, range);
      coat.range = range;
    }
    // A jump turns back, so less is foreseen upward than along a run.
    const ahead = around({ x: way.x * CHUNK, y: way.y * SLACK }, this.held);
    for (const coat of this.coats) coat.coming = chunksIn(rangeOf(ahead, coat.reach));
    this.expecting = true;
    return moved;
  }

  private refill(pen: Pen): void {
    pen.clear();
    for (const coat of this.coats) for (const place of chunksIn(coat.range)) pen.append(this.chunk(coat, place));
  }

  /** One chunk a frame, so that a whole column of them is never painted at once. */
  private paintAhead(): void {
    for (const coat of this.coats) {
      for (let place = coat.coming.pop(); place; place = coat.coming.pop()) {
        if (!coat.painted.has(keyOf(place)) && this.chunk(coat, place).count > 0) return;
      }
    }
    this.expecting = false;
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

const ROWS_IN_KEY = 2 ** 14;
const keyOf = ({ x, y }: Point): number => x * ROWS_IN_KEY + y;

/** Each is a column and a row. */
function chunksIn({ left, right, bottom, top }: Box): Point[] {
  const places: Point[] = [];
  for (let y = bottom; y <= top; y++) for (let x = left; x <= right; x++) places.push({ x, y });
  return places;
}

/** The columns and rows whose paint may reach into an area. */
const rangeOf = (area: Box, reach: number): Box => ({
  left: Math.floor((area.left - reach) / CHUNK),
  right: Math.ceil((area.right + reach) / CHUNK) - 1,
  bottom: Math.floor((area.bottom - reach) / CHUNK),
  top: Math.ceil((area.top + reach) / CHUNK) - 1,
});
