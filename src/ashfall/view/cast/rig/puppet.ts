import { type Bone, Quaternion, Vector3 } from 'three';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { Joint } from './joint.ts';
import { Limb } from './limb.ts';

/** Anything that poses bones after the limbs are solved: armour, cloth or hair. */
export interface Trapping {
  /** Called once a tick. When `fresh`, it has no past to swing from. `cycle` is the world's. */
  step(pose: Pose, footing: Footing, fresh: boolean, cycle: number): void;
}

export interface Weapon {
  /** In the fist. The weapon runs down its -y. */
  grip: Joint;
  tip: Joint;
  /** Metres of haft behind the fist. */
  butt: number;
}

/** The solver's own measures are for a body whose hips stand this many metres high. */
const USUAL_HIP_HEIGHT = 0.98;

/** One fighter's skeleton. */
export class Puppet {
  /** In the order of the model's bones. */
  readonly joints: Joint[] = [];
  readonly hips: Joint;
  readonly spine: Joint;
  readonly chest: Joint;
  readonly head: Joint;
  readonly weapon: Joint;
  /** The main hand's, and then the off hand's if the body has one. */
  readonly weapons: Weapon[];
  readonly arms: Limb[];
  /** A body that is rooted, or floats, has none. */
  readonly legs: Limb[];
  /** A body need not have any. */
  readonly toes: (Joint | undefined)[];
  /** 1 for a man. It scales the solver's measures, but not a pose, which is in metres. */
  readonly size: number;
  /** The whole body's rotation, somersault included. Poses are given in this frame. */
  readonly frame = new Quaternion();
  readonly left = new Vector3();
  /** Its hands have traded parts, so the off hand does what clips ask of the main one. */
  mirrored = false;
  private readonly named = new Map<string, Joint>();

  /** `bones` are a model's, parents first. */
  constructor(bones: readonly Bone[]) {
    for (const bone of bones) {
      const parent = bone.parent ? this.find(bone.parent.name) : undefined;
      const joint = new Joint(bone, parent);
      this.joints.push(joint);
      this.named.set(bone.name, joint);
    }
    this.hips = this.joint('hips');
    this.spine = this.joint('spine');
    this.chest = this.joint('chest');
    this.head = this.joint('head');
    this.weapon = this.joint('weapon');
    this.weapons = ['weapon', 'offWeapon']
      .filter((name) => this.find(name))
      .map((name) => ({
        grip: this.joint(name),
        tip: this.joint(`${name}Tip`),
        butt: this.find(`${name}Butt`)?.offsetLength ?? 0,
      }));
    this.toes = [this.find('toeL'), this.find('toeR')];
    this.size = this.hips.bind.position.y / USUAL_HIP_HEIGHT;
    const limbs = (upper: string, lower: string, end: string, bend: number) =>
      ['L', 'R'].map(
        (side) => new Limb(this.joint(upper + side), this.joint(lower + side), this.joint(end + side), bend),
      );
    this.arms = limbs('upperArm', 'forearm', 'hand', -1);
    this.legs = this.find('thighL') ? limbs('thigh', 'shin', 'foot', 1) : [];
  }

  /** The end of the weapon that leads. */
  get weaponTip(): Joint {
    return this.weapons[Number(this.mirrored)].tip;
  }

  /** The bone that now plays the part that a clip gives to `name`. */
  playing(name: string): Joint {
    const joint = this.joint(name);
    if (!this.mirrored) return joint;
    const [main, off] = this.weapons;
    if (joint === main.tip || joint === off.tip) return joint === main.tip ? off.tip : main.tip;
    return joint === main.grip ? off.grip : joint;
  }

  /** Makes the present pose that of the tick before. */
  keep(): void {
    const { joints } = this;
    for (let i = 0; i < joints.length; i++) joints[i].keep();
  }

  /** Moves every joint. */
  shift(x: number, y: number): void {
    for (const { position } of this.joints) position.set(position.x + x, position.y + y, position.z);
  }

  /** For a bone that only some models have. */
  find(name: string): Joint | undefined {
    return this.named.get(name);
  }

  /** The bones `name0`, `name1` and so on, as many as there are. */
  series(name: string): Joint[] {
    const numbered = new RegExp(`^${name}\\d+$`);
    return this.joints.filter(({ bind }) => numbered.test(bind.name));
  }

  joint(name: string): Joint {
    const joint = this.find(name);
    if (!joint) throw new Error(`The model has no bone named ${name}`);
    return joint;
  }
}
