import { Euler, Quaternion, Vector3 } from 'three';
import { DT } from '../../../../../core/ticks.ts';
import { mix, saturate } from '../../../../art/kit/curves.ts';
import type { Footing } from '../../motion/footing.ts';
import type { Pose } from '../../motion/pose.ts';
import { type Joint, Y_AXIS } from '../joint.ts';
import type { Puppet, Trapping } from '../puppet.ts';

/** At a `jaw` of so many degrees, the chin has dropped by this share of its distance from the mask's middle. */
const GAPE = { degrees: 30, drop: 0.3 };
/** The shares by which the light and the chest grow in full voice. */
const SWELL = { light: 0.4, chest: 0.07 };
/** The share of its thickness that an empty sleeve or cowl keeps. */
const EMPTY = 0.45;

const place = new Vector3();
const lying = new Quaternion();
const euler = new Euler();

/** Takes a bone `share` of the way to lying face up on the floor, `ahead` metres from the body and on the camera's side. */
export function letFall(joint: Joint, share: number, ahead: number, { root, floor, heading }: Footing): void {
  if (share <= 0 || !floor.found) return;
  const facing = Math.sin(heading);
  const x = root.x + facing * ahead;
  const height = mix(joint.position.y, floor.heightAt(x) + 0.16, share * share);
  joint.position.lerp(place.set(x, 0, root.z + 0.6), share).y = height;
  joint.rotation.slerp(lying.setFromEuler(euler.set(-0.75, 0, facing * 0.7)), share);
}

/** What the three singers have in common: a light that is all their life, a mask that sings, and nothing inside. */
export class Hollow implements Trapping {
  private readonly soul: Joint;
  private readonly mask: Joint;
  private readonly jaw: Joint;
  private readonly voice: Joint;
  private seconds = 0;

  constructor(private readonly puppet: Puppet) {
    this.soul = puppet.joint('soul');
    this.mask = puppet.joint('mask');
    this.jaw = puppet.joint('jaw');
    this.voice = puppet.joint('voice');
  }

  step({ song: [song], jaw: [degrees], emptied: [folded, unmasked] }: Pose, footing: Footing): void {
    const { soul, mask, jaw, voice, puppet } = this;
    this.seconds += DT;
    const vibrato = 1 + Math.sin(this.seconds * 17) * 0.05 * saturate(song);
    const alight = saturate(1 + song);
    soul.rest().scale.setScalar((alight + saturate(song) * SWELL.light) * vibrato);
    soul.rotation.setFromAxisAngle(Y_AXIS, this.seconds * -2.5);
    const breadth = 1 + saturate(song) * SWELL.chest;
    puppet.chest.scale.set(breadth, 1, breadth);
    puppet.spine.scale.copy(puppet.chest.scale);

    letFall(mask.rest(), unmasked, 0.65 * puppet.size, footing);
    const gape = (degrees / GAPE.degrees) * vibrato;
    place.set(0, -gape * GAPE.drop * jaw.offsetLength, 0).applyQuaternion(mask.rotation);
    jaw.rest().position.add(place);
    voice.rest().position.addScaledVector(place, 0.5);
    voice.scale.set(1, 1 + gape * 0.6, 1).multiplyScalar(alight * mix(0.6, 1.1, saturate(song)));
    this.fold(folded);
  }

  private fold(folded: number): void {
    const { head, arms, legs } = this.puppet;
    const thickness = mix(1, EMPTY, folded);
    head.scale.z = thickness;
    for (const { upper, lower, end } of arms) {
      upper.scale.z = thickness;
      lower.scale.z = thickness;
      end.scale.setScalar(1 - folded);
    }
    for (const { lower } of legs) lower.scale.setScalar(1 - folded);
  }
}
