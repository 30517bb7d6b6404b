import type { Box3, Matrix4, Vector3 } from 'three';

/** The numbers in which `writeBox` puts a box: its middle, and how far it reaches from there. */
export const BOX_LENGTH = 6;
const PLANE_LENGTH = 4;
const SIDES = 6;
/** Normals that differ by less are taken as one: it is a millimetre in a kilometre. */
const SAME_WAY = 1e-6;

export function writeBox({ min, max }: Box3, out: Float64Array, at: number): void {
  out[at] = (min.x + max.x) / 2;
  out[at + 1] = (min.y + max.y) / 2;
  out[at + 2] = (min.z + max.z) / 2;
  out[at + 3] = (max.x - min.x) / 2;
  out[at + 4] = (max.y - min.y) / 2;
  out[at + 5] = (max.z - min.z) / 2;
}

/** What a camera sees. A frame asks it about hundreds of boxes, so they and its planes are kept as plain numbers. */
export class Sight {
  /** For each side, the unit normal that points inward, and the distance of the origin. */
  private readonly planes = new Float64Array(SIDES * PLANE_LENGTH);

  /** `toScreen` leads from the world to clip space. */
  aim({ elements }: Matrix4): void {
    const { planes } = this;
    for (let side = 0; side < SIDES; side++) {
      const axis = side >> 1;
      const sign = side % 2 ? -1 : 1;
      const at = side * PLANE_LENGTH;
      for (let i = 0; i < PLANE_LENGTH; i++) planes[at + i] = elements[i * 4 + 3] + sign * elements[i * 4 + axis];
      const length = Math.sqrt(planes[at] ** 2 + planes[at + 1] ** 2 + planes[at + 2] ** 2);
      for (let i = 0; i < PLANE_LENGTH; i++) planes[at + i] /= length;
    }
  }

  /** Becomes another sight, with each side moved out by so many metres. */
  surround(other: Sight, margin: number): void {
    const { planes } = this;
    planes.set(other.planes);
    for (let i = 0; i < planes.length; i += PLANE_LENGTH) planes[i + 3] += margin;
  }

  /** Whether it takes in all that another sees. Always false if the other has been turned, or has another lens. */
  surrounds({ planes: inner }: Sight): boolean {
    const { planes } = this;
    for (let i = 0; i < planes.length; i++) {
      const beyond = inner[i] - planes[i];
      const isDistance = i % PLANE_LENGTH === 3;
      if (isDistance ? beyond > 0 : Math.abs(beyond) > SAME_WAY) return false;
    }
    return true;
  }

  /** How much of the box at `boxes[at]` may be seen. */
  overlap(boxes: Float64Array, at: number): 'none' | 'some' | 'all' {
    const { planes } = this;
    let whole = true;
    for (let i = 0; i < planes.length; i += PLANE_LENGTH) {
      const x = planes[i];
      const y = planes[i + 1];
      const z = planes[i + 2];
      const reach = Math.abs(x) * boxes[at + 3] + Math.abs(y) * boxes[at + 4] + Math.abs(z) * boxes[at + 5];
      const inside = x * boxes[at] + y * boxes[at + 1] + z * boxes[at + 2] + planes[i + 3];
      if (inside < -reach) return 'none';
      whole &&= inside >= reach;
    }
    return whole ? 'all' : 'some';
  }

  meetsBox(box: Float64Array): boolean {
    return this.overlap(box, 0) !== 'none';
  }

  meetsSphere({ x, y, z }: Vector3, radius: number): boolean {
    const { planes } = this;
    for (let i = 0; i < planes.length; i += PLANE_LENGTH)
      if (planes[i] * x + planes[i + 1] * y + planes[i + 2] * z + planes[i + 3] < -radius) return false;
    return true;
  }
}
