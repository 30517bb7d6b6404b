import type { Air } from '../effects/air.ts';
import { towards } from '../effects/paint/spray.ts';
import { DUST, RUBBLE } from '../effects/sprays/ground.ts';
import { Villager } from './villager.ts';

export class Sexton extends Villager {
  protected strike(_: number, air: Air): void {
    const { position } = this.actor.animator.puppet.weapons[0].tip;
    const angle = towards(this.post.facing, 0.8);
    air.emit(RUBBLE, position, { count: 10, angle, scale: 0.45 });
    air.emit(DUST, position, { count: 2, angle, scale: 0.5 });
  }
}
