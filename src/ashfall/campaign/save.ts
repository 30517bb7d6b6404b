import * as v from 'valibot';
import { AIR } from '../../core/collision/body.ts';
import { findGround, freePlace } from '../../core/collision/probe.ts';
import { type Point, samePlace } from '../../core/geometry.ts';
import { amount, count, PointSchema, positive } from '../../core/schema.ts';
import type { Course } from '../sim/course.ts';
import { isAlive } from '../sim/fighter.ts';
import type { World } from '../sim/state.ts';

/** Every other level is a practice room, which leaves the save as it was. */
export const FIRST_AREA = 'ashfall/village';

/** Wayshrines and enemies are named by their places in the map, not by index, so that a save outlives edits to it. */
const JourneySchema = v.strictObject({
  wayshrine: v.optional(PointSchema),
  /** Absent when the knight is to wake afresh at his Wayshrine. */
  knight: v.optional(v.strictObject({ place: PointSchema, hp: positive })),
  hurt: v.array(v.strictObject({ post: PointSchema, hp: amount })),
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
  journey: { hurt: [], embers: 0 },
  completions: 0,
  deaths: 0,
  ticksPlayed: 0,
};

const placeOf = ({ x, y }: Point): Point => ({ x, y });

/** `safe` is the last fixed ground that the knight stood on. A dead knight is saved as he will wake. */
export function journeyOf(world: World, safe: Point, { level }: Course): Journey {
  if (world.finished) return NEW_GAME.journey;
  const wayshrine = level.wayshrines[world.wayshrine];
  if (!isAlive(world.knight)) return { ...NEW_GAME.journey, wayshrine };
  const hurt = world.enemies.flatMap(({ hp, maxHp }, i) =>
    hp < maxHp ? [{ post: placeOf(level.enemies[i]), hp }] : [],
  );
  return { wayshrine, knight: { place: placeOf(safe), hp: world.knight.hp }, hurt, embers: world.embers };
}

/** Puts a new world as a journey left it. Enemies that still live are back at their posts. */
export function resumeJourney(world: World, journey: Journey, course: Course): void {
  const { level, rules, terrain } = course;
  const { knight } = world;
  world.embers = journey.embers;
  world.wayshrine = level.wayshrines.findIndex((place) => samePlace(place, journey.wayshrine));
  knight.hp = Math.min(knight.maxHp, journey.knight?.hp ?? knight.maxHp);
  const stand = (place: Point) => {
    Object.assign(knight, { x: place.x, y: place.y, peak: place.y });
    findGround(terrain, knight);
  };
  const saved = journey.knight && freePlace(terrain, journey.knight.place, knight);
  if (saved) stand(saved);
  // The map may have changed, and left that place in a wall or in the air.
  if (!saved || knight.ground === AIR) stand(level.wayshrines[world.wayshrine] ?? level.spawn);

  world.enemies.forEach((enemy, i) => {
    enemy.hp = Math.min(enemy.hp, journey.hurt.find(({ post }) => samePlace(post, level.enemies[i]))?.hp ?? enemy.hp);
    // Long dead, so that it is not seen to die again.
    if (!isAlive(enemy))
      Object.assign(enemy, { state: 'dead', action: 'death', actionTick: 10 * rules.moves.death.travel.length });
  });
}
