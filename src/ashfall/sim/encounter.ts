// Attack tokens. Holding one is being in an attack or its recovery, so a token cannot outlive a stagger or a death.

import { AIR } from '../../core/collision/body.ts';
import { pickByWeight } from '../../core/random.ts';
import { canReach } from './blows.ts';
import { begin, isAlive, moveOf, type Scene, sideOf } from './fighter.ts';
import type { Enemy } from './state.ts';

const holdsToken = (enemy: Enemy): boolean => enemy.state === 'attack' || enemy.state === 'recover';

/** Those who share its tokens, itself included. */
export function alliesOf(enemy: Enemy, { world, level }: Scene): Enemy[] {
  const { encounter } = level.enemies[enemy.id - 1];
  return world.enemies.filter((_, i) => level.enemies[i].encounter === encounter);
}

export const tokensLeft = (enemy: Enemy, scene: Scene): number =>
  scene.rules.encounter.tokens - alliesOf(enemy, scene).filter(holdsToken).length;

/** Offers the free tokens to the enemies that are ready, best approach first. */
export function startAttacks(scene: Scene): void {
  const { world, rules } = scene;
  const ready = world.enemies.filter((enemy) => isReady(enemy, scene));
  ready.sort((a, b) => awkwardness(a, scene) - awkwardness(b, scene));
  for (const enemy of ready) {
    const holders = alliesOf(enemy, scene).filter(holdsToken);
    const tooSoon = holders.some((holder) => holder.actionTick < rules.encounter.spacing);
    const attack = holders.length < rules.encounter.tokens && !tooSoon && chooseAttack(enemy, scene);
    if (!attack) continue;
    begin(enemy, attack);
    enemy.state = 'attack';
    world.events.push({ type: 'windUp', fighter: enemy.id, move: attack });
  }
}

const isReady = (enemy: Enemy, scene: Scene): boolean =>
  enemy.state === 'approach' && enemy.hitStop === 0 && enemy.ground !== AIR && !moveOf(enemy, scene);

function chooseAttack(enemy: Enemy, scene: Scene): string | undefined {
  const { knight } = scene.world;
  const distance = Math.abs(knight.x - enemy.x);
  const inRange = scene.rules.enemies[enemy.kind].attacks.filter(
    ({ move, from, to }) =>
      distance >= from && distance <= to && canReach(enemy, knight, scene.rules.moves[move], scene),
  );
  // Walking in, it would always take the longest move first; the choice waits until it has stopped or has them all.
  const choosing = enemy.vx === 0 || inRange.length > 1;
  return choosing && inRange.length > 0 ? pickByWeight(scene.world, inRange)?.move : undefined;
}

/** Lower is a better approach: nobody in the way, a side that is not yet attacking, level ground. Distance is no part. */
function awkwardness(enemy: Enemy, scene: Scene): number {
  const { knight } = scene.world;
  const side = sideOf(knight, enemy);
  const beside = alliesOf(enemy, scene).filter(
    (ally) => ally !== enemy && isAlive(ally) && sideOf(knight, ally) === side,
  );
  const inTheWay = beside.filter((ally) => (enemy.x - ally.x) * side > 0);
  return inTheWay.length + beside.filter(holdsToken).length + Math.abs(enemy.y - knight.y) / knight.height;
}
