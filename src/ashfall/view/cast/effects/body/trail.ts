import { Vector3 } from 'three';
import { curve, mix } from '../../../../art/kit/curves.ts';
import { isEnemy } from '../../../../sim/fighter.ts';
import type { Weapon } from '../../rig/puppet.ts';
import { heftOf } from '../air.ts';
import type { Ink, Quads } from '../paint/quads.ts';
import { SHAPE } from '../paint/shapes.ts';
import { EMBER } from '../sprays/fire.ts';
import type { BodyEffect, Subject } from './subject.ts';

/** A red arc is always an enemy's. */
const ENEMY: Ink = { shape: SHAPE.trail, color: [1.1, 0.05, 0.03] };
const KNIGHT: Ink = { shape: SHAPE.trail, color: [2, 1.9, 1.7] };
const CHARGED: Ink = { shape: SHAPE.trail, color: [4.5, 1.8, 0.35] };

/** Ticks for which the lightest and the heaviest trails last, and quads for each tick. */
const TICKS = { least: 5, most: 9 };
const SPLITS = 5;
/** One more than a trail shows, since a frame can lag a tick behind. */
const KEPT = TICKS.most + 2;

const direction = new Vector3();
const edge = { hilt: new Vector3(), point: new Vector3() };

/** A vector's last values, newest first. */
class History {
  private readonly axes = [0, 1, 2].map(() => new Array<number>(KEPT).fill(0));

  fill(value: Vector3): void {
    for (let axis = 0; axis < 3; axis++) this.axes[axis].fill(value.getComponent(axis));
  }

  push(value: Vector3): void {
    for (let axis = 0; axis < 3; axis++) {
      const values = this.axes[axis];
      for (let age = KEPT - 1; age > 0; age--) values[age] = values[age - 1];
      values[0] = value.getComponent(axis);
    }
  }

  /** `age` is in ticks, and may be fractional. */
  at(age: number, out: Vector3): Vector3 {
    const [x, y, z] = this.axes;
    const t = age / (KEPT - 1);
    return out.set(curve(x, t), curve(y, t), curve(z, t));
  }
}

/** A ribbon along a weapon's real path. Hilt and direction are smoothed apart, so its edge is an arc, not chords. */
export class Trail implements BodyEffect {
  private readonly hilts = new History();
  private readonly directions = new History();
  /** A bit for each tick kept, the newest lowest: whether the weapon was trailing. */
  private trailing = 0;
  private ink = KNIGHT;
  private heft = 0;

  constructor(
    private readonly subject: Subject,
    private readonly weapon: Weapon,
  ) {
    this.hilts.fill(weapon.grip.position);
    this.directions.fill(this.pointing());
  }

  observe(): void {
    const { actor, move, fighter, air } = this.subject;
    const { frozen, trailing } = actor.animator;
    if (frozen) return;
    this.trailing = ((this.trailing << 1) | Number(trailing)) & ((1 << KEPT) - 1);
    this.hilts.push(this.weapon.grip.position);
    this.directions.push(this.pointing());
    if (!trailing) return;
    const burns = move?.strike?.poise === 'all';
    this.heft = move?.strike ? heftOf(move.strike) : 0;
    if (isEnemy(fighter)) this.ink = ENEMY;
    else this.ink = burns ? CHARGED : (this.subject.element?.arc ?? KNIGHT);
    if (burns) air.emit(EMBER, this.weapon.tip.position, { count: 3 });
  }

  draw(quads: Quads, played: number): void {
    if (this.trailing === 0) return;
    quads.use(this.ink, 1, this.heft);
    const steps = Math.round(mix(TICKS.least, TICKS.most, this.heft) * SPLITS);
    for (let i = 0; i < steps; i++) {
      const age = 1 - played + i / SPLITS;
      const bothEnds = 0b11 << Math.floor(age);
      if ((this.trailing & bothEnds) !== bothEnds) continue;
      const { hilt, point } = this.edgeAt(age);
      quads.corner(hilt.x, hilt.y, hilt.z, 1 - i / steps, 0);
      quads.corner(point.x, point.y, point.z, 1 - i / steps, 1);
      this.edgeAt(age + 1 / SPLITS);
      quads.corner(point.x, point.y, point.z, 1 - (i + 1) / steps, 1);
      quads.corner(hilt.x, hilt.y, hilt.z, 1 - (i + 1) / steps, 0);
    }
  }

  private pointing(): Vector3 {
    return direction.subVectors(this.weapon.tip.position, this.weapon.grip.position);
  }

  private edgeAt(age: number): typeof edge {
    this.hilts.at(age, edge.hilt);
    this.directions
      .at(age, edge.point)
      .setLength(this.weapon.tip.offsetLength * 1.04)
      .add(edge.hilt);
    return edge;
  }
}
