import type { Box, Point } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';
import { bossOf, type Chased, diverOf, placeMinion, threatProgress } from '../../sim/chase.ts';
import type { Pursuit } from '../../sim/state.ts';
import { distanceTo } from '../boxes.ts';
import { hash } from '../paint/chance.ts';
import { CLEAR, fade, light } from '../paint/colour.ts';
import { createPoints, ORIGIN, smoothstep } from '../paint/curves.ts';
import { type Drawing, type Pen, sketch } from '../paint/pen.ts';
import { fan, ring } from '../paint/shapes.ts';
import { GLOW, STREAK, spot } from '../paint/stamps.ts';
import { DANGER, ICE, INK } from '../theme.ts';
import { points } from './anatomy.ts';
import type { Boss, Pose } from './boss.ts';
import { GORE, HOT, WRAITH } from './palette.ts';
import { dim } from './shatter.ts';

const STREAKS = 16;
/** How far inside the edge of the view the marker keeps, and the distance beyond it at which the marker is smallest. */
const MARKER = { inset: 56, far: 500 };

/** The exact circle that catches the runner's middle. */
const reachOf = (radius: number, steps: number, depth: number): Drawing =>
  sketch((pen) => {
    ring(pen, { inner: radius * depth, outer: radius - 2, steps }, depth > 0 ? CLEAR : INK, fade(DANGER, 0.62));
    ring(pen, { inner: radius - 2, outer: radius, steps }, HOT);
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
    this.core = reachOf(course.rules.chase.bossReach, 32, 0);
    this.halo = reachOf(course.rules.chase.minionReach, 20, 0.62);
  }

  paint(pen: Pen, pursuit: Pursuit): void {
    const { pose, minions } = this;
    pose.heading = Math.atan2(pursuit.headingY, pursuit.headingX);
    for (let i = 0; i < minions.length; i++) {
      placeMinion(pursuit, i, this.course, minions[i]);
      minions[i].x -= pursuit.x;
      minions[i].y -= pursuit.y;
    }
    this.boss.paintBody(pen.push(0, 0), pose);
    pen.pop();
    for (let i = minions.length - 1; i >= 0; i--) this.paintMinion(pen, pursuit, i);
    this.paintCore(pen);
  }

  /** A cold light behind it, which lifts its shadow off a dark sky. In overtime it tears the air. */
  paintAura(pen: Pen, fury: number): void {
    const { beat, heading } = this.pose;
    spot(pen, GLOW, ORIGIN, 380, light(WRAITH, 0.3 + fury * 0.35));
    pen.push(0, 0).turn(heading);
    for (let i = 0; fury > 0.01 && i < STREAKS; i++) {
      const age = (beat * 1.4 + hash(i, 1)) % 1;
      pen.push(-age * 420, (i / STREAKS - 0.5) * 330).scale(90, 3);
      pen.stamp(STREAK, fade(ICE, fury * Math.sin(age * Math.PI) * 0.8)).pop();
    }
    pen.pop();
  }

  /** In overtime the core burns white at its rim. */
  paintBlaze(pen: Pen, fury: number): void {
    if (fury > 0.01) spot(pen, BLAZE, ORIGIN, this.course.rules.chase.bossReach, fade(ICE, fury));
  }

  /** Its face and an arrow at the edge of the view, larger as it nears. In world pixels. */
  paintMarker(pen: Pen, core: Point, sight: Box): void {
    const distance = distanceTo(sight, core);
    if (distance === 0) return;
    const x = clamp(core.x, sight.left + MARKER.inset, sight.right - MARKER.inset);
    const y = clamp(core.y, sight.bottom + MARKER.inset, sight.top - MARKER.inset);
    pen.push(x, y).scale(smoothstep(0, 40, distance) * (0.58 - 0.18 * smoothstep(0, MARKER.far, distance)));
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
    const start = pen.count;
    pen.push(this.minions[index].x, this.minions[index].y);
    if (progress >= 1) pen.stamp(this.halo);
    pen.turn(diving ? -Math.PI / 2 : pose.heading).scale(1, pose.side < 0 ? -1 : 1);
    this.boss.paintMinion(pen, pose, index);
    pen.pop();
    if (progress < 1) dim(pen, start, 0.4 + 0.6 * smoothstep(0.5, 1, progress));
  }
}
