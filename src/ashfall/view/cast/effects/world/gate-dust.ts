import { Vector3 } from 'three';
import { mix } from '../../../../art/kit/curves.ts';
import { hash } from '../../../../art/kit/noise.ts';
import { GRATE, pivotOf } from '../../../../art/scenery/props.ts';
import type { World } from '../../../../sim/state.ts';
import type { Haul } from '../../../scenery/haul.ts';
import type { Air } from '../air.ts';
import { type Spray, towards, UP } from '../paint/spray.ts';
import { SPARK } from '../sprays/blows.ts';
import { DUST, RUBBLE } from '../sprays/ground.ts';
import type { Feature } from './feature.ts';

const SIFTING: Spray = { ...DUST, life: [0.9, 1.5], speed: [0.5, 2], size: [0.4, 1.3], drag: 2, gravity: 2.5 };
const GRIT: Spray = { ...RUBBLE, speed: [0.3, 2], size: [0.1, 0.07], spread: 1.4, scatter: 0.3 };
/** Metres. */
const SHAKE = { grinding: 0.03, thud: 0.09 };

const place = new Vector3();

/** What a shortcut shakes loose as it grinds up. */
export class GateDust implements Feature {
  constructor(
    private readonly haul: Haul,
    private readonly air: Air,
  ) {}

  reset(world: World): void {
    this.haul.reset(world);
  }

  observe(world: World): void {
    const { haul } = this;
    haul.observe(world);
    if (!haul.isUnderWay) return;
    const before = haul.lifted(0);
    if (before === haul.lifted(1)) return;
    this.grind(world.tick);
    if (before === 0) this.thud(haul.gate.bottom + 0.1);
    if (haul.hasArrived) this.thud(haul.gate.top);
  }

  private grind(tick: number): void {
    const { air } = this;
    const { gate } = this.haul;
    air.jolt(SHAKE.grinding);
    if (!air.every(3)) return;
    place.set(mix(gate.left, gate.right, hash(tick)), gate.top - 0.1, mix(GRATE.back, GRATE.front, hash(tick, 1)));
    air.emit(SIFTING, place, { angle: -UP });
    air.emit(GRIT, place, { angle: -UP, count: 2 });
    air.emit(SPARK, pivotOf(gate), { count: 2, scale: 0.45 });
  }

  private thud(y: number): void {
    const { air } = this;
    const { left, right } = this.haul.gate;
    air.jolt(SHAKE.thud);
    for (const side of [-1, 1])
      air.emit(DUST, place.set(side < 0 ? left : right, y, 0), { count: 5, angle: towards(side, 0.1), scale: 1.2 });
  }
}
