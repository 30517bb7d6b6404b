// Indexes the pieces that act without being solid, by where the runner's feet must be for them to matter.

import { Grid } from '../../core/collision/grid.ts';
import { moverSpan } from '../../core/collision/mover.ts';
import { feetNear } from '../../core/collision/terrain.ts';
import { type Box, grow, type Point } from '../../core/geometry.ts';
import { DT } from '../../core/ticks.ts';
import type { Blade, Level, Pendulum } from '../level/level.ts';
import { bodySize } from '../level/terrain.ts';
import type { Tuning } from '../level/tuning.ts';

interface Indexed<Kind> extends Box {
  kind: Kind;
  /** Among the level's pieces of its kind. */
  index: number;
}

/** A box that does something when it is touched. A blade's or a pendulum's is all the space that it can sweep. */
export type Trigger = Indexed<
  | 'goal'
  | 'spikes'
  | 'lava'
  | 'blade'
  | 'pendulum'
  | 'checkpoint'
  | 'chase'
  | 'pad'
  | 'refill'
  | 'pickup'
  | 'collectible'
>;

/** A box that acts for as long as the runner's middle is in it. */
export type Field = Indexed<'wind' | 'zeroGravity'>;

export interface Triggers {
  triggers: Grid<Trigger>;
  fields: Grid<Field>;
  /** Indexes of the anchors that may be in range. */
  anchors: Grid<number>;
}

const indexed = <Kind extends string>(kind: Kind, boxes: Box[]): Indexed<Kind>[] =>
  boxes.map(({ left, right, bottom, top }, index) => ({ left, right, bottom, top, kind, index }));

export const around = ({ x, y }: Point, reach: number): Box => grow({ left: x, right: x, bottom: y, top: y }, reach);

/** Shrinks a box on every side, but leaves the middle third of a thin one. */
function inset({ left, right, bottom, top }: Box, by: number): Box {
  const x = Math.min(by, (right - left) / 3);
  const y = Math.min(by, (top - bottom) / 3);
  return { left: left + x, right: right - x, bottom: bottom + y, top: top - y };
}

/** The part of spikes or lava that hurts. */
export const hurtingBox = (box: Box, { forgiveness }: Tuning): Box => inset(box, forgiveness.spikeInset);

export const hazardOf = ({ kind, index }: Trigger, { blades, pendulums }: Level): Blade | Pendulum =>
  (kind === 'blade' ? blades : pendulums)[index];

/** All the space that a blade or a pendulum can be in. */
export const sweptBy = (hazard: Blade | Pendulum): Box =>
  'length' in hazard
    ? { ...around(hazard, hazard.length + hazard.radius), top: hazard.y + hazard.radius }
    : moverSpan({ ...hazard, ...around(hazard, hazard.radius) });

export function triggersOf(level: Level, rules: Tuning): Triggers {
  const { checkpointReach: reach } = rules.retry;
  const smaller = (boxes: Box[]) => boxes.map((box) => hurtingBox(box, rules));
  const nearby = (points: Point[]) => points.map((point) => around(point, rules.pieces.reach));
  const triggers: Trigger[] = [
    ...indexed('goal', level.goals),
    ...indexed('spikes', smaller(level.spikes)),
    ...indexed('lava', smaller(level.lava)),
    ...indexed('blade', level.blades.map(sweptBy)),
    ...indexed('pendulum', level.pendulums.map(sweptBy)),
    ...indexed('collectible', nearby(level.collectible ? [level.collectible] : [])),
    ...indexed(
      'checkpoint',
      level.checkpoints.map(({ x, y }) => around({ x, y: y + reach }, reach)),
    ),
    ...indexed('chase', level.chase ? [level.chase] : []),
    ...indexed('pad', level.pads),
    ...indexed('refill', nearby(level.refills)),
    ...indexed('pickup', nearby(level.pickups)),
  ];
  const size = bodySize(rules);
  const margin = longestMove(level, rules);
  const fields: Field[] = [...indexed('wind', level.winds), ...indexed('zeroGravity', level.zeroGravity)];
  const inRange = (index: number) => feetNear(around(level.anchors[index], rules.grapple.range), size, 0);
  return {
    triggers: new Grid(triggers, (trigger) => feetNear(trigger, size, margin), size.height),
    fields: new Grid(fields, (field) => feetNear(field, size, 0), size.height),
    anchors: new Grid([...level.anchors.keys()], inRange, 2 * size.height),
  };
}

/** Triggers are looked up where a move ends, so they must be listed as far out as the longest move reaches. */
function longestMove({ movers }: Level, { pound, body }: Tuning): number {
  const lifts = movers.map(({ dx, dy, period, rest }) => (Math.abs(dx) + Math.abs(dy)) / (period / 2 - rest));
  // Nothing that a map may set, a pad or a wind and a dash together, is twice as fast as a ground pound.
  return 2 * pound.speed * DT + body.width + 2 * lifts.reduce((a, b) => Math.max(a, b), 0);
}
