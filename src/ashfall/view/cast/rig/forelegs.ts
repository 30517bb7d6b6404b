import { Quaternion, Vector3 } from 'three';
import { Foot } from '../motion/foot.ts';
import type { Footing } from '../motion/footing.ts';
import { PAWS, type Pose, RADIANS } from '../motion/pose.ts';
import { type Joint, Y_AXIS, Z_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';

/** Metres from the middle. The hands stand wider than the shoulders, so the elbows rise as the chest sinks. */
const WIDTH = 0.3;
const ELBOW_SPLAY = 0.7;
/** Radians by which the claws turn outwards. */
const TURN_OUT = 0.2;
/** Metres from its mark at which a hand takes an extra step: while the other is down, and while it is not. */
const PATIENCE = { steady: 0.2, alone: 0.45 };

const ground = new Quaternion();
const turn = new Quaternion();
const claws = new Vector3();
const across = new Vector3();
const wrist = new Vector3();

/** Arms that walk. Each hand is planted by the point of its claws, as a foot is by its ball. It must step first. */
export class Forelegs implements Trapping {
  private paws: Foot[] = [];
  private readonly points: Joint[];

  constructor(private readonly puppet: Puppet) {
    this.points = [puppet.joint('clawL'), puppet.joint('clawR')];
  }

  step(pose: Pose, footing: Footing, fresh: boolean): void {
    if (fresh) this.paws = PAWS.map(() => new Foot(footing.floor, this.puppet.size));
    for (let side = 0; side < PAWS.length; side++) {
      const outward = side === 0 ? 1 : -1;
      const tread = footing.mark(pose[PAWS[side]], outward * WIDTH, outward * TURN_OUT);
      tread.patience = this.paws[1 - side].down ? PATIENCE.steady : PATIENCE.alone;
      this.paws[side].follow(tread, footing.root.y);
      this.reach(side, outward);
    }
    this.arm();
  }

  private reach(side: number, outward: number): void {
    const { ball, yaw, pitch, slope } = this.paws[side];
    const arm = this.puppet.arms[side];
    ground.setFromAxisAngle(Y_AXIS, yaw).premultiply(turn.setFromAxisAngle(Z_AXIS, slope));
    claws.set(0, -Math.sin(pitch * RADIANS), Math.cos(pitch * RADIANS)).applyQuaternion(ground);
    wrist.copy(ball).addScaledVector(claws, -this.points[side].offsetLength);
    arm.reach(wrist, this.puppet.left, outward * ELBOW_SPLAY);
    arm.end.aim(claws, across.set(1, 0, 0).applyQuaternion(ground));
    this.points[side].rest();
  }

  /** Its weapon is the right forearm, and ends in the claws. */
  private arm(): void {
    const { weapon, weaponTip, arms, left } = this.puppet;
    const point = this.points[1].position;
    claws.subVectors(point, arms[1].lower.position).normalize();
    weapon.position.copy(point).addScaledVector(claws, -weaponTip.offsetLength);
    weapon.aim(claws, across.crossVectors(left, claws));
  }
}
