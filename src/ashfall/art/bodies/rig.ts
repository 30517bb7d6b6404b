import { Bone, type Vector3 } from 'three';
import { saturate, smooth, vec } from '../kit/curves.ts';

/** Each side's suffix in bone names, and the sign of its x. */
export const SIDES = [
  { side: 'L', x: 1 },
  { side: 'R', x: -1 },
] as const;

/** Metres. `hip` and `neck` are heights, and `shoulder` is measured from the spine. */
interface Build {
  hip: number;
  neck: number;
  shoulder: number;
  upperArm: number;
  forearm: number;
  /** From the spine to each thigh. */
  straddle?: number;
  /** It is rooted, or it floats. */
  legless?: boolean;
}

/** How strongly each bone holds a point. The sum need not be 1. */
export type Weights = [bone: string, weight: number][];

/** Weighs a point of the bind pose. */
export type Skin = (point: Vector3) => Weights;

/** Radians by which the arms are held out in the bind pose, so that they leave no mark in the baked occlusion. */
const ARM_SPREAD = 0.7;
const LEG_SPREAD = 0.08;
/** From the hip joint down to the thigh's, and from the ankle down to the sole. */
const PELVIS_DROP = 0.03;
const ANKLE_HEIGHT = 0.09;

/** An upright skeleton in its bind pose: it faces +z, and each limb runs down its own -y. */
export class Rig {
  readonly bones: Bone[] = [];

  constructor({ hip, neck, shoulder, upperArm, forearm, straddle = 0.1, legless }: Build) {
    const torso = neck - hip;
    const shin = (hip - PELVIS_DROP - ANKLE_HEIGHT) / 2;
    this.add('hips', undefined, vec(0, hip));
    this.add('spine', 'hips', vec(0, torso * 0.25));
    this.add('chest', 'spine', vec(0, torso * 0.3));
    this.add('head', 'chest', vec(0, torso * 0.45 + 0.04));
    for (const { side, x } of SIDES) {
      this.add(`upperArm${side}`, 'chest', vec(x * shoulder, torso * 0.45 - 0.07), x * ARM_SPREAD);
      this.add(`forearm${side}`, `upperArm${side}`, vec(0, -upperArm));
      this.add(`hand${side}`, `forearm${side}`, vec(0, -forearm));
      if (legless) continue;
      this.add(`thigh${side}`, 'hips', vec(x * straddle, -PELVIS_DROP), x * LEG_SPREAD);
      this.add(`shin${side}`, `thigh${side}`, vec(0, -shin));
      this.add(`foot${side}`, `shin${side}`, vec(0, -shin), -x * LEG_SPREAD);
    }
  }

  add(name: string, parent: string | undefined, offset: Vector3, roll = 0): void {
    const bone = new Bone();
    bone.name = name;
    bone.position.copy(offset);
    bone.rotation.z = roll;
    if (parent) this.bone(parent).add(bone);
    bone.updateWorldMatrix(true, false);
    this.bones.push(bone);
  }

  /** Adds `weapon` and `weaponTip`. Put `grip` well clear of the hand, or each marks the other's baked occlusion. */
  addWeapon(grip: Vector3, length: number, roll = 0): void {
    this.add('weapon', 'handR', grip, roll);
    this.add('weaponTip', 'weapon', vec(0, -length));
  }

  /** Adds bones that each lie `step` from the last, from the first of them, which is already there. */
  extend(chain: readonly string[], step: Vector3): void {
    for (let i = 1; i < chain.length; i++) this.add(chain[i], chain[i - 1], step);
  }

  /** A point of the bind pose, in a bone's own frame. */
  localTo(name: string, point: Vector3): Vector3 {
    return this.bone(name).worldToLocal(point.clone());
  }

  bone(name: string): Bone {
    const bone = this.bones.find((candidate) => candidate.name === name);
    if (!bone) throw new Error(`The rig has no bone named ${name}`);
    return bone;
  }
}

/** Shares `weight` between the two bones of a chain that lie either side of t, from 0 to 1. */
export function alongChain(chain: readonly string[], t: number, weight = 1): Weights {
  const position = saturate(t) * (chain.length - 1);
  const i = Math.min(chain.length - 2, Math.floor(position));
  return [
    [chain[i], (1 - position + i) * weight],
    [chain[i + 1], (position - i) * weight],
  ];
}

/** Hangs from the hips at `waist`, and follows the thighs by up to `follow` at `hem`. */
export function skirtSkin({ waist, hem, follow }: { waist: number; hem: number; follow: number }): Skin {
  return ({ x, y }) => {
    const legs = smooth(waist, hem, y) * follow;
    const left = smooth(-0.11, 0.11, x);
    return [
      ['hips', 1 - legs],
      ['thighL', legs * left],
      ['thighR', legs * (1 - left)],
    ];
  };
}

/** The names of a chain's bones, which are numbered from `first`. */
export const chainOf = (name: string, links: number, first = 0): string[] =>
  Array.from({ length: links }, (_, i) => `${name}${first + i}`);

/** For a straight chain of even links, whose end is `length` metres along its first bone's y. */
export const chainSkin =
  (rig: Rig, chain: readonly string[], length: number): Skin =>
  (point) =>
    alongChain(chain, ((rig.localTo(chain[0], point).y / length) * chain.length - 0.5) / (chain.length - 1));

/** Passes from the hips, at the height `waist`, to the chest, `rise` metres over that. */
export const spineSkin =
  ({ waist, rise }: { waist: number; rise: number }): Skin =>
  ({ y }) =>
    alongChain(['hips', 'spine', 'chest'], (y - waist) / rise);
