import { moverSpan } from '../../../core/collision/mover.ts';
import type { Layout } from '../../../shell/overview/plan.ts';
import { placePendulum } from '../../level/cycles.ts';
import type { Level } from '../../level/level.ts';
import { around } from '../../sim/triggers.ts';

/** Pixels to either side of a piece that is a point. */
const SPOT = 14;

/** A level as the overview draws it. */
export const layoutOf = (level: Level): Layout => ({
  pixelsPerUnit: 1,
  areas: {
    travel: [...level.movers.map(moverSpan), ...level.winds, ...level.zeroGravity],
    solid: [...level.solids, ...level.surfaces],
    oneWay: level.oneWays,
    crumbling: [...level.crumbling, ...level.cracked],
    mover: level.movers,
    helper: [
      ...level.pads,
      ...[...level.refills, ...level.anchors, ...level.pickups].map((spot) => around(spot, SPOT)),
    ],
    spikes: [
      ...level.spikes,
      ...level.lava,
      ...level.blades.map((blade) => around(blade, blade.radius)),
      ...level.pendulums.map((pendulum) => around(placePendulum(pendulum, 0, { x: 0, y: 0 }), pendulum.radius)),
    ],
    goal: level.goals,
  },
  marks: { rest: level.checkpoints, spawn: [level.spawn] },
});
