import { Color, Vector3 } from 'three';
import { FlashLimiter } from '../../../../shell/graphics/flashes.ts';
import type { Harm } from '../../../level/rules/moves.ts';
import type { Course } from '../../../sim/course.ts';
import { Particles } from './paint/particles.ts';
import type { Rgb } from './paint/quads.ts';
import type { Spray, Throw } from './paint/spray.ts';

/** Metres. */
const MOST_SHAKE = 0.16;
/** The shares of the shake and of the light that are left after a tick. */
const SHAKE_DECAY = 0.85;
const LIGHT_DECAY = 0.88;
/** A blow that takes this much poise is as heavy as any is shown to be. */
const CRUSHING = 45;

/** Effects are this many metres in front of the bodies, so that none hides them. */
export const NEARER = 0.35;
/** The z of a cloud that must not hide them. Clouds are tested for depth as if they were 1.3 m nearer than they are. */
export const BACKDROP = -1.8;

/** How heavy a blow is, from 0 to 1. */
export const heftOf = ({ poise }: Harm): number => (poise === 'all' ? 1 : Math.min(1, poise / CRUSHING));

/** What all effects share: the particles, the camera's shake, one light, and the ration of flashes. */
export class Air {
  readonly particles: Particles;
  /** The amplitude, in metres. */
  shake = 0;
  readonly light = { place: new Vector3(), color: new Color(0), power: 0 };
  private readonly limiter = new FlashLimiter();
  private now = 0;
  /** Ticks seen. Flashes are rationed by these, since the replay of a death takes the world's own back. */
  private shown = 0;

  constructor({ terrain }: Course) {
    this.particles = new Particles(terrain);
  }

  clear(): void {
    this.particles.clear();
    this.shake = 0;
    this.light.power = 0;
  }

  /** Call once a tick, before anything is thrown. */
  tick(now: number): void {
    this.now = now;
    this.shown++;
    this.particles.tick();
    this.shake *= SHAKE_DECAY;
    this.light.power *= LIGHT_DECAY;
  }

  /** True on one tick in so many, for what is shed steadily. */
  every(ticks: number): boolean {
    return this.now % ticks === 0;
  }

  emit(spray: Spray, origin: Vector3, how?: Throw): void {
    this.particles.emit(spray, origin, how);
  }

  jolt(metres: number): void {
    this.shake = Math.min(MOST_SHAKE, Math.max(this.shake, metres));
  }

  /** Whether something may flash on this tick. Asking counts as a flash. */
  mayFlash(): boolean {
    return this.limiter.allow(this.shown);
  }

  /** Lights what is near a place, unless something brighter does. Ask `mayFlash` before a sudden one. */
  shine(color: Rgb, place: Vector3, power: number): void {
    const { light } = this;
    if (power < light.power) return;
    light.power = power;
    light.color.setRGB(...color);
    light.place.copy(place).z += NEARER;
  }
}
