// Where the parts of one boss choose to stand, so that a player can tell which of them is winding up.

import { toTicks } from '../../../core/ticks.ts';
import { type Move, travelled } from '../../level/rules/movesets.ts';
import { isAlive, moveOf, type Scene } from '../fighter.ts';
import type { Enemy, Fighter } from '../state.ts';
import { withinGates } from './arena.ts';
import { partsOf } from './parts.ts';

/** Metres between two bodies: what they leave where they can, and the least at which one who is passing may attack. */
const GAP = { wanted: 0.4, least: 0.1 };
/** Metres. A place worked out to be exactly at a gap may round to just inside it. */
const ROUNDING = 0.01;
/** More than a round of attacks takes, so a part that is this far behind all the others has missed a turn. */
const PATIENCE = toTicks(10);

const fellowsOf = (part: Enemy, scene: Scene): Enemy[] =>
  partsOf(part, scene.world, scene).filter((other) => other !== part && isAlive(other));

const gapAt = (x: number, part: Enemy, other: Fighter): number =>
  Math.abs(other.x - x) - other.halfWidth - part.halfWidth;

const crowdOf = (part: Enemy, scene: Scene): Enemy[] =>
  fellowsOf(part, scene).filter((fellow) => gapAt(part.x, part, fellow) < GAP.least);

/** Whether it and another part are passing each other. Two who both stand so near have nowhere better to go. */
export const isPassing = (part: Enemy, scene: Scene): boolean =>
  crowdOf(part, scene).some((fellow) => part.action === 'walk' || fellow.action === 'walk');

/** Whether a quicker part beside it is going the same way. If both walked on, they would be one shape for seconds. */
export const isOvertaken = (part: Enemy, speed: number, scene: Scene): boolean =>
  crowdOf(part, scene).some(({ action, vx }) => action === 'walk' && vx * speed > speed * speed);

/**
 * Those whom a part must keep clear of. The one whose turn is next minds only those who are in a move and so cannot
 * make way. If it gave way too, it could be kept out of its range for as long as the knight stood still.
 */
function mindedBy(part: Enemy, scene: Scene): Enemy[] {
  const fellows = fellowsOf(part, scene);
  const isNext = fellows.every(({ attackedAt, id }) => (attackedAt - part.attackedAt || id - part.id) > 0);
  return isNext ? fellows.filter((fellow) => moveOf(fellow, scene)) : fellows;
}

/**
 * The x that a part makes for: the one that it wishes for, or else the handiest that is clear of the others. None lies
 * beyond one who is attacking, or beyond the knight. With no such place it stays where it is.
 */
export function placeAmongParts(part: Enemy, wish: number, scene: Scene): number {
  const { knight } = scene.world;
  const fellows = mindedBy(part, scene);
  const isBeyond = (x: number, other: Fighter): boolean => (x - other.x) * (part.x - other.x) < 0;
  const isClear = (x: number): boolean =>
    fellows.every(
      (fellow) => gapAt(x, part, fellow) > GAP.wanted - ROUNDING && !(fellow.state === 'attack' && isBeyond(x, fellow)),
    );
  const inArena = (x: number): number => part.x + withinGates(part, x - part.x, scene);
  const isInReach = (x: number): boolean =>
    Math.abs(inArena(x) - x) < ROUNDING && !isBeyond(x, knight) && gapAt(x, part, knight) >= 0;

  const best = inArena(wish);
  if (isClear(best)) return wish;
  const trouble = (x: number): number => Math.abs(x - best) + Math.abs(x - part.x);
  const places = fellows
    .flatMap(({ x, halfWidth }) => [-1, 1].map((side) => x + side * (halfWidth + part.halfWidth + GAP.wanted)))
    .filter((x) => isClear(x) && isInReach(x));
  return places.sort((a, b) => trouble(a) - trouble(b))[0] ?? part.x;
}

/**
 * Whether it holds back a move that would carry it into another part before the knight stopped it. Not for ever: one
 * who has the knight in a corner leaves no way past.
 */
export function holdsBack(part: Enemy, move: Move, scene: Scene): boolean {
  const fellows = fellowsOf(part, scene);
  if (fellows.every(({ attackedAt }) => attackedAt - part.attackedAt > PATIENCE)) return false;
  const reach = part.facing * travelled(move, move.length);
  const ahead = (other: Fighter): boolean => (other.x - part.x) * reach > 0;
  const { knight } = scene.world;
  const way = Math.min(Math.abs(reach), ahead(knight) ? gapAt(part.x, part, knight) : Number.POSITIVE_INFINITY);
  return fellows.some((fellow) => ahead(fellow) && gapAt(part.x, part, fellow) < way);
}
