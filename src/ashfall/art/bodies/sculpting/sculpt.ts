import { Box3, type Vector3 } from 'three';
import { saturate, vec } from '../../kit/curves.ts';
import type { Rig, Weights } from '../rig.ts';

/** Signed distance to a surface, negative inside. */
export type Field = (x: number, y: number, z: number) => number;

interface Touch {
  /** Metres over which the stroke melts into those before it. */
  blend: number;
  /** Cuts away instead of adding. */
  carve?: boolean;
}

interface Stroke extends Touch {
  distance: Field;
  bone: string;
}

/** Flesh and bone, as smoothly blended strokes. */
export class Sculpt {
  /** The bone that new strokes belong to. */
  bone = 'hips';
  readonly bounds = new Box3();
  private readonly strokes: Stroke[] = [];

  /** `falloff` is how quickly a bone's hold fades with distance from its strokes, for each metre. */
  constructor(private readonly falloff = 70) {}

  /** Gives the coming strokes to a bone, and returns a way to place points in its frame. */
  on(rig: Rig, bone: string): (x: number, y: number, z?: number) => Vector3 {
    this.bone = bone;
    return (x, y, z) => rig.bone(bone).localToWorld(vec(x, y, z));
  }

  /** A capsule that tapers from one radius to the other. */
  limb(from: Vector3, to: Vector3, [start, end]: readonly [number, number], touch: Touch): void {
    const axis = to.clone().sub(from);
    const lengthSquared = axis.lengthSq();
    const offset = vec();
    this.enclose(from, start);
    this.enclose(to, end);
    this.add(touch, (x, y, z) => {
      const t = saturate(offset.set(x, y, z).sub(from).dot(axis) / lengthSquared);
      return offset.addScaledVector(axis, -t).length() - start - (end - start) * t;
    });
  }

  blob(centre: Vector3, radii: Vector3, touch: Touch): void {
    const least = Math.min(radii.x, radii.y, radii.z);
    const offset = vec();
    this.enclose(centre, Math.max(radii.x, radii.y, radii.z));
    this.add(touch, (x, y, z) => (offset.set(x, y, z).sub(centre).divide(radii).length() - 1) * least);
  }

  readonly field: Field = (x, y, z) => {
    let nearest = Number.MAX_VALUE;
    for (const { distance, blend, carve } of this.strokes) {
      const own = carve ? -distance(x, y, z) : distance(x, y, z);
      const overlap = Math.max(blend - Math.abs(nearest - own), 0);
      const fillet = (overlap * overlap) / (4 * blend);
      nearest = carve ? Math.max(nearest, own) + fillet : Math.min(nearest, own) - fillet;
    }
    return nearest;
  };

  /** Each bone holds a point by how near its nearest stroke is. */
  readonly skin = ({ x, y, z }: Vector3): Weights => {
    const weights = new Map<string, number>();
    for (const { distance, bone, carve } of this.strokes) {
      if (!carve) weights.set(bone, Math.max(weights.get(bone) ?? 0, Math.exp(-distance(x, y, z) * this.falloff)));
    }
    return [...weights];
  };

  private add({ blend, carve = false }: Touch, distance: Field): void {
    this.strokes.push({ blend, carve, distance, bone: this.bone });
  }

  private enclose(centre: Vector3, radius: number): void {
    this.bounds.expandByPoint(centre.clone().addScalar(radius)).expandByPoint(centre.clone().subScalar(radius));
  }
}
