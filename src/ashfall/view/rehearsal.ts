import type { InputFrame } from '../../core/input.ts';
import type { Rehearsal } from '../../shell/rehearsal.ts';
import type { Gear } from '../level/character.ts';
import { ACTION } from '../sim/actions.ts';
import { type Course, createCourse } from '../sim/course.ts';
import { summon } from '../sim/enemy/summon.ts';
import { isAlive, type Scene } from '../sim/fighter.ts';
import { createWorld, refit } from '../sim/spawn.ts';
import { sceneOf, step } from '../sim/step.ts';
import { Drama, type Playhouse } from './drama.ts';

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

/** Brings in an enemy of the level's first kind, unless the last still stands. */
function findPartner(scene: Scene): void {
  const { world, level, rules } = scene;
  const post = level.enemies.find(({ kind }) => !rules.enemies[kind].boss);
  if (!post || world.enemies.some((enemy) => enemy.summoned && isAlive(enemy))) return;
  summon(post.kind, world.knight, PARTNER_AT, scene);
}

/** Plays a level in a world and a terrain of its own, pausing before each beat. The `gear` must have been downloaded. */
export function* rehearse(playhouse: Playhouse, { level, rules }: Course, gear: Gear): Rehearsal {
  const course = createCourse(level, rules);
  const world = createWorld(course);
  Object.assign(world.character.gear, gear);
  refit(world.knight, world.character, course);
  const scene = sceneOf(world, course);
  const drama = new Drama(playhouse, course, world);
  for (let round = 0; round < ROUNDS; round++) {
    findPartner(scene);
    for (const input of BEATS) {
      yield;
      for (let tick = 0; tick < TICKS_A_BEAT; tick++) {
        step(scene, input);
        drama.observe(world);
        drama.arrange(tick / TICKS_A_BEAT);
        world.events = [];
      }
    }
  }
}
