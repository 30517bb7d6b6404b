import { moverSpan } from '../../core/collision/mover.ts';
import type { Game } from '../../shell/game.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { PIXELS_PER_METRE } from '../level/level.ts';

/** A level as the designer's overview draws it. */
export const layoutOf: Game<Campaign>['layout'] = (level) => {
  const carriers = [...level.movers, ...level.lifts];
  return {
    pixelsPerUnit: PIXELS_PER_METRE,
    areas: {
      gloom: level.glooms,
      wind: [...level.winds, ...level.storms],
      travel: carriers.map(moverSpan),
      harmful: [...level.thorns, ...level.rotWaters],
      solid: level.solids,
      ladder: level.ladders,
      oneWay: level.oneWays,
      mover: carriers,
      spikes: level.spikes,
      goal: level.goals,
    },
    marks: { rest: level.wayshrines, lamp: level.cressets, enemy: level.enemies, spawn: [level.spawn] },
  };
};
