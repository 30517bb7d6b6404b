import * as v from 'valibot';
import { AIR } from '../../core/collision/body.ts';
import { findGround, freePlace } from '../../core/collision/probe.ts';
import { type Point, samePlace } from '../../core/geometry.ts';
import { amount, count, PointSchema, positive } from '../../core/schema.ts';
import type { Course } from '../sim/course.ts';
import { isAlive, isBoss } from '../sim/fighter.ts';
import { bury } from '../sim/spawn.ts';
import type { World } from '../sim/state.ts';

/** Every other level is a practice room, which leaves the save as it was. */
export const FIRST_AREA = 'ashfall/village';

/** Wayshrines and enemies are named by their places in the map, not by index, so that a save outlives edits to it. */
const JourneySchema = v.strictObject({
  wayshrine: v.optional(PointSchema),
  /** Absent when the knight is to wake afresh at his Wayshrine. */
  knight: v.optional(v.strictObject({ place: PointSchema, hp: positive, flasks: v.optional(count) })),
  hurt: v.array(v.strictObject({ post: PointSchema, hp: amount })),
  /** Bosses, by their posts. */
  met: v.optional(v.array(PointSchema), []),
  slain: v.optional(v.array(PointSchema), []),
  embers: amount,
});

type Journey = v.InferOutput<typeof JourneySchema>;

/** `docs/saves.md` says what may change here without a migration. */
const SaveSchema = v.strictObject({
  area: v.string(),
  journey: JourneySchema,
  completions: count,
  deaths: count,
  ticksPlayed: count,
});

export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE_FORMAT = { game: 'ashfall', migrations: [], schema: SaveSchema };

export const NEW_GAME: Save = {
  area: FIRST_AREA,
  journey: { hurt: [], met: [], slain: [], embers: 0 },
  completions: 0,
  deaths: 0,
  ticksPlayed: 0,
};

const placeOf = ({ x, y }: Point): Point => ({ x, y });

/** `safe` is the last fixed ground that the knight stood on. A dead knight is saved as he will wake. */
export function journeyOf(world: World, safe: Point, course: Course): Journey {
  if (world.finished) return NEW_GAME.journey;
  const { knight, enemies, embers } = world;
  const postOf = (id: number) => placeOf(course.level.enemies[id - 1]);
  const lasting = {
    wayshrine: course.level.wayshrines[world.wayshrine],
    met: world.met.map(postOf),
    slain: world.slain.map(postOf),
  };
  if (!isAlive(knight)) return { ...NEW_GAME.journey, ...lasting };
  // A boss that was left is whole again.
  const hurt = enemies
    .filter((enemy) => enemy.hp < enemy.maxHp && !enemy.summoned && !isBoss(enemy, course))
    .map(({ id, hp }) => ({ post: postOf(id), hp }));
  return { ...lasting, knight: { place: placeOf(safe), hp: knight.hp, flasks: knight.flasks }, hurt, embers };
}

/** Puts a new world as a journey left it. Enemies that still live are back at their posts. */
export function resumeJourney(world: World, journey: Journey, course: Course): void {
  const { level, terrain } = course;
  const { knight } = world;
  world.embers = journey.embers;
  world.wayshrine = level.wayshrines.findIndex((place) => samePlace(place, journey.wayshrine));
  knight.hp = Math.min(knight.maxHp, journey.knight?.hp ?? knight.maxHp);
  knight.flasks = Math.min(knight.flasks, journey.knight?.flasks ?? knight.flasks);
  const stand = (place: Point) => {
    Object.assign(knight, { x: place.x, y: place.y, peak: place.y });
    findGround(terrain, knight);
  };
  const saved = journey.knight && freePlace(terrain, journey.knight.place, knight);
  if (saved) stand(saved);
  // The map may have changed, and left that place in a wall or in the air.
  if (!saved || knight.ground === AIR) stand(level.wayshrines[world.wayshrine] ?? level.spawn);

  world.enemies.forEach((enemy, i) => {
    const isItsPost = (post: Point) => samePlace(post, level.enemies[i]);
    const slain = isBoss(enemy, course) && journey.slain.some(isItsPost);
    if (slain) world.slain.push(enemy.id);
    if (journey.met.some(isItsPost)) world.met.push(enemy.id);
    enemy.hp = Math.min(enemy.hp, journey.hurt.find(({ post }) => isItsPost(post))?.hp ?? enemy.hp);
    if (slain || !isAlive(enemy)) bury(enemy, course);
  });
}
