import type { Box, Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import type { Run } from '../../sim/state.ts';
import { heightOf, widthOf } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { type Chance, chanceAt, hash } from '../paint/chance.ts';
import { fade, ramp, upright, WHITE } from '../paint/colour.ts';
import { sample, smoothstep, wrap } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { fan, fillBox } from '../paint/shapes.ts';
import { DIAMOND } from '../paint/stamps.ts';
import { paintStrip } from '../terrain/trim.ts';
import { INK, type Theme } from '../theme.ts';
import { type Fragment, paintFalling, withFall } from './fragments.ts';
import type { Piece } from './piece.ts';

/** Ticks from being stood on until a block falls, and until it is whole again. */
interface Timing {
  hold: number;
  back: number;
}

const FRAGMENT_WIDTH = 20;
const MOST_COLUMNS = 48;
/** The stones gather for this many ticks before the block is back, and stay faint until it is. */
const GATHERING = 20;

function createFragment(theme: Theme, chance: Chance, outline: Point[], top: number): Fragment {
  const x = (outline[0].x + outline[2].x) / 2;
  const y = (outline[0].y + outline[2].y) / 2;
  const grown = (by: number): Point[] =>
    outline.map((corner) => ({
      x: corner.x + Math.sign(corner.x - x) * by,
      y: corner.y + Math.sign(corner.y - y) * by,
    }));
  const drawing = sketch((pen) => {
    pen.push(-x, -y);
    fan(pen, grown(1), INK);
    fan(
      pen,
      grown(-1),
      upright(top, ramp(theme.stone, chance(0.72, 0.9)), top - 34, ramp(theme.stone, chance(0.4, 0.6))),
    );
    if (outline[0].y === top)
      paintStrip(pen, theme, { left: outline[0].x + 1, right: outline[1].x - 1, bottom: top, top });
  });
  return { x, y, drawing };
}

function shatter(box: Box, theme: Theme): Fragment[] {
  const chance = chanceAt(box.left, box.top);
  const columns = Math.min(MOST_COLUMNS, Math.ceil(widthOf(box) / FRAGMENT_WIDTH));
  const rows = Math.min(4, Math.ceil(heightOf(box) / 16));
  const jitter = Math.min(4, heightOf(box) / 5);
  const seams = sample(columns, (u, column) =>
    sample(rows, (v, row) => ({
      x: lerp(box.left, box.right, u) + (row > 0 && column % columns > 0 ? chance(-jitter, jitter) : 0),
      y: box.top - heightOf(box) * v + (row > 0 ? chance(-jitter, jitter) * 0.8 : 0),
    })),
  );
  return seams.slice(1).flatMap((right, column) => {
    const left = seams[column];
    const outlines = right.slice(1).map((_, row) => [left[row], right[row], right[row + 1], left[row + 1]]);
    return outlines.map((outline) => createFragment(theme, chance, outline, box.top)).reverse();
  });
}

/** Loose stones that shake when stood on, fall apart, and gather again. */
export class CrumblingPiece implements Piece {
  readonly bounds: Box;
  private fragments?: Fragment[];
  private counter = 0;

  constructor(
    private readonly block: { box: Box; index: number; timing: Timing },
    private readonly theme: Theme,
  ) {
    this.bounds = withFall(block.box);
  }

  observe(run: Run): void {
    this.counter = run.crumbling[this.block.index];
  }

  paint(pen: Pen, { blend, seconds }: Moment): void {
    const { box, timing } = this.block;
    this.fragments ??= shatter(box, this.theme);
    const ticks = Math.max(0, this.counter - 1 + blend);
    if (this.counter <= timing.hold) {
      this.paintWhole(pen, this.fragments, ticks / timing.hold, seconds);
      return;
    }
    this.paintAbsence(pen);
    paintFalling(pen, this.fragments, (ticks - timing.hold) * DT);
    paintGathering(pen, this.fragments, smoothstep(timing.back - GATHERING, timing.back, ticks));
  }

  /** `strain` goes from 0 at rest to 1 as it gives way. Grit trickles from it even at rest, as a warning. */
  private paintWhole(pen: Pen, fragments: Fragment[], strain: number, seconds: number): void {
    const tremor = strain > 0 ? 0.7 + strain * 1.6 : 0;
    for (let i = 0; i < fragments.length; i++) {
      const { x, y, drawing } = fragments[i];
      const trickle = wrap(seconds * 0.7 + hash(i, x), 1);
      if (strain > 0 || i % 3 === 0) {
        pen.push(x + hash(i, 5) * 12 - 6, this.block.box.bottom - trickle ** 2 * 44).turn(i + seconds * 3);
        pen
          .scale(2.6, 1.6)
          .stamp(DIAMOND, fade(this.theme.stone[2], 1 - trickle))
          .pop();
      }
      pen.push(x + tremor * Math.sin(seconds * 71 + i * 2.1), y + tremor * 0.5 * Math.sin(seconds * 53 + i * 4.3));
      pen
        .turn(strain * 0.12 * Math.sin(i * 7))
        .stamp(drawing)
        .pop();
    }
  }

  /** Faint corner marks show where it will come back. */
  private paintAbsence(pen: Pen): void {
    const { box } = this.block;
    const mark = fade(this.theme.stone[2], 0.4);
    for (let corner = 0; corner < 4; corner++) {
      pen.push(corner & 1 ? box.right : box.left, corner & 2 ? box.top : box.bottom);
      pen.scale(corner & 1 ? -1 : 1, corner & 2 ? -1 : 1);
      for (const stroke of CORNER_MARK) fillBox(pen, stroke, mark);
      pen.pop();
    }
  }
}

const CORNER_MARK: Box[] = [
  { left: 0, right: 7, bottom: 0, top: 1.5 },
  { left: 0, right: 1.5, bottom: 1.5, top: 6 },
];

function paintGathering(pen: Pen, fragments: Fragment[], progress: number): void {
  if (progress === 0) return;
  for (let i = 0; i < fragments.length; i++) {
    const { x, y, drawing } = fragments[i];
    pen.push(x, y - (1 - progress) * (8 + hash(i, 8) * 22)).turn((1 - progress) * Math.sin(i * 7));
    pen
      .scale(0.3 + 0.7 * progress)
      .stamp(drawing, fade(WHITE, progress * 0.55))
      .pop();
  }
}
