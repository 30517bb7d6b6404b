import { Box3, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import type { PackedMesh } from '../../art/scenery/packed-mesh.ts';
import { BOX_LENGTH, writeBox } from '../stage/sight.ts';
import { boundsOf } from './plot.ts';

const turn = new Quaternion();
const bounds = new Box3();

/** Scenery that can be moved or hidden. It is drawn with all the rest, where it was at its last `place`. */
export class Prop {
  visible = true;
  readonly position = new Vector3();
  readonly rotation = new Euler();
  readonly scale = new Vector3(1, 1, 1);
  readonly matrix = new Matrix4();
  /** In the world, as a `Sight` takes it. */
  readonly box = new Float64Array(BOX_LENGTH);
  private readonly ownBounds: Box3;

  constructor(readonly packed: PackedMesh) {
    this.ownBounds = boundsOf(packed);
  }

  place(): void {
    this.matrix.compose(this.position, turn.setFromEuler(this.rotation), this.scale);
    writeBox(bounds.copy(this.ownBounds).applyMatrix4(this.matrix), this.box, 0);
  }

  /** Moves it without turning it, which is cheaper. It must have been placed. */
  moveTo(x: number, y: number): void {
    const { position, box, matrix } = this;
    box[0] += x - position.x;
    box[1] += y - position.y;
    matrix.setPosition(position.setX(x).setY(y));
  }
}
