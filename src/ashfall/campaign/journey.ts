// From a world to a save, and back.

import { AIR } from '../../core/collision/body.ts';
import { findGround, freePlace } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import { type Character, slotsOf } from '../level/character.ts';
import type { Course } from '../sim/course.ts';
import { isAlive, isBoss, postOf } from '../sim/fighter.ts';
import { bury, respawn } from '../sim/spawn.ts';
import type { Departure, World } from '../sim/state.ts';
import { renewed } from './renewal.ts';
import type { Save } from './save.ts';

/** `before` is the save that the world began from. A dead knight is saved as he will wake. */
export function saveOf(world: World, before: Save, course: Course): Save {
  const { area } = before;
  const { knight, bloodstain } = world;
  const elsewhere = before.bloodstain?.area !== area && world.deaths === 0 ? before.bloodstain : undefined;
  // A boss that was left is whole again.
  const hurt = world.enemies.filter((enemy) => enemy.hp < enemy.maxHp && !enemy.summoned && !isBoss(enemy, course));
  const undrunk = knight.action === 'drink' && knight.actionTick < course.movesets[knight.moveset].drink.phases[0];
  const outing = {
    place: { ...world.safe },
    mood: world.mood,
    hp: knight.hp,
    flasks: knight.flasks + (undrunk ? 1 : 0),
    fuel: knight.fuel,
    afflictions: knight.afflictions.map((affliction) => ({ ...affliction })),
    hurt: Object.fromEntries(hurt.map((enemy) => [postOf(enemy, course).key, enemy.hp])),
  };
  return {
    ...before,
    character: structuredClone(world.character),
    embers: world.embers,
    bloodstain: bloodstain
      ? { area, place: { x: bloodstain.x, y: bloodstain.y }, embers: bloodstain.embers }
      : elsewhere,
    flags: { ...before.flags, [area]: [...world.flags] },
    wayshrine: course.level.wayshrines[world.wayshrine]?.key,
    outing: isAlive(knight) && !world.finished ? outing : undefined,
    deaths: before.deaths + world.deaths,
    ticksPlayed: before.ticksPlayed + world.tick,
  };
}

/** He arrives rested: by the road at the area's spawn, and by fire at the Wayshrine where he last rested in it. */
export function departed(save: Save, { area, by }: Departure): Save {
  if (by === 'renewal') return renewed(save);
  const rests = { ...save.rests, ...(save.wayshrine !== undefined && { [save.area]: save.wayshrine }) };
  return { ...save, area, rests, wayshrine: by === 'fire' ? rests[area] : undefined, outing: undefined };
}

/** He keeps an item that these rules do not know, but cannot wear it. */
export function wearable(saved: Character, { rules }: Pick<Course, 'rules'>): Character {
  const character = structuredClone(saved);
  const slots = slotsOf(rules);
  for (const slot of ['weapon', 'shield', 'armour'] as const)
    if (slots[character.gear[slot]] !== slot) character.gear[slot] = rules.knight.gear[slot];
  character.trinkets = character.trinkets.filter((item) => slots[item] === 'trinket').slice(-rules.bearing.trinkets);
  return character;
}

/** Undefined if the map has since changed, and left that place in a wall or in the air. */
function standingAt(place: Point, { knight }: World, { terrain }: Course): Point | undefined {
  const free = freePlace(terrain, place, knight);
  const body = { ...knight, ...free };
  findGround(terrain, body);
  return free && body.ground !== AIR ? free : undefined;
}

/** Puts a new world as a save left it. Enemies that still live are back at their posts. */
export function resume(world: World, save: Save, course: Course): void {
  const { character, bloodstain, outing } = save;
  if (!character) {
    // The earliest saves have Embers, and nobody to carry them.
    world.embers += save.embers;
    return;
  }
  world.character = wearable(character, course);
  world.embers = save.embers;
  world.flags = [...(save.flags[save.area] ?? [])];
  world.wayshrine = course.level.wayshrines.findIndex(({ key }) => key === save.wayshrine);
  respawn(world, course);
  world.events = [];
  if (bloodstain?.area === save.area)
    world.bloodstain = { ...(standingAt(bloodstain.place, world, course) ?? world.safe), embers: bloodstain.embers };
  if (outing) goOn(world, outing, course);
}

function goOn(world: World, outing: NonNullable<Save['outing']>, course: Course): void {
  const { knight } = world;
  knight.hp = Math.min(knight.hp, outing.hp);
  knight.flasks = Math.min(knight.flasks, outing.flasks);
  knight.fuel = Math.min(knight.fuel, outing.fuel);
  knight.afflictions = structuredClone(outing.afflictions).filter(({ status }) =>
    Object.hasOwn(course.rules.statuses, status),
  );
  for (const enemy of world.enemies) {
    enemy.hp = Math.min(enemy.hp, outing.hurt[postOf(enemy, course).key] ?? enemy.hp);
    if (!isAlive(enemy)) bury(enemy, course);
  }
  const place = standingAt(outing.place, world, course);
  if (!place) return;
  Object.assign(knight, place, { peak: place.y });
  findGround(course.terrain, knight);
  world.safe = place;
  if (Object.hasOwn(course.rules.moods, outing.mood)) world.mood = outing.mood;
}
