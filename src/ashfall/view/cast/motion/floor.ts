import { AIR, type Body } from '../../../../core/collision/body.ts';
import { clearAcross, groundBelow } from '../../../../core/collision/probe.ts';
import type { Solid } from '../../../../core/collision/solid.ts';
import type { Terrain } from '../../../../core/collision/terrain.ts';
import { clamp, lerp } from '../../../../core/maths.ts';

/** Metres between samples. */
const SPACING = 0.15;
/** The most that one floor rises or falls between samples. More is a wall or a drop. */
const STEP = 0.3;
/** How far under a corner of its box a body is still taken to touch the ground. */
const TOUCH = 0.08;
/** Halvings that find the floor's end to a centimetre. */
const REFINEMENTS = 4;
const SUPPORTS = [0, -0.98, 0.98];

/**
 * The unbroken stretch of ground that a fighter stands on. The simulation's box rests on its highest corner, so the
 * real height under each foot has to be looked up.
 */
export class Floor {
  /** False in the air, where the other figures mean nothing. */
  found = false;
  /** Where it ends, at a wall, a drop or the last sample. */
  left = 0;
  right = 0;
  /** How far it moved in the last tick. */
  stepX = 0;
  stepY = 0;
  private centre = 0;
  /** Where it was last surveyed from. */
  private readonly last = { x: Number.NaN, y: 0, ground: AIR };
  /** To each side of the centre. */
  private readonly samples: number;
  private readonly heights: Float64Array;

  /** It is surveyed for `span` metres to each side. */
  constructor(
    private readonly terrain: Terrain,
    span: number,
  ) {
    this.samples = Math.ceil(span / SPACING);
    this.heights = new Float64Array(this.samples * 2 + 1);
  }

  /** A body that skids down a steep slope touches it without standing on it. One that stands still needs no new survey. */
  survey(body: Body, skidding: boolean): void {
    const solid = body.ground === AIR ? undefined : this.terrain.solids[body.ground];
    this.stepX = solid?.stepX ?? 0;
    this.stepY = solid?.stepY ?? 0;
    const { last } = this;
    if (solid && !solid.mover && last.x === body.x && last.y === body.y && last.ground === body.ground) return;
    last.x = body.x;
    last.y = body.y;
    last.ground = body.ground;
    this.found = (solid !== undefined || skidding) && this.findSupport(body);
    if (!this.found) return;
    const span = this.samples * SPACING;
    const plain = solid !== undefined && this.isPlain(solid, span);
    if (plain) this.heights.fill(solid.top);
    this.left = plain ? this.centre - span : this.follow(-1);
    this.right = plain ? this.centre + span : this.follow(1);
  }

  /** Past either end, the height at that end. */
  heightAt(x: number): number {
    const position = clamp((x - this.centre) / SPACING + this.samples, 0, this.samples * 2);
    const i = Math.min(this.samples * 2 - 1, Math.floor(position));
    return lerp(this.heights[i], this.heights[i + 1], position - i);
  }

  /** The height that stops loose things, such as a hem or a blade. Past either end nothing does. */
  under(x: number): number {
    return this.found && x >= this.left && x <= this.right ? this.heightAt(x) : Number.NEGATIVE_INFINITY;
  }

  /** Radians, rising to the right, averaged over `span` metres. */
  slopeAt(x: number, span: number): number {
    return this.found ? Math.atan2(this.heightAt(x + span / 2) - this.heightAt(x - span / 2), span) : 0;
  }

  /** Whether it is the level top of one solid for `span` metres to each side, with nothing on it. That spares most probes. */
  private isPlain(solid: Solid, span: number): boolean {
    const { terrain, centre } = this;
    const { top } = solid;
    const left = centre - span - SPACING;
    const right = centre + span + SPACING;
    if (solid.slant || solid.mover || !solid.present || solid.left > left || solid.right < right) return false;
    if (top !== this.heights[this.samples]) return false;
    for (let x = left; x < right + terrain.stride; x += terrain.stride) {
      const near = terrain.grid.at(x, top);
      for (let i = 0; i < near.length; i++) {
        const other = near[i];
        const across = other.left < right && other.right > left;
        if (other.mover || (across && other.top > top && other.bottom < top + STEP * 2)) return false;
      }
    }
    return true;
  }

  private findSupport({ x, y, halfWidth }: Body): boolean {
    for (const share of SUPPORTS) {
      this.centre = x + share * halfWidth;
      const height = groundBelow(this.terrain, this.centre, y + TOUCH, TOUCH * 2);
      if (height === undefined) continue;
      this.heights[this.samples] = height;
      return true;
    }
    return false;
  }

  /** Samples outwards to one side, and returns where the floor ends. */
  private follow(side: number): number {
    let x = this.centre;
    let height = this.heights[this.samples];
    let ended = false;
    for (let i = 1; i <= this.samples; i++) {
      const next: number | undefined = ended ? undefined : this.stepTo(x, height, x + side * SPACING);
      if (next !== undefined) x += side * SPACING;
      height = next ?? height;
      ended = next === undefined;
      this.heights[this.samples + side * i] = height;
    }
    for (let i = 1; ended && i <= REFINEMENTS; i++) {
      const further = x + (side * SPACING) / 2 ** i;
      if (this.stepTo(x, height, further) !== undefined) x = further;
    }
    return x;
  }

  private stepTo(fromX: number, fromHeight: number, x: number): number | undefined {
    const { terrain } = this;
    const above = fromHeight + STEP;
    return clearAcross(terrain, fromX, x, above) ? groundBelow(terrain, x, above, STEP * 2) : undefined;
  }
}
