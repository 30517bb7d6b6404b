// Attack tokens. Holding one is being in an attack or its recovery, so a token cannot outlive a stagger or a death.

import { pickByWeight, random } from '../../../core/random.ts';
import { DT } from '../../../core/ticks.ts';
import { attacksOf } from '../../level/rules/enemy.ts';
import { firstBlowOf } from '../../level/rules/movesets.ts';
import { canReach } from '../combat/blows.ts';
import { wouldHit } from '../combat/missiles.ts';
import { beginAttack, isAlive, kindOf, moveOf, type Scene, sideOf } from '../fighter.ts';
import type { Enemy } from '../state.ts';
import { roomierSide } from './arena.ts';
import { isCharged } from './charge.ts';
import { hasHeadroom } from './flight.ts';
import { isLost, quarryOf } from './hearing.ts';
import { hasTheFloor, wholeOf } from './parts.ts';
import { holdsBack, isPassing } from './spacing.ts';

const holdsToken = (enemy: Enemy): boolean => enemy.state === 'attack' || enemy.state === 'recover';

/** Those who share its tokens, itself included. */
const alliesOf = (enemy: Enemy, { awake }: Scene): Enemy[] =>
  awake.filter((ally) => ally.encounter === enemy.encounter);

export function tokensLeft(enemy: Enemy, { awake, rules }: Scene): number {
  let left = rules.encounter.tokens;
  for (const ally of awake) if (holdsToken(ally) && ally.encounter === enemy.encounter) left--;
  return left;
}

/** Offers the free tokens to the enemies that are ready, best approach first. */
export function startAttacks(scene: Scene): void {
  const ready = scene.awake.filter((enemy) => isReady(enemy) && mayAttack(enemy, scene) && isItsMoment(enemy, scene));
  if (ready.length === 0) return;
  const offers = ready
    .map((enemy) => ({ enemy, attacks: attacksInRange(enemy, scene) }))
    .filter(({ attacks }) => attacks.length > 0)
    .map((offer) => ({ ...offer, awkwardness: awkwardness(offer.enemy, scene) }))
    .sort((a, b) => a.awkwardness - b.awkwardness);
  for (const { enemy, attacks } of offers) {
    const attack = mayAttack(enemy, scene) && pickByWeight(scene.world, attacks)?.move;
    if (!attack) continue;
    beginAttack(enemy, attack, scene);
    enemy.state = 'attack';
    enemy.attackedAt = scene.world.tick;
    enemy.sureFor = 0;
    if (moveOf(enemy, scene)?.burrows) enemy.facing = roomierSide(enemy, scene);
  }
}

const isReady = (enemy: Enemy): boolean =>
  enemy.state === 'approach' && (enemy.action === 'idle' || enemy.action === 'walk') && enemy.hitStop === 0;

/** With a token free, once every ally's attack has been seen to start, and not while it passes another part of itself. */
const mayAttack = (enemy: Enemy, scene: Scene): boolean =>
  tokensLeft(enemy, scene) > 0 &&
  hasTheFloor(enemy, scene) &&
  !isPassing(enemy, scene) &&
  scene.awake.every(
    (ally) =>
      !holdsToken(ally) || ally.encounter !== enemy.encounter || ally.actionTick >= scene.rules.encounter.spacing,
  );

/** It joins an ally's attack at once. Alone, it first comes as near as it wants to or can, unless it is eager. */
function isItsMoment(enemy: Enemy, scene: Scene): boolean {
  if (tokensLeft(enemy, scene) < scene.rules.encounter.tokens) return true;
  const { eagerness } = kindOf(enemy, scene);
  return (enemy.action === 'idle' && enemy.actionTick > 0) || (eagerness > 0 && random(scene.world) < eagerness * DT);
}

function attacksInRange(enemy: Enemy, scene: Scene) {
  const { knight } = scene.world;
  if (isLost(enemy, scene)) return [];
  const quarry = quarryOf(enemy, scene);
  const distance = Math.abs(quarry.x - enemy.x);
  const ahead = sideOf(enemy, quarry) === enemy.facing;
  return attacksOf(kindOf(enemy, scene), enemy.phase).filter(({ move, from, to, charged }) => {
    if (charged !== undefined && charged !== isCharged(enemy)) return false;
    if (distance < from || distance > to) return false;
    const moves = scene.movesets[enemy.moveset];
    if (!hasHeadroom(enemy, moves[move], quarry.x, scene) || holdsBack(enemy, moves[move], scene)) return false;
    const { strike, missile, eruption } = moves[firstBlowOf(move, moves)];
    if (strike) return (ahead ? strike.reach : strike.behind) > 0 && canReach(enemy, knight, strike, scene);
    if (eruption) return ahead;
    return missile && ahead && wouldHit(enemy, missile, scene);
  });
}

/** Lower is a better approach: nobody in the way, a side that is not yet attacking, level ground. Distance is no part. */
function awkwardness(enemy: Enemy, scene: Scene): number {
  // The parts of one boss go round, so the one that has waited longest is next.
  if (wholeOf(enemy, scene)) return enemy.attackedAt - scene.world.tick;
  const { knight } = scene.world;
  const side = sideOf(knight, enemy);
  const beside = alliesOf(enemy, scene).filter(
    (ally) => ally !== enemy && isAlive(ally) && sideOf(knight, ally) === side,
  );
  const inTheWay = beside.filter((ally) => (enemy.x - ally.x) * side > 0);
  return inTheWay.length + beside.filter(holdsToken).length + Math.abs(enemy.y - knight.y) / knight.height;
}
