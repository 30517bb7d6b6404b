import type { Box } from '../../../core/geometry.ts';
import type { Act, Ground } from '../acts/act.ts';
import { type Drawing, Pen } from '../paint/pen.ts';
import { paintOneWays } from '../pieces/one-way.ts';
import { paintSpikeGlow, paintSpikes } from '../pieces/spikes.ts';
import { paintMasonry } from './masonry.ts';
import type { Patch } from './patch.ts';
import type { Survey } from './survey.ts';
import { paintOutline, paintRims, paintStrips } from './trim.ts';

const CHUNK = 320;

/** From back to front. `reach` is how far a coat's shapes may stick out of the chunk that owns them. */
const coatsOf = (ground: Ground): { paint: (patch: Patch) => void; reach: number }[] => [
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

  constructor(
    private readonly survey: Survey,
    private readonly act: Act,
  ) {
    this.coats = coatsOf(act.ground).map((coat) => ({
      ...coat,
      painted: new Map<string, Drawing>(),
      /** The columns and rows in sight. */
      range: { left: Number.NaN, right: 0, bottom: 0, top: 0 },
    }));
  }

  /** Refills the pen if other chunks are in sight than last time, and says whether it did. */
  gather(pen: Pen, sight: Box): boolean {
    let changed = false;
    for (const { range, reach } of this.coats) changed = updateRange(range, sight, reach) || changed;
    if (!changed) return false;
    pen.clear();
    for (const coat of this.coats) {
      for (let row = coat.range.bottom; row <= coat.range.top; row++) {
        for (let column = coat.range.left; column <= coat.range.right; column++)
          pen.append(this.chunk(coat, column, row));
      }
    }
    return true;
  }

  private chunk({ paint, painted }: Terrain['coats'][number], column: number, row: number): Drawing {
    const key = `${column},${row}`;
    const known = painted.get(key);
    if (known) return known;
    const area = { left: column * CHUNK, right: (column + 1) * CHUNK, bottom: row * CHUNK, top: (row + 1) * CHUNK };
    paint({ pen: this.scratch.clear(), area, survey: this.survey, theme: this.act.theme });
    const drawing = this.scratch.finish();
    const [oldest] = painted.keys();
    if (painted.size >= KEPT) painted.delete(oldest);
    painted.set(key, drawing);
    return drawing;
  }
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
