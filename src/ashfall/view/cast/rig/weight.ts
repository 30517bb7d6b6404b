import { Vector3 } from 'three';
import { DT } from '../../../../core/ticks.ts';
import { saturate } from '../../../art/kit/curves.ts';
import type { Floor } from '../motion/floor.ts';

/** In m/s². More than nature's, so that cloth looks heavy. */
const GRAVITY = 16;

const move = new Vector3();
const axis = new Vector3();
const nearest = new Vector3();

/** The free end of something that swings: a Verlet point in world space. */
export class Weight {
  readonly position = new Vector3();
  private readonly before = new Vector3();

  place(at: Vector3): void {
    this.before.copy(this.position.copy(at));
  }

  /** Is carried to a place, and keeps the share `kept` of the speed that took it there. */
  lead(to: Vector3, kept: number): void {
    this.before.lerpVectors(to, this.position, kept);
    this.position.copy(to);
  }

  /** Falls for a tick, losing the share `drag` of its speed. */
  fly(drag: number): void {
    move.subVectors(this.position, this.before);
    this.before.copy(this.position);
    this.position.addScaledVector(move, 1 - drag).y -= GRAVITY * DT * DT;
  }

  /** Moves towards a goal without picking up much speed on the way. */
  coax(goal: Vector3, share: number): void {
    move.subVectors(goal, this.position).multiplyScalar(share);
    this.position.add(move);
    this.before.addScaledVector(move, 0.75);
  }

  /** Holds its distance from `root`. It keeps only some of that tug as speed, or a hem cracks like a whip. */
  tether(root: Vector3, length: number): void {
    move.copy(this.position);
    this.position.sub(root).setLength(length).add(root);
    this.before.addScaledVector(move.sub(this.position), -0.45);
  }

  /** Stays out of a capsule. */
  avoid(from: Vector3, to: Vector3, radius: number): void {
    axis.subVectors(to, from);
    const along = saturate(move.subVectors(this.position, from).dot(axis) / axis.lengthSq());
    nearest.copy(from).addScaledVector(axis, along);
    axis.subVectors(this.position, nearest);
    if (axis.lengthSq() < radius * radius) this.keepClear(nearest, axis.normalize(), radius);
  }

  /** Stays `gap` along `normal` from `origin`, sliding freely and never bouncing. */
  keepClear(origin: Vector3, normal: Vector3, gap: number): void {
    const depth = gap - move.subVectors(this.position, origin).dot(normal);
    if (depth <= 0) return;
    this.position.addScaledVector(normal, depth * 0.7);
    this.before.addScaledVector(normal, move.subVectors(this.position, this.before).dot(normal));
  }

  /** Rests on the floor, and drags along it. */
  land(floor: Floor, thickness: number): void {
    const height = floor.under(this.position.x) + thickness;
    if (this.position.y >= height) return;
    this.position.y = height;
    this.before.lerp(this.position, 0.4);
  }
}
