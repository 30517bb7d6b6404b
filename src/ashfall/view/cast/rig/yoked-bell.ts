import { Vector3 } from 'three';
import { approach } from '../../../../core/maths.ts';
import { BELL, HEADSTOCK } from '../../../art/bodies/areas/village/bell-bearer/measures.ts';
import type { Rules } from '../../../level/rules/rules.ts';
import { Curve } from '../motion/curve.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Spring } from './spring.ts';
import { Weight } from './weight.ts';

/** The yoke is upright at this lean of the chest, and follows these shares of its lean and twist. */
const SEATED = { stoop: 44, lean: 0.42, twist: 0.12 };
/** The share of the bell's swing by which it drags the yoke back. */
const YOKE_GIVE = 0.1;
const PIVOT = new Vector3(0, HEADSTOCK.up, -HEADSTOCK.back);
/** Metres that the middle of the bell's mouth keeps from the spine. */
const OFF_THE_BACK = BELL.radius + 0.14;
/** Where it comes to rest on a fallen bearer: its mouth's height above the spine, and radians off the upright. */
const FALLEN = { height: 0.15, tilt: 0.16 };

/** Degrees out from the back, by ticks from a toll. It has no clapper, and sounds by striking its bearer's spine. */
const SWING = [
  [-96, 0],
  [-72, 13],
  [-48, -9],
  [-17, 52],
  [-6, 22],
  [0, -14],
  [16, 24],
  [38, -8],
  [62, 8],
  [88, -2],
  [112, 0],
];
const TOLL = new Curve(
  SWING.map(([tick]) => tick),
  SWING.map(([, angle]) => angle),
);
/** How far the struck bronze goes out of round, and the ticks over which that dies away. */
const HUM = { depth: 0.05, ticks: 16 };

const DOWN = new Vector3(0, -1, 0);
const hang = new Vector3();
const rest = new Vector3();

/** The Bell-Bearer's yoke, and the bell that swings from it. */
class YokedBell implements Trapping {
  private readonly yoke: Joint;
  private readonly bell: Joint;
  private readonly mouth = new Weight();
  /** 1 while it is being rung, and 0 once the yoke has tipped. */
  private vigour = 1;

  /** `period` is the ticks from one toll to the next. */
  constructor(
    private readonly puppet: Puppet,
    private readonly period: number,
  ) {
    this.yoke = puppet.joint('yoke');
    this.bell = puppet.joint('bell');
  }

  step(pose: Pose, _footing: Footing, fresh: boolean, cycle: number): void {
    const { bell, yoke, period } = this;
    const { frame, left, spine } = this.puppet;
    const [lean, twist] = pose.chest;
    const [tilt, fallen] = pose.burden;
    const fromToll = ((cycle + period / 2) % period) - period / 2;
    this.vigour = approach(this.vigour, tilt === 0 ? 1 : 0, fresh ? 1 : 0.08);
    const swing = TOLL.at(fromToll) * this.vigour;
    yoke.attach().turn(frame, (lean - SEATED.stoop) * SEATED.lean + tilt - swing * YOKE_GIVE, twist * SEATED.twist);
    yoke.toWorld(PIVOT, bell.position);
    this.sway(fresh);
    hang.applyAxisAngle(left, swing * RADIANS);
    this.hum(fromToll);

    hang.lerp(rest.copy(DOWN).applyAxisAngle(left, FALLEN.tilt), fallen).normalize();
    rest.copy(spine.position).y += FALLEN.height + BELL.drop;
    bell.position.lerp(rest, fallen);
    bell.aim(hang, left);
  }

  /** Sets `hang` to the way that the bell's own weight points it. */
  private sway(fresh: boolean): void {
    const { mouth, bell } = this;
    const { hips, head } = this.puppet;
    if (fresh) mouth.place(hang.copy(bell.position).addScaledVector(DOWN, BELL.drop));
    mouth.fly(0.035);
    mouth.coax(hang.copy(bell.position).addScaledVector(DOWN, BELL.drop), 0.04);
    mouth.avoid(hips.position, head.position, OFF_THE_BACK);
    mouth.tether(bell.position, BELL.drop);
    hang.subVectors(mouth.position, bell.position).normalize();
  }

  private hum(fromToll: number): void {
    const ringing = fromToll < 0 ? 0 : Math.exp(-fromToll / HUM.ticks) * this.vigour;
    const bulge = Math.cos(fromToll * 1.9) * ringing * HUM.depth;
    this.bell.scale.set(1 - bulge, 1, 1 + bulge);
  }
}

export function bearerTrappings(puppet: Puppet, { enemies }: Rules): Trapping[] {
  const { aura } = enemies.bell_bearer;
  if (!aura) throw new Error('The Bell-Bearer needs an aura to toll by');
  return [
    new YokedBell(puppet, aura.every),
    ...puppet
      .series('prayer')
      .map(({ bind }, i) => new Spring(puppet, { bone: bind.name, tail: [-0.5, 0], stiffness: 0.01 + i * 0.006 })),
    new Spring(puppet, { bone: 'streamers', tail: [-0.6, -0.2], stiffness: 0.05 }),
    new Spring(puppet, { bone: 'noose', tail: [-0.45, 0.03], stiffness: 0.004 }),
    new Spring(puppet, { bone: 'charms', tail: [-0.5, 0.3], stiffness: 0.03 }),
    new Spring(puppet, { bone: 'fetter', tail: [-0.5, 0], stiffness: 0 }),
  ];
}
