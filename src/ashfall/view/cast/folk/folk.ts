import { SEXTON, SMITH } from '../../../art/scenery/props.ts';
import type { World } from '../../../sim/state.ts';
import type { Sight } from '../../stage/sight.ts';
import type { Theatre } from '../casting.ts';
import { SEXTON_CLIPS } from '../clips/sexton/sexton.ts';
import { SMITH_CLIPS } from '../clips/smith/smith.ts';
import type { Air } from '../effects/air.ts';
import { inSight } from '../effects/world/feature.ts';
import type { Gaze } from '../gaze.ts';
import { folkIn } from './routine.ts';
import { Sexton } from './sexton.ts';
import { Smith } from './smith.ts';
import type { Villager } from './villager.ts';

const BARE = { square: true, trappings: () => [] };

const TRADES = {
  smith: { Player: Smith, lane: SMITH.z, creature: { ...BARE, clips: SMITH_CLIPS, weaponClearance: 0.1 } },
  sexton: { Player: Sexton, lane: SEXTON.z, creature: { ...BARE, clips: SEXTON_CLIPS, weaponClearance: 0 } },
};

/** Those in a level who do not fight. One is posed only while he is in sight, and once his body has arrived. */
export class Folk {
  /** In the order of `folkIn`. */
  readonly present: (Villager | undefined)[] = [];
  private readonly posts;

  constructor(private readonly theatre: Theatre) {
    this.posts = folkIn(theatre.course.level);
  }

  observe(world: World, air: Air, gaze: Gaze): void {
    const { present } = this;
    const { course, models } = this.theatre;
    if (world.events.some(({ type }) => type === 'respawn')) present.length = 0;
    for (let i = 0; i < this.posts.length; i++) {
      const post = this.posts[i];
      const { Player, lane, creature } = TRADES[post.who];
      const model = models[post.who];
      if (!model || !inSight(post, world)) present[i] = undefined;
      else present[i] ??= new Player(post, { kind: post.who, model, creature, course, takes: new Map() }, world, lane);
      present[i]?.observe(world, air, gaze);
    }
  }

  draw(blend: number, sight: Sight): void {
    for (const villager of this.present) {
      if (!villager?.actor.awake) continue;
      villager.actor.draw(blend, 0);
      if (villager.actor.skin.isIn(sight)) this.theatre.crowd.add(villager.actor.skin);
    }
  }
}
