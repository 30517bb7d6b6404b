// Records each attempt at a boss, and plays the last one beside the next. An attempt holds what the knight did and not
// his inputs, so it needs no second world to play in, and outlives changes to the rules.

import { AIR } from '../../core/collision/body.ts';
import { sweepY } from '../../core/collision/sweep.ts';
import type { Point } from '../../core/geometry.ts';
import { DT, toTicks } from '../../core/ticks.ts';
import { slotsOf } from '../level/character.ts';
import type { Post } from '../level/level.ts';
import type { Course } from '../sim/course.ts';
import { entrantIn, sealedBoss } from '../sim/enemy/arena.ts';
import { partsOf } from '../sim/enemy/parts.ts';
import { postOf } from '../sim/fighter.ts';
import { type Knight, type Phantom, STANCES, type World } from '../sim/state.ts';
import type { Attempt } from './save.ts';
import { readStrides, type Stride, StrideWriter } from './strides.ts';

const MILLIMETRE = 0.001;
/** Metres by which a stride may stray from the knight before another begins. */
const TOLERANCE = 0.02;
/** An attempt that needs more is cut short. */
const MOST_STRIDES = 3000;
const FADE = toTicks(0.6);
/** These are posed from a ledge, which is not recorded. */
const ON_LEDGE = ['hang', 'climb'];

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
const inMillimetres = (metres: number): number => Math.round(metres / MILLIMETRE) + 0;

/** In metres from the boss's post, so many ticks into a stride. */
const placeIn = ({ at, by }: Stride, tick: number): Point => ({
  x: (at[0] + by[0] * tick) * MILLIMETRE,
  y: (at[1] + by[1] * tick) * MILLIMETRE,
});

const actionTickIn = ({ from, frozen }: Stride, tick: number): number => (frozen ? from : from + tick);

/** An attempt that is under way, or was in this visit. */
type Recording = Pick<Attempt, 'boss' | 'gear' | 'moveset'> & { writer: StrideWriter };

function record({ writer, moveset }: Recording, knight: Knight, post: Post): void {
  if (writer.count >= MOST_STRIDES || knight.moveset !== moveset) return;
  const { actionTick, facing, vx, vy } = knight;
  const action = ON_LEDGE.includes(knight.action) ? 'fall' : knight.action;
  const [x, y] = [knight.x - post.x, knight.y - post.y];
  const { last } = writer;
  if (last?.action === action && last.facing === facing && actionTickIn(last, last.ticks) === actionTick) {
    const due = placeIn(last, last.ticks);
    if (Math.max(Math.abs(due.x - x), Math.abs(due.y - y)) <= TOLERANCE) {
      last.ticks++;
      return;
    }
  }
  const frozen = knight.hitStop > 0;
  const by: Stride['by'] = frozen ? [0, 0] : [inMillimetres(vx * DT), inMillimetres(vy * DT)];
  writer.add({ action, from: actionTick, frozen, facing, at: [inMillimetres(x), inMillimetres(y)], by, ticks: 1 });
}

function* walk(attempt: Attempt, post: Post, model: Knight, { terrain }: Course) {
  const { gear, moveset } = attempt;
  const strides = readStrides(attempt) ?? [];
  const knight: Knight = { ...structuredClone(model), moveset, looking: 0 };
  const phantom: Phantom = { knight, gear, presence: 0 };
  const length = strides.reduce((sum, { ticks }) => sum + ticks, 0);
  let walked = 0;
  for (const stride of strides) {
    const { action, facing, frozen, by, ticks } = stride;
    const [vx, vy] = by.map((step) => (step * MILLIMETRE) / DT);
    Object.assign(knight, { action, facing, vx, vy, hitStop: frozen ? 1 : 0 });
    for (let tick = 0; tick < ticks; tick++) {
      const { x, y } = placeIn(stride, tick);
      knight.x = post.x + x;
      knight.y = post.y + y + TOLERANCE;
      knight.ground = sweepY(terrain, knight, -2 * TOLERANCE)?.index ?? AIR;
      knight.actionTick = actionTickIn(stride, tick);
      walked++;
      phantom.presence = Math.min(1, walked / FADE, (length - walked) / FADE);
      yield phantom;
    }
  }
}

/** False for one that was saved with gear or moves that these rules lack. */
function canBePlayed({ gear, moveset, actions }: Attempt, { rules, movesets }: Course): boolean {
  const slots = slotsOf(rules);
  const known = (action: string) =>
    Object.hasOwn(movesets[moveset], action) || STANCES.some((stance) => stance === action);
  return (
    Object.entries(gear).every(([slot, item]) => slots[item] === slot) &&
    moveset.startsWith(`${gear.weapon}/`) &&
    Object.hasOwn(movesets, moveset) &&
    actions.every(known)
  );
}

export class Haunting {
  private readonly saved: Attempt | undefined;
  private latest: Recording | undefined;
  private recording = false;
  private walker: Iterator<Phantom, void> | undefined;

  constructor(
    private readonly course: Course,
    saved?: Attempt,
  ) {
    this.saved = saved && canBePlayed(saved, course) ? saved : undefined;
  }

  /** The one under way, or else the last. It does not change afterwards. */
  get attempt(): Attempt | undefined {
    if (!this.latest) return this.saved;
    const { writer, ...attempt } = this.latest;
    return { ...attempt, ...writer.written };
  }

  /** Call after every tick. */
  follow(world: World): void {
    const { course } = this;
    const boss = sealedBoss(world, course);
    if (!boss || entrantIn(world, course) || world.events.some(({ type }) => type === 'respawn')) {
      this.recording = false;
      world.phantom = undefined;
      return;
    }
    const post = postOf(partsOf(boss, world, course)[0], course);
    if (!this.recording) {
      // He wakes on the tick after his gates seal, perhaps to make his entrance.
      if (boss.state === 'idle') return;
      const { attempt } = this;
      const { knight, character } = world;
      this.walker = attempt?.boss === post.key ? walk(attempt, post, knight, course) : undefined;
      this.latest = {
        boss: post.key,
        gear: { ...character.gear },
        moveset: knight.moveset,
        writer: new StrideWriter(),
      };
      this.recording = true;
    }
    if (this.latest) record(this.latest, world.knight, post);
    world.phantom = this.walker?.next().value ?? undefined;
  }
}
