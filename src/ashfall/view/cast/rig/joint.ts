import { type Bone, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { RADIANS } from '../motion/pose.ts';

export const X_AXIS = new Vector3(1, 0, 0);
export const Y_AXIS = new Vector3(0, 1, 0);
export const Z_AXIS = new Vector3(0, 0, 1);

const x = new Vector3();
const y = new Vector3();
const z = new Vector3();
const basis = new Matrix4();
const euler = new Euler();
const between = { position: new Vector3(), rotation: new Quaternion() };

/** A bone posed in world space, which also remembers its pose of the tick before. */
export class Joint {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  readonly scale = new Vector3(1, 1, 1);
  /** From the bone's frame to the world, as last drawn. */
  readonly drawn = new Matrix4();
  /** From the parent's joint to this one, in metres. */
  readonly offsetLength: number;
  private readonly lastPosition = new Vector3();
  private readonly lastRotation = new Quaternion();

  /** `bind` is the model's own bone, which is only read. */
  constructor(
    readonly bind: Bone,
    readonly parent: Joint | undefined,
  ) {
    this.offsetLength = bind.position.length();
  }

  /** Radians from +x: the way that it moved in the last tick, as seen from the side. */
  get heading(): number {
    return Math.atan2(this.position.y - this.lastPosition.y, this.position.x - this.lastPosition.x);
  }

  /** Moves to where the bind pose hangs it on its parent. */
  attach(): this {
    this.parent?.toWorld(this.bind.position, this.position);
    return this;
  }

  /** Attaches it, and turns it as in the bind pose. */
  rest(): this {
    if (this.parent) this.rotation.multiplyQuaternions(this.parent.rotation, this.bind.quaternion);
    return this.attach();
  }

  toWorld(local: Vector3, out: Vector3): Vector3 {
    return out.copy(local).applyQuaternion(this.rotation).add(this.position);
  }

  /** Points its -y along the unit vector `down`, with its +x towards `side`. */
  aim(down: Vector3, side: Vector3): void {
    z.crossVectors(side, y.copy(down).negate()).normalize();
    x.crossVectors(y, z).toArray(basis.elements, 0);
    y.toArray(basis.elements, 4);
    z.toArray(basis.elements, 8);
    this.rotation.setFromRotationMatrix(basis);
  }

  /** Leans forward and twists to the right, in degrees, within a frame. */
  turn(frame: Quaternion, lean: number, twist: number): void {
    this.rotation.setFromEuler(euler.set(lean * RADIANS, -twist * RADIANS, 0)).premultiply(frame);
  }

  /** Makes the present pose that of the tick before. */
  keep(): void {
    this.lastPosition.copy(this.position);
    this.lastRotation.copy(this.rotation);
  }

  /** Poses the bone `blend` of the way from the tick before, moved sideways by `shudder`. */
  draw(blend: number, shudder: number): void {
    const { position, rotation } = between;
    position.lerpVectors(this.lastPosition, this.position, blend).x += shudder;
    rotation.slerpQuaternions(this.lastRotation, this.rotation, blend);
    this.drawn.compose(position, rotation, this.scale);
  }

  /** Where it was last drawn. */
  drawnAt(out: Vector3): Vector3 {
    return out.setFromMatrixPosition(this.drawn);
  }
}
