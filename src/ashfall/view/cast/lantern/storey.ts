import type { Body } from '../../../../core/collision/body.ts';
import type { Solid } from '../../../../core/collision/solid.ts';
import { approach } from '../../../../core/maths.ts';
import { DT } from '../../../../core/ticks.ts';

/** Metres: further than any lantern reaches. */
const OPEN = 12;
/** Metres a second at which light spreads into a shaft that he steps over, and leaves it. */
const SPREAD = 18;
/** Metres that he goes before the solids about him are picked out again. */
const STRIDE = 2;
/** Solids this close count as one. */
const SEAM = 0.05;

const blocksLightAt = (solid: Solid, x: number): boolean => x >= solid.left && x < solid.right && solid.present;

/** Metres to the far side of the first rock that is met, going up (1) or down (-1) from a point. */
function farSide(solids: readonly Solid[], x: number, y: number, way: 1 | -1): number {
  let reached = 0;
  for (;;) {
    let nearest = reached > 0 ? reached + SEAM : OPEN;
    let next = reached;
    for (const solid of solids) {
      if (!blocksLightAt(solid, x)) continue;
      const top = (solid.topBetween(x, x) - y) * way;
      const bottom = (solid.bottomBetween(x, x) - y) * way;
      if (Math.max(top, bottom) <= reached || Math.min(top, bottom) >= nearest) continue;
      nearest = Math.min(top, bottom);
      next = Math.max(top, bottom);
    }
    if (next === reached) return Math.min(OPEN, reached || OPEN);
    reached = next;
  }
}

/** The heights that a body's light can reach: through the thickness of the floor and the ceiling, and no further. */
export class Storey {
  floor = 0;
  ceiling = 0;
  /** Whether there is any ceiling. */
  roofed = false;
  /** Those that could block light within `STRIDE` of `chosenAt`. */
  private near: Solid[] = [];
  private chosenAt = Number.POSITIVE_INFINITY;

  /** Call once a tick. */
  follow(solids: readonly Solid[], { x, y, height }: Body, snap: boolean): void {
    if (Math.abs(x - this.chosenAt) >= STRIDE) this.choose(solids, x);
    const step = snap ? Number.POSITIVE_INFINITY : SPREAD * DT;
    const waist = y + height / 2;
    this.floor = Math.min(y, approach(this.floor, waist - farSide(this.near, x, waist, -1), step));
    const overhead = farSide(this.near, x, waist, 1);
    this.ceiling = Math.max(y + height, approach(this.ceiling, waist + overhead, step));
    this.roofed = overhead < OPEN;
  }

  private choose(solids: readonly Solid[], x: number): void {
    this.chosenAt = x;
    this.near = solids.filter(
      ({ left, right, oneWay, mover }) => !oneWay && !mover && left < x + STRIDE && right > x - STRIDE,
    );
  }
}
