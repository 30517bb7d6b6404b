import type { Point } from '../../../core/geometry.ts';
import { type Colour, fade, hex, light, ramp } from '../paint/colour.ts';
import { copyPoints, createPoints } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { GLOW, STREAK } from '../paint/stamps.ts';
import { ICE } from '../theme.ts';
import { type Pose, paintGhost } from './figure.ts';
import { JOINT_COUNT, MIDRIFF } from './stances.ts';

const AFTERIMAGES = 8;
const LIFE_SECONDS = 0.32;
/** Light alone would vanish against a bright sky, so the streak lies on a bed of dark blue. */
const BED = hex(0x1830b0);

interface Afterimage extends Point {
  joints: Point[];
  look: number;
  leftAt: number;
}

/** The afterimages that a dash leaves, one a tick, stretched so that they read as one streak. */
export class Trail {
  private readonly images: Afterimage[] = Array.from({ length: AFTERIMAGES }, () => ({
    x: 0,
    y: 0,
    joints: createPoints(JOINT_COUNT),
    look: 1,
    leftAt: -Infinity,
  }));
  private oldest = 0;

  clear(): void {
    for (const image of this.images) image.leftAt = -Infinity;
  }

  leave(feet: Point, { joints, look }: Pose, now: number): void {
    const image = this.images[this.oldest];
    this.oldest = (this.oldest + 1) % AFTERIMAGES;
    copyPoints(joints, image.joints);
    image.x = feet.x;
    image.y = feet.y;
    image.look = look;
    image.leftAt = now;
  }

  paint(pen: Pen, seconds: number, cooling: readonly Colour[]): void {
    const newest = this.images[(this.oldest + AFTERIMAGES - 1) % AFTERIMAGES];
    if (seconds - newest.leftAt >= LIFE_SECONDS) return;
    for (const { x, y, leftAt } of this.images) {
      const left = 1 - (seconds - leftAt) / LIFE_SECONDS;
      if (left > 0)
        pen
          .push(x, y + MIDRIFF)
          .scale(64, 42)
          .stamp(GLOW, fade(BED, left * 0.5))
          .pop();
    }
    for (let i = 0; i < AFTERIMAGES; i++) {
      const slot = (this.oldest + i) % AFTERIMAGES;
      const { x, y, joints, look, leftAt } = this.images[slot];
      const age = Math.max(0, (seconds - leftAt) / LIFE_SECONDS);
      if (age >= 1) continue;
      pen.push(x, y + MIDRIFF).scale(1.25 + age * 0.9, 1 - age * 0.45);
      paintGhost(pen.push(0, -MIDRIFF), joints, fade(ramp(cooling, age * 1.35), 0.72 * (1 - age) ** 1.4));
      pen.pop().pop();
      if (slot % 2 === 0) continue;
      pen.push(x - look * age * 36, y + 5 + ((slot * 19) % 56) * 0.8).scale(look * 34, 1);
      pen.stamp(STREAK, light(ICE, 0.9 * (1 - age))).pop();
    }
  }
}
