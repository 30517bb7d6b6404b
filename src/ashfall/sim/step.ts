import { firstTouch } from '../../core/collision/body.ts';
import { rideMovers } from '../../core/collision/riding.ts';
import type { Box, Point } from '../../core/geometry.ts';
import type { InputFrame } from '../../core/input.ts';
import { findBlows } from './blows.ts';
import { landBlow } from './damage.ts';
import { startAttacks } from './encounter.ts';
import { stepEnemy } from './enemy.ts';
import { isAlive, type Scene, suffer } from './fighter.ts';
import { stepKnight } from './knight.ts';
import { respawn } from './spawn.ts';

/** Advances a world by one tick, in place. Everyone moves before any blow lands. */
export function step(scene: Scene, input: InputFrame): void {
  const { world } = scene;
  const { knight } = world;
  const from = { x: knight.x, y: knight.y };
  const heeded = world.finished || !isAlive(knight) ? 0 : input;
  const pressed = heeded & ~world.held;
  world.held = input;
  world.events = [];
  world.tick++;
  world.cycle++;

  moveSolids(scene);
  stepKnight(knight, heeded, pressed, scene);
  for (const enemy of world.enemies) stepEnemy(enemy, scene);
  touchLevel(from, scene);
  if (!world.finished) {
    startAttacks(scene);
    for (const blow of findBlows(scene)) landBlow(blow, scene);
  }
  if (!isAlive(knight) && knight.actionTick >= scene.rules.combat.deathScreen) respawn(world, scene);
}

function moveSolids(scene: Scene): void {
  const { world, terrain } = scene;
  if (!terrain.hasMovers) return;
  for (const fighter of [world.knight, ...world.enemies]) {
    if (!rideMovers(terrain, fighter, world.cycle)) suffer(fighter, 'crush', scene);
  }
}

/** Of a goal and spikes crossed in one tick, the first on the path counts. */
function touchLevel(from: Point, scene: Scene): void {
  const { world, level } = scene;
  const { knight } = world;
  const soonest = (boxes: Box[]) =>
    boxes.reduce((first, box) => Math.min(first, firstTouch(knight, from.x, from.y, box)), Number.POSITIVE_INFINITY);
  const goal = soonest(level.goals);
  if (soonest(level.spikes) < goal) suffer(knight, 'spikes', scene);
  else if (goal <= 1 && isAlive(knight) && !world.finished) {
    world.finished = true;
    world.events.push({ type: 'goal' });
  }
  if (knight.y < level.killPlane) suffer(knight, 'pit', scene);
  for (const enemy of world.enemies) if (enemy.y < level.killPlane) suffer(enemy, 'pit', scene);
}
