// The one state machine that every enemy runs. Attacks are started by `encounter.ts`, which holds the tokens.

import { AIR } from '../../../core/collision/body.ts';
import { clamp, countDown } from '../../../core/maths.ts';
import { randomBetween } from '../../../core/random.ts';
import { leaveOpen } from '../combat/damage.ts';
import { markGround } from '../combat/eruptions.ts';
import { release } from '../combat/missiles.ts';
import { age, attackPhase, hold, isAlive, kindOf, moveOf, type Scene, sideOf, travelSpeed } from '../fighter.ts';
import { accelerate, moveFighter } from '../motion.ts';
import type { Enemy } from '../state.ts';
import { stepCharge } from './charge.ts';
import { takeStance } from './counter.ts';
import { tokensLeft } from './encounter.ts';
import { fly, pursuit } from './flight.ts';
import { rise } from './heap.ts';
import { isLost, listen, quarryOf, stopToListen } from './hearing.ts';
import { wholeOf } from './parts.ts';
import { checkRush } from './rush.ts';
import { hunts, notices, wake } from './senses.ts';
import { isOvertaken, placeAmongParts } from './spacing.ts';

/** Metres. It does not shuffle to correct a smaller error in its distance. */
const NEAR_ENOUGH = 0.3;
/** Metres from a place at which one who walks to it stops: a tick's travel, so that it does not step over and turn back. */
const ARRIVED = 0.05;

export function stepEnemy(enemy: Enemy, scene: Scene): void {
  toll(enemy, scene);
  if (!age(enemy, scene)) return;
  enemy.pause = countDown(enemy.pause);
  stepCharge(enemy, scene);
  listen(enemy, scene);
  think(enemy, scene);
  const move = moveOf(enemy, scene);
  fly(enemy, move);
  if (move?.flight?.pursues) accelerate(enemy, pursuit(enemy, move, scene), scene);
  else if (move) enemy.vx = travelSpeed(enemy, move);
  else accelerate(enemy, pace(enemy, scene), scene);
  moveFighter(enemy, scene);
  if (move?.rush) checkRush(enemy, move.rush, scene);
  if (move?.eruption) markGround(enemy, scene);
  if (move) release(enemy, scene);
  else if (isAlive(enemy)) hold(enemy, stanceOf(enemy));
}

function stanceOf({ ground, vx }: Enemy): string {
  if (ground === AIR) return 'fall';
  return vx === 0 ? 'idle' : 'walk';
}

/** By the level's clock, so that nothing that is done to the bearer puts it off. */
function toll(enemy: Enemy, scene: Scene): void {
  const { aura } = kindOf(enemy, scene);
  if (aura && isAlive(enemy) && scene.world.cycle % aura.every === 0)
    scene.world.events.push({ type: 'toll', fighter: enemy.id });
}

function think(enemy: Enemy, scene: Scene): void {
  const move = moveOf(enemy, scene);
  switch (enemy.state) {
    case 'idle':
      if (notices(enemy, scene)) wake(enemy, scene);
      break;
    case 'alert':
      if (!move) enemy.state = enemy.pause === 0 ? 'approach' : 'reposition';
      break;
    case 'attack':
      // Only the next move of a string can be on its first tick here.
      if (enemy.actionTick === 0) enemy.facing = sideOf(enemy, quarryOf(enemy, scene));
      if (attackPhase(enemy, scene) === 'recovery' && !move?.leadsTo) enemy.state = 'recover';
      break;
    case 'recover':
    case 'stagger':
      if (!move) backOff(enemy, scene);
      break;
    case 'approach':
    case 'reposition':
      if (move) break;
      turn(enemy, scene);
      if (!hunts(enemy, scene)) enemy.state = 'idle';
      else enemy.state = enemy.pause === 0 && tokensLeft(enemy, scene) > 0 ? 'approach' : 'reposition';
      if (enemy.state === 'approach') search(enemy, scene);
      else if (enemy.state === 'reposition') takeStance(enemy, scene);
      break;
    case 'heap':
      if (!move) rise(enemy, scene);
      break;
    case 'dead':
      break;
  }
}

function search(enemy: Enemy, scene: Scene): void {
  const listens = stopToListen(enemy, scene);
  if (listens) leaveOpen(enemy, listens);
}

function turn(enemy: Enemy, scene: Scene): void {
  const side = sideOf(enemy, quarryOf(enemy, scene));
  if (side !== enemy.facing && enemy.flankedFor++ < kindOf(enemy, scene).turnDelay) return;
  enemy.facing = side;
  enemy.flankedFor = 0;
}

function backOff(enemy: Enemy, scene: Scene): void {
  enemy.state = 'reposition';
  enemy.pause = randomBetween(scene.world, ...kindOf(enemy, scene).pause);
}

/** The speed that takes it to the distance it wants. */
function pace(enemy: Enemy, scene: Scene): number {
  const { walk, retreat, closes, waits, flees, blind } = kindOf(enemy, scene);
  if (enemy.flankedFor > 0 || (enemy.state !== 'approach' && enemy.state !== 'reposition')) return 0;
  if (blind && isLost(enemy, scene)) return enemy.gropesFor > 0 ? enemy.facing * walk * blind.pace : 0;
  const distance = Math.abs(quarryOf(enemy, scene).x - enemy.x);
  const nearest = enemy.state === 'approach' ? flees : waits;
  const furthest = enemy.state === 'approach' ? closes : waits + NEAR_ENOUGH;
  // Once walking it goes all the way, so that it does not stop and start at the edge of its range.
  const margin = enemy.vx === 0 ? NEAR_ENOUGH : 0;
  if (wholeOf(enemy, scene)) {
    const wish = enemy.x + enemy.facing * (distance - clamp(distance, nearest, furthest));
    const ahead = (placeAmongParts(enemy, wish, scene) - enemy.x) * enemy.facing;
    if (Math.abs(ahead) <= Math.max(margin, ARRIVED)) return 0;
    const speed = enemy.facing * (ahead > 0 ? walk : -retreat);
    return isOvertaken(enemy, speed, scene) ? 0 : speed;
  }
  if (distance > furthest + margin) return enemy.facing * walk;
  return distance < nearest - margin ? -enemy.facing * retreat : 0;
}
