import type { Point } from '../../../core/geometry.ts';
import { approach, lerp } from '../../../core/maths.ts';
import type { Run } from '../../sim/state.ts';
import { Blended } from '../blended.ts';
import type { Moment } from '../moment.ts';
import { fade, light } from '../paint/colour.ts';
import { createPoints, ORIGIN } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { stroke } from '../paint/shapes.ts';
import { DOT, spot } from '../paint/stamps.ts';
import { PALE_MINT } from '../pieces/marks.ts';
import { INK, MINT } from '../theme.ts';

const LINKS = 20;
/** Shares of its length in a tick. It must be seen to hold almost as soon as it pulls. */
const THROW = 0.6;
const REWIND = 0.2;

/** The grapple's line. It whips out to the anchor, draws taut, and is wound back in slack. */
export class Rope {
  private readonly line = createPoints(LINKS + 1);
  private readonly reach = new Blended();
  private readonly slack = new Blended();
  private anchor: Point = ORIGIN;

  constructor(private readonly anchors: readonly Point[]) {}

  observe({ runner }: Run, cut: boolean): void {
    const held = runner.anchor >= 0;
    if (this.anchors.length === 0) return;
    if (held && this.anchors[runner.anchor] !== this.anchor) this.reach.set(0, true);
    if (held) this.anchor = this.anchors[runner.anchor];
    this.reach.set(approach(this.reach.latest, held ? 1 : 0, cut ? 1 : held ? THROW : REWIND), cut);
    this.slack.set(lerp(this.slack.latest, held ? 0 : 1, cut ? 1 : 0.3), cut);
  }

  /** `hand` is from the runner's feet, as the pen is. */
  paint(pen: Pen, hand: Point, { blend, feet, seconds }: Moment): void {
    const reach = this.reach.at(blend);
    if (reach === 0) return;
    const dx = (this.anchor.x - feet.x - hand.x) * reach;
    const dy = (this.anchor.y - feet.y - hand.y) * reach;
    const slack = this.slack.at(blend);
    for (let i = 0; i <= LINKS; i++) {
      const t = i / LINKS;
      const wave = Math.sin(t * Math.PI) * Math.sin(t * 13 - seconds * 46) * slack * 0.08;
      this.line[i].x = hand.x + dx * t - dy * wave;
      this.line[i].y = hand.y + dy * t + dx * wave;
    }
    stroke(pen, this.line, light(MINT, 0.18), 10);
    stroke(pen, this.line, fade(INK, 0.75), 5);
    stroke(pen, this.line, MINT, 2.8);
    stroke(pen, this.line, PALE_MINT, 1.2);
    spot(pen, DOT, this.line[LINKS], 4.4, PALE_MINT);
  }
}
