import { type Box, grow } from '../../../core/geometry.ts';
import type { Run } from '../../sim/state.ts';
import { holds, meet } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import type { Pen } from '../paint/pen.ts';
import type { Piece } from './piece.ts';

/** How far the view may move before the pieces near it are sought again. */
const SLACK = 120;

/** A level's pieces together. A frame looks only at those near the view, and a tick at those that it can change. */
export class Troupe {
  private readonly observers: Piece[];
  private vicinity: Box = { left: Infinity, right: 0, bottom: 0, top: 0 };
  private near: Piece[] = [];

  constructor(private readonly pieces: Piece[]) {
    this.observers = pieces.filter((piece) => piece.observe);
  }

  observe(run: Run, now: number): void {
    const { observers } = this;
    for (let i = 0; i < observers.length; i++) observers[i].observe?.(run, now);
    if (run.events !== 0) this.react(run, now);
  }

  /** Whatever is so in this run happened long ago, and gets no flourish. */
  recall(run: Run): void {
    for (const piece of this.observers) piece.observe?.(run, -Infinity);
    this.react(run, -Infinity);
  }

  paintBehind(pen: Pen, sight: Box, moment: Moment): void {
    const near = this.nearTo(sight);
    for (let i = 0; i < near.length; i++) if (meet(near[i].bounds, sight)) near[i].paintBehind?.(pen, moment, sight);
  }

  paint(pen: Pen, sight: Box, moment: Moment): void {
    const near = this.nearTo(sight);
    for (let i = 0; i < near.length; i++) if (meet(near[i].bounds, sight)) near[i].paint?.(pen, moment, sight);
  }

  private react(run: Run, now: number): void {
    for (const piece of this.pieces) piece.react?.(run, now);
  }

  private nearTo(sight: Box): Piece[] {
    if (!holds(this.vicinity, sight)) this.seek(grow(sight, SLACK));
    return this.near;
  }

  private seek(vicinity: Box): void {
    this.vicinity = vicinity;
    this.near = this.pieces.filter((piece) => meet(piece.bounds, vicinity));
  }
}
