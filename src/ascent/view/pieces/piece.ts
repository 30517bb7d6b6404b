import type { Box } from '../../../core/geometry.ts';
import type { Run } from '../../sim/state.ts';
import type { Moment } from '../moment.ts';
import type { Pen } from '../paint/pen.ts';

/** A part of a level that moves or changes, and so is painted afresh for each frame. */
export interface Piece {
  /** All that it may ever cover. It is painted only while this is in sight. */
  readonly bounds: Box;
  /** Called after every tick, with that tick's time in seconds. */
  observe?(run: Run, now: number): void;
  /** The same, for a piece that only an event can change: it is spared the ticks that have none. */
  react?(run: Run, now: number): void;
  /** The part of it that the terrain hides. */
  paintBehind?(pen: Pen, moment: Moment, sight: Box): void;
  paint?(pen: Pen, moment: Moment, sight: Box): void;
}
