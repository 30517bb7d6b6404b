import type { Box, Point } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';
import { bossOf, type Chased, diverOf, placeMinion, threatProgress } from '../../sim/chase.ts';
import type { Pursuit } from '../../sim/state.ts';
import { distanceTo } from '../boxes.ts';
import { CLEAR, fade, light, mix, WHITE } from '../paint/colour.ts';
import { createPoints, ORIGIN, smoothstep } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, fan, ring } from '../paint/shapes.ts';
import { spot } from '../paint/stamps.ts';
import { DANGER, ICE } from '../theme.ts';
import { GLEAM, points } from './anatomy.ts';
import type { Boss, Pose } from './boss.ts';
import { GORE, HOT } from './palette.ts';

/** How far inside the edge of the view the marker keeps, and the distance beyond it at which the marker is smallest. */
const MARKER = { inset: 70, far: 500 };

/** The exact circle that catches the runner's middle: dark within, so that what is red stands out of it. */
const reachOf = (radius: number, strength: number): Drawing =>
  sketch((pen) => {
    const steps = Math.round(radius * 0.6);
    const inner = radius * 0.8;
    fan(pen, arc(inner, { steps }), fade(GORE, strength));
    ring(pen, { inner, outer: radius - 1.5, steps }, fade(GORE, strength), fade(DANGER, strength * 0.6));
    ring(pen, { inner: radius - 1.5, outer: radius, steps }, fade(mix(DANGER, HOT, strength * 0.7), strength + 0.25));
  });

const BLAZE = sketch((pen) => ring(pen, { inner: 0.55, outer: 1 }, CLEAR, light(ICE, 0.85)));

const ARROW = sketch((pen) => {
  fan(pen, points('52,0 44,30 92,0 44,-30'), GORE);
  fan(pen, points('57,0 51,21 84,0 51,-21'), HOT);
});

/** A boss and its minions, painted around the middle of its core. */
export class Figure {
  private readonly minions: Point[];
  private readonly core: Drawing;
  private readonly halo: Drawing;
  readonly pose: Pose;

  constructor(
    private readonly course: Chased,
    private readonly boss: Boss,
  ) {
    this.minions = createPoints(bossOf(course).minions);
    this.pose = { beat: 0, heading: 0, side: 1, tension: 0, gape: 0, phase: 1, minions: this.minions };
    this.core = reachOf(course.rules.chase.bossReach, 1);
    this.halo = reachOf(course.rules.chase.minionReach, 0.45);
  }

  follow(pursuit: Pursuit): void {
    const { pose, minions } = this;
    pose.heading = Math.atan2(pursuit.headingY, pursuit.headingX);
    for (let i = 0; i < minions.length; i++) {
      placeMinion(pursuit, i, this.course, minions[i]);
      minions[i].x -= pursuit.x;
      minions[i].y -= pursuit.y;
    }
  }

  paintBody(pen: Pen): void {
    this.boss.paintBody(pen.push(0, 0), this.pose);
    pen.pop();
  }

  /** All that catches. In overtime the core burns white at its rim. */
  paintDanger(pen: Pen, pursuit: Pursuit, fury: number): void {
    const { bossReach } = this.course.rules.chase;
    spot(pen, GLEAM, ORIGIN, bossReach * 2, light(DANGER, 0.55));
    for (let i = this.minions.length - 1; i >= 0; i--) this.paintMinion(pen, pursuit, i);
    this.paintCore(pen);
    if (fury > 0.01) spot(pen, BLAZE, ORIGIN, bossReach, fade(ICE, fury));
  }

  /** Its face and an arrow at the edge of the view, larger as it nears. In world pixels. */
  paintMarker(pen: Pen, core: Point, sight: Box): void {
    const distance = distanceTo(sight, core);
    if (distance === 0) return;
    const x = clamp(core.x, sight.left + MARKER.inset, sight.right - MARKER.inset);
    const y = clamp(core.y, sight.bottom + MARKER.inset, sight.top - MARKER.inset);
    pen.push(x, y).scale(smoothstep(0, 40, distance) * (0.72 - 0.2 * smoothstep(0, MARKER.far, distance)));
    pen.push(0, 0).turn(Math.atan2(core.y - y, core.x - x));
    pen.stamp(ARROW).pop();
    this.paintCore(pen);
    pen.pop();
  }

  private paintCore(pen: Pen): void {
    this.boss.paintHead(pen.stamp(this.core).push(0, 0), this.pose);
    pen.pop();
  }

  private paintMinion(pen: Pen, pursuit: Pursuit, index: number): void {
    const { pose } = this;
    const diving = index === diverOf(pursuit, this.course);
    // A diver cannot catch on the way to its mark, so it is faint until it hangs there, and has no ring until it drops.
    const progress = diving ? threatProgress(pursuit, this.course) : 1;
    const start = pen.marks.length;
    pen.push(this.minions[index].x, this.minions[index].y);
    if (progress >= 1) pen.stamp(this.halo);
    pen.turn(diving ? -Math.PI / 2 : pose.heading).scale(1, pose.side < 0 ? -1 : 1);
    this.boss.paintMinion(pen, pose, index);
    pen.pop();
    if (progress < 1) pen.marks.tint(start, fade(WHITE, 0.4 + 0.6 * smoothstep(0.5, 1, progress)));
  }
}
