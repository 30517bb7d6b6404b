import type { Vector3 } from 'three';
import { groundBelow } from '../../../../../core/collision/probe.ts';
import type { Terrain } from '../../../../../core/collision/terrain.ts';
import { DT } from '../../../../../core/ticks.ts';
import { Random } from '../../../../art/kit/random.ts';
import { Particle } from './particle.ts';
import type { Quads } from './quads.ts';
import { type Spray, type Throw, UP } from './spray.ts';

const POOL = 768;
/** Metres: how far down a floor is looked for, and how far above it things come to rest, clear of the cobbles. */
const DEEPEST = 4;
const RESTS_AT = 0.04;
const ONE: Throw = {};

/** Sparks, dust, debris and rings. */
export class Particles {
  private readonly pool = Array.from({ length: POOL }, () => new Particle());
  /** Those that are not spent, in the order of the pool, so that a frame does not look through all of it. */
  private readonly live: number[] = [];
  private random = new Random(1);
  private next = 0;
  /** The time of the tick before the last, from which a frame's `blend` counts. */
  private seconds = 0;

  constructor(private readonly terrain: Terrain) {}

  clear(): void {
    this.random = new Random(1);
    for (const particle of this.pool) particle.spray = undefined;
    this.live.length = 0;
  }

  /** Call once a tick, before its particles are thrown. */
  tick(): void {
    const { pool, live } = this;
    this.seconds += DT;
    let kept = 0;
    for (let i = 0; i < live.length; i++) {
      const particle = pool[live[i]];
      if (particle.born + particle.life < this.seconds) particle.spray = undefined;
      else live[kept++] = live[i];
    }
    if (kept < live.length) live.length = kept;
  }

  emit(spray: Spray, origin: Vector3, { count = 1, angle = UP, scale = 1 } = ONE): void {
    const { random } = this;
    const scatter = (spray.scatter ?? 0) * scale;
    const ground = spray.course === 'settles' ? groundBelow(this.terrain, origin.x, origin.y, DEEPEST) : undefined;
    for (let i = 0; i < count; i++) {
      const particle = this.take();
      const way = angle + random.jitter(spray.spread ?? 0);
      const speed = spray.speed ? random.range(...spray.speed) * scale : 0;
      particle.spray = spray;
      particle.origin.set(origin.x + random.jitter(scatter), origin.y + random.jitter(scatter), origin.z);
      particle.velocity.set(Math.cos(way), Math.sin(way), random.jitter(0.3)).multiplyScalar(speed);
      particle.born = this.seconds + random.range(0, spray.delay ?? 0);
      particle.life = random.range(...spray.life);
      particle.landing = Number.POSITIVE_INFINITY;
      particle.pattern = random.range();
      particle.angle = way;
      particle.scale = scale;
      if (ground !== undefined) particle.settleAt(spray, ground + RESTS_AT);
    }
  }

  /** Marks on the ground come first, under all that flies. */
  draw(quads: Quads, blend: number, knight: Vector3): void {
    const { pool, live } = this;
    const now = this.seconds + blend * DT;
    for (let layer = 0; layer < 2; layer++) {
      for (let i = 0; i < live.length; i++) {
        const particle = pool[live[i]];
        const { spray, born, life } = particle;
        if (!spray || now < born || now >= born + life || (spray.form === 'flat') !== (layer === 0)) continue;
        particle.draw(quads, spray, now - born, knight);
      }
    }
  }

  /** The next that is spent. When none is, the next gives way. */
  private take(): Particle {
    for (let tries = 0; ; tries++) {
      const slot = this.next;
      const particle = this.pool[slot];
      this.next = (slot + 1) % POOL;
      if (particle.spray && tries < POOL) continue;
      if (!particle.spray) this.live.splice(this.live.findLastIndex((other) => other < slot) + 1, 0, slot);
      return particle;
    }
  }
}
