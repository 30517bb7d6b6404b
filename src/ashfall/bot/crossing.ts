// One link, taken in play. The knight is never quite at its start, so he goes only when it would work from where he is.

import { AIR } from '../../core/collision/body.ts';
import { type Point, samePlace } from '../../core/geometry.ts';
import type { InputFrame } from '../../core/input.ts';
import { DT } from '../../core/ticks.ts';
import { cheapestFirst } from '../../search/cheapest.ts';
import { ACTION } from '../sim/actions.ts';
import type { Scene } from '../sim/fighter.ts';
import type { Knight, World } from '../sim/state.ts';
import { toward } from './paths.ts';
import { placeAt, type Spot } from './ways/spots.ts';
import type { Link, Ways } from './ways/ways.ts';

/** Metres. A tap moves him less than this. */
const CLOSE_ENOUGH = 0.02;
/** Metres from a place beyond which he sprints to it. */
const SPRINTS = 1;
/** Ticks of walking by which a landing may miss the link's end, and HP by which it may hurt more. */
const LEEWAY = { ticks: 20, damage: 4 };

export interface Crossing {
  link: Link;
  inputs: InputFrame[];
  /** Where he should be before each of them, and after the last. */
  path: Point[];
  tick: number;
  /** A blow or a body has put him off it. */
  strayed: boolean;
}

/** Undefined if the link would not work now. */
export function rehearseCrossing(link: Link, ways: Ways, world: World): Crossing | undefined {
  const path = [{ x: world.knight.x, y: world.knight.y }];
  ways.standIn.become(world);
  const { to, inputs, damage } = ways.standIn.rehearse(link.manoeuvre, link.from, path);
  const works = to && to !== link.from && damage <= link.damage + LEEWAY.damage && isBeside(to, link.to, ways);
  return works ? { link, inputs, path, tick: 0, strayed: false } : undefined;
}

function isBeside(start: Spot, end: Spot, ways: Ways): boolean {
  const edgesFrom = (spot: Spot) => ways.linksFrom(spot).filter(({ kind }) => kind === 'walk');
  for (const { node, cost } of cheapestFirst({ edgesFrom, endOf: ({ to }) => to, costOf: (link) => link.cost }, [
    start,
  ]))
    if (node === end || cost > LEEWAY.ticks) return node === end;
  return false;
}

/** The next input, or undefined when it is over. Put off it in the air, he makes for its end, and catches any ledge. */
export function follow(crossing: Crossing, knight: Knight): InputFrame | undefined {
  const { inputs, path } = crossing;
  crossing.strayed ||= !samePlace(knight, path[crossing.tick]);
  if (!crossing.strayed) return inputs[crossing.tick++];
  if (knight.ground !== AIR || knight.action === 'ladder') return undefined;
  return knight.action === 'hang' ? ACTION.up : toward(path[path.length - 1].x - knight.x);
}

/** He lets go of the stick in time to stop there. */
export function toX(x: number, { world: { knight }, rules }: Scene): InputFrame {
  const gap = Math.abs(x - knight.x);
  const side = Math.sign(x - knight.x);
  const speed = Math.max(0, knight.vx * side);
  const stopping = (speed * speed) / (2 * rules.movement.stop) + speed * DT;
  return gap <= Math.max(CLOSE_ENOUGH, stopping) ? 0 : toward(side) | (gap > SPRINTS ? ACTION.sprint : 0);
}

export function toStartOf({ from }: Link, scene: Scene): InputFrame {
  const { world, level, rules } = scene;
  if (from.on !== 'ladder') return toX(placeAt(from, world.cycle, level).x, scene);
  const rise = from.y - world.knight.y;
  if (Math.abs(rise) <= rules.movement.ladder * DT) return 0;
  return rise > 0 ? ACTION.up : ACTION.down;
}
