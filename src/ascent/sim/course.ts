import { Grid } from '../../core/collision/grid.ts';
import { feetNear, type Terrain } from '../../core/collision/terrain.ts';
import type { Box } from '../../core/geometry.ts';
import { DT } from '../../core/ticks.ts';
import type { Level } from '../level/level.ts';
import { bodySize, terrainOf } from '../level/terrain.ts';
import type { Tuning } from '../level/tuning.ts';

/** Raise this with any change to the step that could make an old replay play out differently. */
export const RULES_VERSION = 1;

/** Speeds in px/s that are worked out from the tuning. All but `launch` are the change in one tick. */
function derive({ run, jump }: Tuning) {
  return {
    launch: (2 * jump.height) / jump.rise,
    riseGravity: ((2 * jump.height) / (jump.rise * jump.rise)) * DT,
    fallGravity: ((2 * jump.height) / (jump.fall * jump.fall)) * DT,
    groundSpeedUp: (run.speed / run.groundSpeedUp) * DT,
    groundStop: (run.speed / run.groundStop) * DT,
    airSpeedUp: (run.speed / run.airSpeedUp) * DT,
    airStop: (run.speed / run.airStop) * DT,
    bleed: run.bleed * DT,
  };
}

/** A box that does something when it is touched. */
export interface Trigger extends Box {
  kind: 'spikes' | 'goal' | 'checkpoint';
  /** Among the level's pieces of its kind. */
  index: number;
}

/** A level made ready to play: all that a step reads and never changes. */
export interface Course {
  level: Level;
  rules: Tuning;
  rates: ReturnType<typeof derive>;
  terrain: Terrain;
  triggers: Grid<Trigger>;
}

export function createCourse(level: Level, rules: Tuning): Course {
  const rates = derive(rules);
  const { checkpointReach: reach } = rules.retry;
  const triggers = (kind: Trigger['kind'], boxes: Box[]) =>
    boxes.map(({ left, right, bottom, top }, index) => ({ left, right, bottom, top, kind, index }));
  const all = [
    ...triggers('goal', level.goals),
    ...triggers(
      'spikes',
      level.spikes.map((box) => inset(box, rules.forgiveness.spikeInset)),
    ),
    ...triggers(
      'checkpoint',
      level.checkpoints.map(({ x, y }) => ({ left: x - reach, right: x + reach, bottom: y, top: y + 2 * reach })),
    ),
  ];
  // Triggers are looked up where a move ends, so they must be listed as far out as the longest move reaches.
  const lifts = level.movers.map(({ dx, dy, period, rest }) => (Math.abs(dx) + Math.abs(dy)) / (period / 2 - rest));
  const fastest = Math.max(rules.dash.speed, rules.jump.fallCap, rates.launch) * DT;
  const longestMove = fastest + rules.body.width + 2 * lifts.reduce((a, b) => Math.max(a, b), 0);
  const areaOf = (trigger: Trigger) => feetNear(trigger, bodySize(rules), longestMove);
  return { level, rules, rates, terrain: terrainOf(level, rules), triggers: new Grid(all, areaOf, rules.body.height) };
}

/** Shrinks a box on every side, but leaves the middle third of a thin one. */
function inset({ left, right, bottom, top }: Box, by: number): Box {
  const x = Math.min(by, (right - left) / 3);
  const y = Math.min(by, (top - bottom) / 3);
  return { left: left + x, right: right - x, bottom: bottom + y, top: top - y };
}
