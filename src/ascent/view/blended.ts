import type { Point } from '../../core/geometry.ts';
import { lerp } from '../../core/maths.ts';
import { copyPoints, createPoints } from './paint/curves.ts';

/** A number that changes once a tick and is read between ticks. */
export class Blended {
  private previous = 0;
  latest = 0;

  /** With `cut`, nothing between the old value and the new is ever read. */
  set(value: number, cut: boolean): void {
    this.previous = cut ? value : this.latest;
    this.latest = value;
  }

  at(blend: number): number {
    return this.previous + (this.latest - this.previous) * blend;
  }

  /** Whether every reading would give this. */
  restsAt(value: number): boolean {
    return this.latest === value && this.previous === value;
  }
}

/** The same for a fixed number of points. */
export class BlendedPoints {
  private previous: Point[];
  private readonly between: Point[];
  private latest: Point[];

  constructor(count: number) {
    this.previous = createPoints(count);
    this.between = createPoints(count);
    this.latest = createPoints(count);
  }

  set(points: readonly Point[], cut: boolean): void {
    const spare = this.previous;
    this.previous = this.latest;
    this.latest = spare;
    copyPoints(points, spare);
    if (cut) copyPoints(points, this.previous);
  }

  /** The result is overwritten by a later call of either method. */
  at(blend: number): readonly Point[] {
    if (blend === 1) return this.latest;
    for (let i = 0; i < this.between.length; i++) {
      this.between[i].x = lerp(this.previous[i].x, this.latest[i].x, blend);
      this.between[i].y = lerp(this.previous[i].y, this.latest[i].y, blend);
    }
    return this.between;
  }
}
