import { Vector3 } from 'three';
import { DT } from '../../../../core/ticks.ts';
import { mix, smooth } from '../../../art/kit/curves.ts';
import { Random } from '../../../art/kit/random.ts';
import type { Ink, Quads } from './quads.ts';
import { SHAPE } from './shapes.ts';

type Range = readonly [from: number, to: number];

/** A kind of particle, in metres and seconds. */
export interface Spray extends Ink {
  /** Each particle takes its own from these ranges. */
  life: Range;
  speed?: Range;
  /** At birth and at death. */
  size: Range;
  opacity?: number;
  /** Radians to either side of the way it is thrown. */
  spread?: number;
  /** Speed falls by this share a second, continuously. */
  drag?: number;
  /** Negative for things that rise. */
  gravity?: number;
  /** Draws it as a streak of this many seconds of its flight. */
  streak?: number;
}

const POOL = 384;

class Particle {
  spray: Spray | undefined;
  readonly origin = new Vector3();
  readonly velocity = new Vector3();
  born = 0;
  life = 0;
  pattern = 0;
}

const place = new Vector3();

/** Sparks, dust and embers. A flight is a function of time alone, so it is smooth at any frame rate. */
export class Particles {
  private readonly pool = Array.from({ length: POOL }, () => new Particle());
  private random = new Random(1);
  private next = 0;
  /** The time of the tick before the last, from which a frame's `blend` counts. */
  private seconds = 0;

  clear(): void {
    this.random = new Random(1);
    for (const particle of this.pool) particle.spray = undefined;
  }

  /** Call once a tick, before its particles are thrown. */
  tick(): void {
    this.seconds += DT;
  }

  /** Throws particles at `angle` radians from +x. When the pool is full, the oldest give way. */
  emit(spray: Spray, origin: Vector3, count = 1, angle = Math.PI / 2): void {
    const { random } = this;
    for (let i = 0; i < count; i++) {
      const particle = this.pool[this.next];
      this.next = (this.next + 1) % POOL;
      const way = angle + random.jitter(spray.spread ?? 0);
      const speed = spray.speed ? random.range(...spray.speed) : 0;
      particle.spray = spray;
      particle.origin.copy(origin);
      particle.velocity.set(Math.cos(way), Math.sin(way), random.jitter(0.3)).multiplyScalar(speed);
      particle.born = this.seconds;
      particle.life = random.range(...spray.life);
      particle.pattern = random.range();
    }
  }

  draw(quads: Quads, blend: number): void {
    const now = this.seconds + blend * DT;
    for (const particle of this.pool) {
      const age = now - particle.born;
      if (particle.spray && age < particle.life) drawParticle(quads, particle, particle.spray, age);
    }
  }
}

function drawParticle(quads: Quads, { origin, velocity, life, pattern }: Particle, spray: Spray, age: number): void {
  const { size, opacity = 1, drag = 1, gravity = 0, streak, shape } = spray;
  const t = age / life;
  const slowed = Math.exp(-drag * age);
  const coasted = (1 - slowed) / drag;
  place.copy(origin).addScaledVector(velocity, coasted).y -= (gravity * (age - coasted)) / drag;
  const width = mix(size[0], size[1], 1 - (1 - t) ** 3);
  const fadeIn = shape === SHAPE.dust ? smooth(0, 0.1, t) : 1;
  quads.use(spray, opacity * fadeIn * smooth(1, 0.25, t), shape === SHAPE.ring ? t : pattern);
  if (streak === undefined) {
    quads.sprite(place, width, width, pattern - 0.5);
    return;
  }
  const across = velocity.x * slowed;
  const up = velocity.y * slowed - gravity * coasted;
  quads.sprite(place, width + Math.hypot(across, up) * streak, width, Math.atan2(up, across));
}
