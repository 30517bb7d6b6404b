import type { Box } from '../../core/geometry.ts';
import type { Act } from './acts/act.ts';
import type { BoxIndex } from './boxes.ts';
import { createChance, hash } from './paint/chance.ts';
import { mix } from './paint/colour.ts';
import { wrap } from './paint/curves.ts';
import type { Drawing } from './paint/drawing.ts';
import { type Pen, sketch } from './paint/pen.ts';
import { INK } from './theme.ts';

const FRINGE_SCROLL = 1.3;
const FRINGE_SPACING = 640;
const FRINGE_HEIGHT = 84;
const FRINGE_REACH = 130;

/** Dark growth between the play and the eye. */
export class Fringe {
  private readonly clumps: Drawing[];
  /** Whether each slot is clear of all that matters, in a view of one width. */
  private readonly clear = new Map<number, boolean>();
  private sweep = 0;

  constructor(
    act: Act,
    private readonly frame: Box,
    /** What the fringe must never cover. */
    private readonly important: BoxIndex,
  ) {
    const colour = mix(INK, act.theme.forest.body, 0.3);
    this.clumps = [17, 18, 19].map((seed) => sketch((pen) => act.paintFringe(pen, createChance(seed), colour)));
  }

  /**
   * Painted from the view's bottom middle. It stands at the foot of the level, and only where parallax cannot carry it
   * over anything that matters.
   */
  paint(pen: Pen, sight: Box, seconds: number): void {
    const y = Math.min(0, this.frame.bottom - sight.bottom) * FRINGE_SCROLL;
    if (y < -FRINGE_HEIGHT) return;
    const middle = (sight.left + sight.right) / 2;
    const halfWidth = sight.right - middle;
    const sweep = Math.round(FRINGE_REACH + halfWidth * (1 - 1 / FRINGE_SCROLL));
    if (sweep !== this.sweep) this.clear.clear();
    this.sweep = sweep;
    for (let slot = Math.floor(sight.left / FRINGE_SPACING) - 1; slot * FRINGE_SPACING < sight.right; slot++) {
      const x = (slot + hash(slot, 4) * 0.6) * FRINGE_SPACING;
      const aside = (x - middle) * FRINGE_SCROLL;
      if (Math.abs(aside) > halfWidth + FRINGE_REACH * 1.5 || !(this.clear.get(slot) ?? this.survey(slot, x))) continue;
      pen.push(aside, y - 2).turn(0.025 * Math.sin(seconds * 1.4 + slot));
      pen.stamp(this.clumps[wrap(slot, this.clumps.length)]).pop();
    }
  }

  private survey(slot: number, x: number): boolean {
    const top = this.frame.bottom + FRINGE_HEIGHT + 8;
    const clear = !this.important.touches({ left: x - this.sweep, right: x + this.sweep, bottom: -Infinity, top });
    this.clear.set(slot, clear);
    return clear;
  }
}
