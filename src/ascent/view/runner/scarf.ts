import { AIR } from '../../../core/collision/body.ts';
import type { Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import { isBlowing } from '../../level/cycles.ts';
import type { Course } from '../../sim/course.ts';
import type { Run } from '../../sim/state.ts';
import { BlendedPoints } from '../blended.ts';
import { depthIn } from '../boxes.ts';
import { createPoints } from '../paint/curves.ts';

const LINK = 4;
/** Radians below level at which a tail of weight 1 hangs in the breeze. */
const DROOP = 0.85;
/** The share of the way to that angle that a link swings in a tick. */
const SETTLE = 0.34;
/** The pace, in pixels a tick, at which the air holds the cloth level and it flutters hardest. */
const FULL_PACE = 5.5;

export interface Surroundings {
  /** A height that it cannot hang below. */
  floor: number;
  /** In pixels a tick. */
  wind: Point;
  weightless: boolean;
}

/** Writes what the scarf of a runner feels. */
export function feelAir(air: Surroundings, { runner, cycle }: Run, { fields, level }: Course): void {
  air.floor = runner.ground === AIR ? -Infinity : runner.y + 2;
  air.weightless = runner.floating;
  air.wind.x = 0;
  air.wind.y = 0;
  if (level.winds.length === 0) return;
  for (const field of fields.at(runner.x, runner.y)) {
    if (field.kind !== 'wind' || depthIn(field, runner.x, runner.y + runner.height / 2) < 0) continue;
    const wind = level.winds[field.index];
    if (!isBlowing(wind, cycle)) continue;
    // It also carries the runner, which must not becalm the scarf.
    air.wind.x += wind.dx * 2 * DT;
    air.wind.y += wind.dy * 2 * DT;
  }
}

/**
 * One tail of the scarf, in world pixels. Cloth is all drag and no weight, so each link is simply pulled after the one
 * before it. The flutter is laid over that chain rather than fed into it, where it would crumple.
 */
export class ScarfTail {
  readonly shape: BlendedPoints;
  private readonly chain: Point[];
  private readonly cloth: Point[];
  private wave = 0;
  /** From 0 at rest to 1 at full pace. */
  private rush = 0;

  /** A heavier tail hangs lower, and flutters out of step with the other. */
  constructor(
    links: number,
    private readonly weight: number,
  ) {
    this.chain = createPoints(links + 1);
    this.cloth = createPoints(links + 1);
    this.shape = new BlendedPoints(links + 1);
  }

  /** Hangs it at rest behind a neck that looks one way. */
  reset(neck: Point, look: number): void {
    const slope = DROOP * this.weight;
    for (let i = 0; i < this.chain.length; i++) {
      this.chain[i].x = neck.x - look * i * LINK * Math.cos(slope);
      this.chain[i].y = neck.y - i * LINK * Math.sin(slope);
    }
    this.wave = this.weight * 5;
    this.rush = 0;
    this.flutter(true);
  }

  step(neck: Point, look: number, { floor, wind, weightless }: Surroundings): void {
    const { chain } = this;
    for (let i = 0; i < chain.length; i++) {
      chain[i].x += wind.x;
      chain[i].y += wind.y;
    }
    const pace = Math.sqrt((neck.x - chain[0].x) ** 2 + (neck.y - chain[0].y) ** 2);
    this.rush = lerp(this.rush, Math.min(1, pace / FULL_PACE), 0.2);
    this.wave += lerp(0.08, 0.42, this.rush);
    const rest = weightless ? Math.sin(this.wave * 0.3) * 0.7 : -DROOP * (this.weight - this.rush * 0.85);
    const downwind = Math.sign(chain[0].x - neck.x);
    const back = (wind.x !== 0 && downwind) || (look < 0 ? 1 : -1);
    const link = LINK * (1 + this.rush * 0.15);
    chain[0].x = neck.x;
    chain[0].y = neck.y;
    for (let i = 1; i < chain.length; i++) {
      const leader = chain[i - 1];
      const dragged = Math.atan2(chain[i].y - leader.y, (chain[i].x - leader.x) * back);
      const angle = lerp(dragged, rest, SETTLE * (1 - this.rush * 0.6));
      chain[i].x = leader.x + Math.cos(angle) * link * back;
      chain[i].y = Math.max(floor, leader.y + Math.sin(angle) * link);
    }
    this.flutter(false);
  }

  /** A wave runs across the cloth toward its tip, growing as it goes. */
  private flutter(cut: boolean): void {
    const { chain, cloth } = this;
    for (let i = 0; i < chain.length; i++) {
      const before = chain[Math.max(0, i - 2)];
      const swing = (Math.sin(this.wave - i * 0.72) * Math.sqrt(i) * lerp(0.6, 1.25, this.rush)) / (2 * LINK);
      cloth[i].x = chain[i].x + (before.y - chain[i].y) * swing;
      cloth[i].y = chain[i].y + (chain[i].x - before.x) * swing;
    }
    this.shape.set(cloth, cut);
  }
}
