import { type Box, corners, grow, type Point } from '../../../core/geometry.ts';
import { DT } from '../../../core/ticks.ts';
import type { Run } from '../../sim/state.ts';
import { centreOf, heightOf, meet, overlap, widthOf } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, mix } from '../paint/colour.ts';
import { ORIGIN, wrap } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { fillBox, stroke } from '../paint/shapes.ts';
import { DISC, GLOW, spot } from '../paint/stamps.ts';
import { edgeOf } from '../terrain/outline.ts';
import { OUTLINE, paintStrip } from '../terrain/trim.ts';
import { INK, MINT, type Theme } from '../theme.ts';
import { type Fragment, paintFalling, withFall } from './fragments.ts';
import { CHEVRON, DEEP_MINT, MINT_HALO } from './marks.ts';
import type { Piece } from './piece.ts';
import { panesOf, splinter } from './shards.ts';

/** px/s. */
const BLAST = 260;

interface Look {
  whole: Drawing;
  shards: Fragment[];
  /** The lit strip of the floor that it stood on. */
  bared: Drawing;
}

/** A slab starred with glowing cracks, round a mint seal that points down: pound here. */
export class CrackedPiece implements Piece {
  readonly bounds: Box;
  private readonly seals: Point[];
  private readonly sealRadius: number;
  private look?: Look;
  private brokenAt = Infinity;

  constructor(
    private readonly block: { box: Box; index: number; solids: Box[] },
    private readonly theme: Theme,
  ) {
    const { box } = block;
    this.bounds = withFall(box);
    this.seals = panesOf(box).map(centreOf);
    this.sealRadius = Math.min(13, heightOf(box) * 0.36, widthOf(box) * 0.36);
  }

  react(run: Run, now: number): void {
    this.brokenAt = run.cracked[this.block.index] ? Math.min(this.brokenAt, now - DT) : Infinity;
  }

  paint(pen: Pen, { seconds }: Moment): void {
    this.look ??= this.sketchLook();
    if (this.brokenAt < Infinity) {
      pen.append(this.look.bared);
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

  private sketchLook(): Look {
    const { box, solids } = this.block;
    const shards = panesOf(box).flatMap((pane) => splinter(pane, this.theme));
    const whole = sketch((pen) => {
      fillBox(pen, grow(box, OUTLINE), INK);
      for (const { x, y, drawing } of shards) pen.push(x, y).stamp(drawing).pop();
      for (const pane of panesOf(box)) {
        const outline = corners(pane);
        for (let i = 0; i < outline.length; i++) stroke(pen, [outline[i], outline[(i + 1) % 4]], INK, 1.4);
      }
      paintStrip(pen, this.theme, box);
    });
    const floors = solids.filter((solid) => solid.top < box.top && meet(edgeOf(solid, 'top'), box));
    const bared = sketch((pen) => {
      for (const floor of floors) paintStrip(pen, this.theme, overlap(floor, box));
    });
    return { whole, shards, bared };
  }
}
