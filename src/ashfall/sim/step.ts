import { firstTouch } from '../../core/collision/body.ts';
import { rideMovers } from '../../core/collision/riding.ts';
import type { Box, Point } from '../../core/geometry.ts';
import type { InputFrame } from '../../core/input.ts';
import { findBlows } from './combat/blows.ts';
import { landBlow } from './combat/damage.ts';
import { stepEruptions } from './combat/eruptions.ts';
import { destroy } from './combat/health.ts';
import { stepMissiles } from './combat/missiles.ts';
import { stepStatuses } from './combat/statuses.ts';
import type { Course } from './course.ts';
import { entrantIn, stepGates } from './enemy/arena.ts';
import { changePhase } from './enemy/boss.ts';
import { startAttacks } from './enemy/encounter.ts';
import { stepEnemy } from './enemy/enemy.ts';
import { isAwake, mustered } from './enemy/muster.ts';
import { isAlive, type Scene } from './fighter.ts';
import { stepKnight } from './knight/knight.ts';
import { respawn } from './spawn.ts';
import type { Enemy, Knight, World } from './state.ts';
import { stepBloodstain } from './world/bloodstain.ts';
import { discover } from './world/discovery.ts';
import { keepHeeding } from './world/heeding.ts';
import { keepVisit } from './world/interact.ts';
import { setLifts, stepLifts } from './world/lifts.ts';
import { stepLantern } from './world/light.ts';
import { stepStorms } from './world/storms.ts';
import { setShortcuts, stepMood } from './world/surroundings.ts';
import { stepWilds } from './world/wilds.ts';

/** Keep one from tick to tick where that is easy: a new one has to look at every enemy. */
export function sceneOf(world: World, { level, rules, terrain, movesets, spans, lairs }: Course): Scene {
  return { level, rules, terrain, movesets, spans, lairs, world, awake: [], muster: undefined };
}

/** Advances a world by one tick, in place, and adds to its events. Everyone moves before any blow lands. */
export function step(scene: Scene, input: InputFrame): void {
  const { world } = scene;
  const { knight } = world;
  const from = { x: knight.x, y: knight.y };
  const heeded = world.finished || !isAlive(knight) || entrantIn(world, scene) ? 0 : input;
  const pressed = heeded & ~world.held;
  world.held = input;
  world.tick++;
  world.cycle++;

  setShortcuts(world, scene);
  setLifts(world, scene);
  const near = mustered(scene);
  scene.awake = near.filter((enemy) => isAwake(enemy, scene));
  moveSolids(near, scene);
  stepKnight(knight, heeded, pressed, scene);
  for (const enemy of scene.awake) stepEnemy(enemy, scene);
  touchLevel(from, scene);
  if (!world.finished) stepWilds(from, scene);
  if (!world.finished) fight(scene);
  stepGates(scene);
  stepLifts(scene);
  stepBloodstain(scene);
  stepMood(scene);
  stepLantern(world, scene);
  discover(scene);
  keepVisit(world);
  keepHeeding(scene);
  if (!isAlive(knight) && knight.actionTick >= scene.rules.combat.deathScreen) respawn(world, scene);
}

function fight(scene: Scene): void {
  const { world, awake } = scene;
  startAttacks(scene);
  const blows = findBlows(scene);
  stepMissiles(blows, scene);
  stepEruptions(blows, scene);
  // He cannot answer a blow while an entrance holds him still.
  for (const blow of blows) if (blow.target !== world.knight || !entrantIn(world, scene)) landBlow(blow, scene);
  stepStorms(scene);
  stepStatuses(world.knight, scene);
  for (const enemy of awake) {
    stepStatuses(enemy, scene);
    changePhase(enemy, scene);
  }
}

function moveSolids(enemies: Enemy[], scene: Scene): void {
  const { world, terrain } = scene;
  if (!terrain.hasMovers) return;
  for (const fighter of [world.knight, ...enemies]) {
    if (!rideMovers(terrain, fighter, world.cycle)) destroy(fighter, 'crush', scene);
  }
}

const soonest = (boxes: Box[], knight: Knight, from: Point): number =>
  boxes.reduce((first, box) => Math.min(first, firstTouch(knight, from.x, from.y, box)), Number.POSITIVE_INFINITY);

/** Of a goal and spikes crossed in one tick, the first on the path counts. */
function touchLevel(from: Point, scene: Scene): void {
  const { world, level } = scene;
  const { knight } = world;
  const goal = soonest(level.goals, knight, from);
  if (soonest(level.spikes, knight, from) < goal) destroy(knight, 'spikes', scene);
  else if (goal <= 1 && isAlive(knight) && !world.finished) {
    world.finished = true;
    world.events.push({ type: 'goal' });
  }
  if (knight.y < level.killPlane) destroy(knight, 'pit', scene);
  for (const enemy of scene.awake) if (enemy.y < level.killPlane) destroy(enemy, 'pit', scene);
}
