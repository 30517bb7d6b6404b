import { type Box, grow, type Point } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import type { Run } from '../../sim/state.ts';
import { centreOf, heightOf, widthOf } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { type Chance, chanceAt } from '../paint/chance.ts';
import { fade, mix, ramp, upright } from '../paint/colour.ts';
import { ORIGIN, polar, sample, TURN, wrap } from '../paint/curves.ts';
import { type Drawing, type Pen, sketch } from '../paint/pen.ts';
import { clip, fan, fillBox, stroke } from '../paint/shapes.ts';
import { DISC, GLOW, spot } from '../paint/stamps.ts';
import { OUTLINE, paintStrip } from '../terrain/trim.ts';
import { INK, MINT, type Theme } from '../theme.ts';
import { type Fragment, paintFalling, withFall } from './fragments.ts';
import { CHEVRON, DEEP_MINT, MINT_HALO } from './marks.ts';
import type { Piece } from './piece.ts';

const PANE = 96;
const MOST_PANES = 8;
const SHARDS = 9;
/** px/s. */
const BLAST = 260;

function panesOf(box: Box): Box[] {
  const divide = (from: number, to: number): number[] =>
    sample(clamp(Math.round((to - from) / PANE), 1, MOST_PANES), (t) => lerp(from, to, t));
  const columns = divide(box.left, box.right);
  const rows = divide(box.bottom, box.top);
  return columns
    .slice(1)
    .flatMap((right, i) => rows.slice(1).map((top, row) => ({ left: columns[i], right, bottom: rows[row], top })));
}

function createShard(outline: Point[], pane: Box, { stone }: Theme, chance: Chance): Fragment {
  const x = outline.reduce((sum, corner) => sum + corner.x, 0) / outline.length;
  const y = outline.reduce((sum, corner) => sum + corner.y, 0) / outline.length;
  const tone = chance(0.5, 0.8);
  const drawing = sketch((pen) => {
    fan(pen.push(-x, -y), outline, upright(pane.top, ramp(stone, tone), pane.bottom, ramp(stone, tone - 0.25)));
    for (let i = 0; i < outline.length; i++) stroke(pen, [outline[i], outline[(i + 1) % outline.length]], INK, 2);
  });
  return { x, y, drawing };
}

/** Wedges round the middle of a pane, as in struck glass. */
function splinter(pane: Box, theme: Theme): Fragment[] {
  const chance = chanceAt(pane.left, pane.top);
  const middle = centreOf(pane);
  const rays = sample(SHARDS - 1, (_, i) => {
    const { x, y } = polar(ORIGIN, 1, ((i + chance(0.2, 0.8)) / SHARDS) * TURN);
    return { x: middle.x + x * widthOf(pane), y: middle.y + y * heightOf(pane) };
  });
  return rays.map((ray, i) => createShard(clip([middle, ray, rays[(i + 1) % SHARDS]], pane), pane, theme, chance));
}

/** A slab starred with cracks, round a mint seal that points down: pound here. */
export class CrackedPiece implements Piece {
  readonly bounds: Box;
  private readonly seals: Point[];
  private readonly sealRadius: number;
  private look?: { whole: Drawing; shards: Fragment[] };
  private brokenAt = Infinity;

  constructor(
    private readonly block: { box: Box; index: number },
    private readonly theme: Theme,
  ) {
    const { box } = block;
    this.bounds = withFall(box);
    this.seals = panesOf(box).map(centreOf);
    this.sealRadius = Math.min(13, heightOf(box) * 0.36, widthOf(box) * 0.36);
  }

  observe(run: Run, now: number): void {
    this.brokenAt = run.cracked[this.block.index] ? Math.min(this.brokenAt, now - DT) : Infinity;
  }

  paint(pen: Pen, { seconds }: Moment): void {
    this.look ??= this.sketchLook();
    if (this.brokenAt < Infinity) {
      paintFalling(pen, this.look.shards, seconds - this.brokenAt, BLAST);
      return;
    }
    pen.append(this.look.whole);
    const beat = wrap(seconds * 0.9, 1);
    for (const { x, y } of this.seals) {
      pen.push(x, y).scale(this.sealRadius);
      spot(pen, GLOW, ORIGIN, 3.2, fade(MINT_HALO, 1 - beat * 0.5));
      spot(pen, DISC, ORIGIN, 1, MINT);
      spot(pen, DISC, ORIGIN, 0.84, mix(INK, DEEP_MINT, 0.3));
      pen.turn(-Math.PI / 2).scale(0.42);
      for (let i = 0; i < 2; i++) {
        pen.push(i * 1.1 - 0.45, 0).stamp(CHEVRON, fade(MINT, 1 - wrap(beat - i * 0.15, 1) * 0.5));
        pen.pop();
      }
      pen.pop();
    }
  }

  private sketchLook(): { whole: Drawing; shards: Fragment[] } {
    const { box } = this.block;
    const shards = panesOf(box).flatMap((pane) => splinter(pane, this.theme));
    const whole = sketch((pen) => {
      fillBox(pen, grow(box, OUTLINE), INK);
      for (const { x, y, drawing } of shards) pen.push(x, y).stamp(drawing).pop();
      paintStrip(pen, this.theme, box);
    });
    return { whole, shards };
  }
}
