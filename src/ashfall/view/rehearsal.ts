import type { Point } from '../../core/geometry.ts';
import type { InputFrame } from '../../core/input.ts';
import type { Rehearsal } from '../../shell/rehearsal.ts';
import { originalOf } from '../level/rules/variants.ts';
import { ACTION } from '../sim/actions.ts';
import { type Course, createCourse } from '../sim/course.ts';
import { summon } from '../sim/enemy/summon.ts';
import { isAlive, type Scene } from '../sim/fighter.ts';
import { createWorld, refit } from '../sim/spawn.ts';
import type { World } from '../sim/state.ts';
import { sceneOf, step } from '../sim/step.ts';
import { bodiesIn } from './cast/bodies/wardrobe.ts';
import { Drama, type Playhouse } from './drama.ts';
import { Lighting } from './stage/lighting.ts';

const { left, right, sprint, light, heavy, roll, jump, block } = ACTION;

/** What the knight holds, each for one beat. */
const BEATS: InputFrame[] = [
  [right, right | sprint, light, 0, light, block, left | roll, left],
  [left | jump, right, heavy, 0, light, 0, light, left],
].flat();
const TICKS_A_BEAT = 20;
const ROUNDS = 3;
/** Metres from the knight at which his partner comes in. */
const PARTNER_AT = 4;

/**
 * The kind of the enemy nearest to the knight, bosses aside. Those with a `loaded` body come first: one without is not
 * posed, which leaves that code cold, and a save may open far from the spawn.
 */
function partnerFor({ world: { knight }, level, rules }: Scene, loaded: string[]): string | undefined {
  const distanceOf = ({ x, y }: Point): number => Math.hypot(x - knight.x, y - knight.y);
  const kinds = level.enemies
    .filter(({ kind }) => !rules.enemies[kind].boss)
    .sort((one, other) => distanceOf(one) - distanceOf(other))
    .map(({ kind }) => kind);
  return kinds.find((kind) => loaded.includes(originalOf(kind, rules))) ?? kinds.at(0);
}

/** A playhouse that nobody sees, and that shares nothing which changes with the one given. */
export function standInFor({ camera, troupe, comfort }: Playhouse): Playhouse {
  const lighting = new Lighting();
  return { camera: camera.clone(), lighting, troupe: troupe.understudies(lighting), comfort };
}

/**
 * Plays a level from its spawn, in a world and a terrain of its own, pausing before each tick. The bodies that the
 * `played` world starts with must have been downloaded.
 */
export function* rehearse(playhouse: Playhouse, { level, rules }: Course, played: World): Rehearsal {
  const course = createCourse(level, rules);
  const world = createWorld(course);
  Object.assign(world.character.gear, played.character.gear);
  refit(world.knight, world.character, course);
  const scene = sceneOf(world, course);
  const partner = partnerFor(scene, bodiesIn(course, played));
  yield;
  const drama = new Drama(playhouse, course, world);
  for (let round = 0; round < ROUNDS; round++) {
    if (partner && !world.enemies.some((enemy) => enemy.summoned && isAlive(enemy)))
      summon(partner, world.knight, PARTNER_AT, scene);
    for (const input of BEATS) {
      for (let tick = 0; tick < TICKS_A_BEAT; tick++) {
        yield;
        step(scene, input);
        drama.observe(world);
        drama.arrange(tick / TICKS_A_BEAT);
        world.events = [];
      }
    }
  }
}
