import { type Box, grow } from '../../../core/geometry.ts';
import { depthIn } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { hash } from '../paint/chance.ts';
import { CLEAR, fade, hex, mix, WHITE } from '../paint/colour.ts';
import { smoothstep } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { fillBox, ring } from '../paint/shapes.ts';
import { DOT, SPARKLE } from '../paint/stamps.ts';
import { edgeOf } from '../terrain/outline.ts';
import { ICE } from '../theme.ts';
import { eachCell, eachStep } from './cells.ts';
import { JET, paintPane } from './marks.ts';
import type { Piece } from './piece.ts';

const VOID = hex(0x0c2468);
const SKIN = mix(JET, ICE, 0.35);
const CELL = 66;

const BUBBLE = sketch((pen) => {
  ring(pen, { inner: 0.5, outer: 0.88, steps: 14 }, CLEAR, fade(JET, 0.35));
  ring(pen, { inner: 0.88, outer: 1, steps: 14 }, fade(SKIN, 0.8));
  ring(pen, { inner: 0.55, outer: 0.7, from: 1.8, to: 2.8, steps: 3 }, WHITE);
});

/** A pane of night with a rippling skin, in which bubbles hang and go nowhere. */
export class ZeroGravityPiece implements Piece {
  readonly bounds: Box;
  private readonly pane: Drawing;
  private readonly edges: Box[];

  constructor(private readonly box: Box) {
    this.bounds = grow(box, 10);
    this.edges = (['left', 'right', 'bottom', 'top'] as const).map((side) => edgeOf(box, side));
    this.pane = sketch((pen) => {
      fillBox(pen, box, fade(VOID, 0.42));
      paintPane(pen, box, fade(JET, 0.3), CLEAR);
    });
  }

  paintBehind(pen: Pen, { seconds }: Moment, sight: Box): void {
    pen.append(this.pane);
    for (const edge of this.edges) {
      eachStep(edge, sight, 16, (x, y) => {
        pen.push(x, y).scale(1.7 + Math.sin((x + y) / 34 - seconds * 2.6) * 0.9);
        pen.stamp(DOT, SKIN).pop();
      });
    }
    eachCell(this.box, sight, CELL, (column, row) => {
      const chance = hash(column, row);
      const drift = seconds * (0.25 + chance * 0.3) + chance * 40;
      const x = (column + hash(row, column + 7)) * CELL + Math.sin(drift) * 16;
      const y = (row + hash(row + 3, column)) * CELL + Math.cos(drift * 0.8) * 16;
      const size = (3.5 + chance * 14) * smoothstep(6, 30, depthIn(this.box, x, y));
      if (size <= 0) return;
      const bubble = chance < 0.55;
      pen.push(x, y).turn(bubble ? 0 : drift);
      pen.scale(bubble ? size : size * 0.3).stamp(bubble ? BUBBLE : SPARKLE, fade(WHITE, 0.7));
      pen.pop();
    });
  }
}
