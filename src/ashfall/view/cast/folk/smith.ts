import { Vector3 } from 'three';
import { ANVIL } from '../../../art/scenery/props.ts';
import type { Air } from '../effects/air.ts';
import type { Spray } from '../effects/paint/spray.ts';
import { SPARK, STRIKE } from '../effects/sprays/blows.ts';
import { EMBER, FIRE } from '../effects/sprays/fire.ts';
import { Villager } from './villager.ts';

const SCALE: Spray = { ...SPARK, speed: [1.5, 9], life: [0.4, 1], spread: 1.45, drag: 2.2 };
/** The sparks of each blow of his work, and of the flourish. */
const SPARKS = { work: [26, 26, 6], flourish: [90] };

const place = new Vector3();

export class Smith extends Villager {
  protected strike(blow: number, air: Air): void {
    const { figure, post } = this;
    const grand = figure.action === 'flourish';
    const count = SPARKS[grand ? 'flourish' : 'work'][blow];
    place.set(post.x + post.facing * ANVIL.x, post.y + ANVIL.y + 0.05, ANVIL.z);
    air.emit(SCALE, place, { count, scale: grand ? 1.3 : 1 });
    air.emit(EMBER, place, { count: count / 6 });
    air.emit(STRIKE, place, { scale: Math.sqrt(count) / 9 });
    if (grand) air.jolt(0.04);
    if (air.mayFlash()) air.shine(FIRE, place, Math.sqrt(count) / 2);
  }
}
