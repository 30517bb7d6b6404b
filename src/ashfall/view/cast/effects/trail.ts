import { Vector3 } from 'three';
import { curve } from '../../../art/kit/curves.ts';
import type { Puppet } from '../rig/puppet.ts';
import type { Ink, Quads } from './quads.ts';

/** Ticks for which the trail lasts, and quads for each. */
const TICKS = 6;
const SPLITS = 6;
/** One more than the trail shows, since a frame can lag a tick behind. */
const KEPT = TICKS + 2;

const direction = new Vector3();
const edge = { hilt: new Vector3(), point: new Vector3() };

/** A vector's last values, newest first. */
class History {
  private readonly axes = [0, 1, 2].map(() => new Array<number>(KEPT).fill(0));

  fill(value: Vector3): void {
    for (let axis = 0; axis < 3; axis++) this.axes[axis].fill(value.getComponent(axis));
  }

  push(value: Vector3): void {
    for (let axis = 0; axis < 3; axis++) this.axes[axis].copyWithin(1, 0)[0] = value.getComponent(axis);
  }

  /** `age` is in ticks, and may be fractional. */
  at(age: number, out: Vector3): Vector3 {
    const [x, y, z] = this.axes;
    const t = age / (KEPT - 1);
    return out.set(curve(x, t), curve(y, t), curve(z, t));
  }
}

/** A ribbon along the weapon's real path. Hilt and direction are smoothed apart, so its edge is an arc, not chords. */
export class Trail {
  private readonly hilts = new History();
  private readonly directions = new History();
  /** A bit for each tick kept, the newest lowest: whether the weapon was trailing. */
  private trailing = 0;

  constructor(
    private readonly puppet: Puppet,
    private readonly ink: Ink,
  ) {}

  reset(): void {
    this.trailing = 0;
    this.hilts.fill(this.puppet.weapon.position);
    this.directions.fill(this.pointing());
  }

  record(trailing: boolean): void {
    this.trailing = ((this.trailing << 1) | Number(trailing)) & ((1 << KEPT) - 1);
    this.hilts.push(this.puppet.weapon.position);
    this.directions.push(this.pointing());
  }

  draw(quads: Quads, blend: number): void {
    if (this.trailing === 0) return;
    quads.use(this.ink, 1);
    const steps = TICKS * SPLITS;
    for (let i = 0; i < steps; i++) {
      const age = 1 - blend + i / SPLITS;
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
    return direction.subVectors(this.puppet.weaponTip.position, this.puppet.weapon.position);
  }

  private edgeAt(age: number): typeof edge {
    this.hilts.at(age, edge.hilt);
    this.directions
      .at(age, edge.point)
      .setLength(this.puppet.weaponTip.offsetLength * 1.04)
      .add(edge.hilt);
    return edge;
  }
}
