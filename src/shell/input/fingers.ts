import type { Point } from '../../core/geometry.ts';
import { tilted } from './pads.ts';

/** A button on the screen, in CSS pixels with y down. */
export interface Target extends Point {
  control: string;
  radius: number;
}

/** The screen as it is when a finger lands. */
export interface Surface {
  targets: Target[];
  /** A stick appears under a finger that lands between these two x. */
  stick?: { from: number; to: number; radius: number };
}

interface Finger {
  start: Point;
  now: Point;
  landedAt: number;
  surface: Surface;
  /** A button's control, `stick`, or undefined outside every control. */
  on: string | undefined;
}

/** CSS pixels around a button that still count as on it. */
const SLOP = 14;

/** Shares of the stick's radius. Sprinting starts well past the ring, so that a thumb resting on it does not. */
const STICK_DEAD_ZONE = 0.12;
const STICK_SPRINT = 1.25;

/** Milliseconds within which three fingers must land to be one tap. */
const TOGETHER = 250;

/** A thumb may slide from one of these to another without lifting. */
const DIRECTIONS = ['left', 'right', 'up', 'down'];

/** Follows every finger on the glass, and tells which controls they hold. It knows nothing of the page. */
export class Fingers {
  private readonly fingers = new Map<number, Finger>();

  land(id: number, at: Point, surface: Surface, time: number): void {
    const stickFree = surface.stick && at.x >= surface.stick.from && at.x <= surface.stick.to && !this.stick;
    const on = targetAt(at, surface.targets) ?? (stickFree ? 'stick' : undefined);
    this.fingers.set(id, { start: at, now: at, landedAt: time, surface, on });
  }

  move(id: number, to: Point): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    finger.now = to;
    if (!DIRECTIONS.includes(finger.on ?? '')) return;
    const directions = finger.surface.targets.filter(({ control }) => DIRECTIONS.includes(control));
    finger.on = targetAt(to, directions) ?? finger.on;
  }

  lift(id: number): void {
    this.fingers.delete(id);
  }

  liftAll(): void {
    this.fingers.clear();
  }

  get stick(): Finger | undefined {
    return [...this.fingers.values()].find((finger) => finger.on === 'stick');
  }

  get controls(): string[] {
    return [...this.fingers.values()].flatMap((finger) => (finger.on === 'stick' ? steer(finger) : (finger.on ?? [])));
  }

  /** Three fingers that landed together, none of them on a control: something that play never does. */
  get tappedWithThree(): boolean {
    const all = [...this.fingers.values()];
    return all.length === 3 && all.every((finger) => !finger.on) && all[2].landedAt - all[0].landedAt <= TOGETHER;
  }
}

function targetAt({ x, y }: Point, targets: Target[]): string | undefined {
  const miss = (target: Target) => Math.hypot(target.x - x, target.y - y) - target.radius;
  return targets.filter((target) => miss(target) <= SLOP).sort((a, b) => miss(a) - miss(b))[0]?.control;
}

function steer({ start, now, surface }: Finger): string[] {
  const radius = surface.stick?.radius ?? 1;
  const [x, y] = [(now.x - start.x) / radius, (now.y - start.y) / radius];
  const controls = [];
  if (tilted([x, y], 0, STICK_DEAD_ZONE)) controls.push(x < 0 ? 'left' : 'right');
  if (tilted([x, y], 1, STICK_DEAD_ZONE)) controls.push(y < 0 ? 'up' : 'down');
  if (Math.abs(x) > STICK_SPRINT) controls.push('sprint');
  return controls;
}
