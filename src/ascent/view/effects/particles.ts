import type { Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import { createChance } from '../paint/chance.ts';
import { type Colour, fade } from '../paint/colour.ts';
import { TURN } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import type { Pen } from '../paint/pen.ts';

type Range = readonly [number, number];

/** A handful of like particles. Speeds are px/s, and each range is drawn from by chance. */
export interface Spray {
  shape: Drawing;
  colour: Colour;
  count: number;
  seconds: Range;
  /** The radius at birth and at the end. */
  radius: Range;
  speed?: Range;
  /** The angle that they fan out over, evenly. All round unless told. */
  spread?: number;
  /** How many times longer than wide each is, along its way. */
  length?: number;
  /** px/s² upward. */
  lift?: number;
  /** It starts where it would have ended, and flies inward. */
  inward?: boolean;
  /** Large and bright enough to count as a flash. */
  flash?: boolean;
  /** Seconds before it appears. */
  delay?: number;
}

interface Particle extends Point {
  spray?: Spray;
  bornAt: number;
  seconds: number;
  angle: number;
  speed: number;
  size: number;
  opacity: number;
}

export const UP = Math.PI / 2;

/** An aim just above the ground, toward one side. */
export const along = (side: number): number => UP - side * 1.25;

const POOL_SIZE = 256;
/** Each loses all but 1/e of its speed in this many seconds. */
const DRAG_SECONDS = 0.14;

/** A fixed pool. A particle's place follows from its age, so it is smooth at any frame rate and needs no stepping. */
export class Particles {
  private readonly pool: Particle[] = Array.from({ length: POOL_SIZE }, () => ({
    spray: undefined,
    x: 0,
    y: 0,
    bornAt: 0,
    seconds: 0,
    angle: 0,
    speed: 0,
    size: 1,
    opacity: 1,
  }));
  private readonly chance = createChance(7);
  /** Counts of all the particles made so far, and of those at the start that are known to be over. */
  private born = 0;
  private gone = 0;
  /** The time at which new particles are born. */
  now = 0;
  /** The opacity of new flashes. */
  brightness = 1;

  clear(): void {
    this.gone = this.born;
  }

  /** `aim` is in radians from the right. */
  emit(spray: Spray, x: number, y: number, aim = 0): void {
    const { chance } = this;
    for (let i = 0; i < spray.count; i++) {
      const particle = this.pool[this.born++ % POOL_SIZE];
      particle.spray = spray;
      particle.opacity = spray.flash ? this.brightness : 1;
      particle.x = x;
      particle.y = y;
      particle.bornAt = this.now + (spray.delay ?? 0);
      particle.seconds = chance(...spray.seconds);
      particle.angle = aim + ((i + chance(0.3, 0.7)) / spray.count - 0.5) * (spray.spread ?? TURN);
      particle.speed = spray.speed ? chance(...spray.speed) : 0;
      particle.size = spray.speed ? chance(0.7, 1.2) : 1;
    }
  }

  paint(pen: Pen, seconds: number): void {
    this.gone = Math.max(this.gone, this.born - POOL_SIZE);
    for (let number = this.gone; number < this.born; number++) {
      const particle = this.pool[number % POOL_SIZE];
      const { spray, angle } = particle;
      const age = seconds - particle.bornAt;
      const spent = age / particle.seconds;
      // A later frame may show an earlier instant of the same tick.
      if (number === this.gone && age > particle.seconds + DT) this.gone++;
      if (!spray || spent < 0 || spent >= 1) continue;
      const flown = spray.inward ? (1 - spent) ** 2 : 1 - Math.exp(-age / DRAG_SECONDS);
      const distance = particle.speed * DRAG_SECONDS * flown;
      const radius = lerp(spray.radius[0], spray.radius[1], 1 - (1 - spent) ** 2) * particle.size;
      const lifted = ((spray.lift ?? 0) * age * age) / 2;
      pen.push(particle.x + Math.cos(angle) * distance, particle.y + Math.sin(angle) * distance + lifted);
      pen.turn(angle).scale(radius * (spray.length ?? 1), radius);
      pen.stamp(spray.shape, fade(spray.colour, (1 - spent * spent) * particle.opacity)).pop();
    }
  }
}
