import { Vector3 } from 'three';
import { mix, smooth, TAU } from '../../../../art/kit/curves.ts';
import { hash } from '../../../../art/kit/noise.ts';
import type { Ink, Quads } from '../paint/quads.ts';

/** Motes that wind upwards for ever, in metres and seconds. */
export interface Spiral extends Ink {
  count: number;
  size: number;
  height: number;
  /** At the foot and at the top. */
  radius: readonly [number, number];
  turns: number;
  /** From the foot to the top, on average. */
  seconds: number;
}

const place = new Vector3();

/** They are a function of the time alone, so they take nothing from the pool and are all there on the first frame. */
export function drawSpiral(quads: Quads, spiral: Spiral, foot: Vector3, time: number, opacity = 1): void {
  const { count, size, height, radius, turns, seconds } = spiral;
  for (let i = 0; i < count; i++) {
    const t = ((time / seconds) * mix(0.75, 1.25, hash(i, 1)) + hash(i, 2)) % 1;
    const angle = (t * turns + hash(i, 3)) * TAU;
    const out = mix(radius[0], radius[1], t) * mix(0.6, 1, hash(i, 4));
    const width = size * mix(0.6, 1.3, hash(i, 5));
    quads.use(spiral, opacity * smooth(0, 0.1, t) * smooth(1, 0.6, t));
    quads.sprite(place.set(Math.cos(angle) * out, t * height, Math.sin(angle) * out).add(foot), width, width * 1.5);
  }
}
