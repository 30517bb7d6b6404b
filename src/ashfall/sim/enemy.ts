// The one state machine that every enemy runs. Attacks are started by `encounter.ts`, which holds the tokens.

import { AIR } from '../../core/collision/body.ts';
import { clearAcross } from '../../core/collision/probe.ts';
import { countDown } from '../../core/maths.ts';
import { randomBetween } from '../../core/random.ts';
import { alliesOf, tokensLeft } from './encounter.ts';
import { age, attackPhase, begin, hold, isAlive, moveOf, type Scene, sideOf, travelSpeed } from './fighter.ts';
import { accelerate, moveFighter } from './motion.ts';
import type { Enemy } from './state.ts';

/** Metres. It does not shuffle to correct a smaller error in its distance. */
const NEAR_ENOUGH = 0.3;

export function stepEnemy(enemy: Enemy, scene: Scene): void {
  if (!age(enemy, scene)) return;
  enemy.pause = countDown(enemy.pause);
  think(enemy, scene);
  const move = moveOf(enemy, scene);
  if (move) enemy.vx = travelSpeed(enemy, move);
  else accelerate(enemy, pace(enemy, scene), scene);
  moveFighter(enemy, scene);
  if (moveOf(enemy, scene)) return;
  if (enemy.ground === AIR) hold(enemy, 'fall');
  else hold(enemy, enemy.vx === 0 ? 'idle' : 'walk');
}

function think(enemy: Enemy, scene: Scene): void {
  const { world } = scene;
  const busy = moveOf(enemy, scene) !== undefined;
  switch (enemy.state) {
    case 'idle':
      if (notices(enemy, scene)) wake(enemy, scene);
      break;
    case 'alert':
      if (!busy) enemy.state = enemy.pause === 0 ? 'approach' : 'reposition';
      break;
    case 'attack':
      if (attackPhase(enemy, scene) === 'recovery') enemy.state = 'recover';
      break;
    case 'recover':
    case 'stagger':
      if (!busy) backOff(enemy, scene);
      break;
    case 'approach':
    case 'reposition':
      if (busy) break;
      enemy.facing = sideOf(enemy, world.knight);
      if (!hunts(enemy, scene)) enemy.state = 'idle';
      else enemy.state = enemy.pause === 0 && tokensLeft(enemy, scene) > 0 ? 'approach' : 'reposition';
      break;
    case 'dead':
      break;
  }
}

const hunts = (enemy: Enemy, { world, rules }: Scene): boolean =>
  isAlive(world.knight) && !world.finished && Math.abs(world.knight.x - enemy.x) <= rules.enemies[enemy.kind].loses;

function notices(enemy: Enemy, scene: Scene): boolean {
  const { knight } = scene.world;
  const near = Math.abs(knight.x - enemy.x) <= scene.rules.enemies[enemy.kind].sight;
  if (!near || Math.abs(knight.y - enemy.y) > enemy.height * 1.5 || !hunts(enemy, scene)) return false;
  return clearAcross(scene.terrain, enemy.x, knight.x, Math.max(enemy.y, knight.y) + enemy.height * 0.9);
}

/** A named encounter wakes together. Others wake those who stand near enough to hear. */
function wake(enemy: Enemy, scene: Scene): void {
  enemy.state = 'alert';
  enemy.facing = sideOf(enemy, scene.world.knight);
  begin(enemy, 'alert');
  const named = scene.level.enemies[enemy.id - 1].encounter !== '';
  for (const ally of alliesOf(enemy, scene)) {
    const hears = Math.abs(ally.x - enemy.x) + Math.abs(ally.y - enemy.y) <= scene.rules.enemies[ally.kind].hearing;
    if (ally.state === 'idle' && (named || hears) && hunts(ally, scene)) wake(ally, scene);
  }
}

function backOff(enemy: Enemy, { world, rules }: Scene): void {
  enemy.state = 'reposition';
  enemy.pause = randomBetween(world, ...rules.enemies[enemy.kind].pause);
}

/** The speed that takes it to the distance it wants. */
function pace(enemy: Enemy, { world, rules }: Scene): number {
  const { walk, retreat, closes, waits } = rules.enemies[enemy.kind];
  const distance = Math.abs(world.knight.x - enemy.x);
  // Once walking it goes all the way, so that it does not stop and start at the edge of its range.
  const margin = enemy.vx === 0 ? NEAR_ENOUGH : 0;
  if (enemy.state === 'approach') return distance > closes + margin ? enemy.facing * walk : 0;
  if (enemy.state !== 'reposition') return 0;
  if (distance > waits + NEAR_ENOUGH + margin) return enemy.facing * walk;
  return distance < waits - margin ? -enemy.facing * retreat : 0;
}
