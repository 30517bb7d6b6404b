// Attack tokens. Holding one is being in an attack or its recovery, so a token cannot outlive a stagger or a death.

import { pickByWeight } from '../../core/random.ts';
import { canReach } from './blows.ts';
import { begin, isAlive, type Scene, sideOf } from './fighter.ts';
import type { Enemy } from './state.ts';

const holdsToken = (enemy: Enemy): boolean => enemy.state === 'attack' || enemy.state === 'recover';

/** The ids of those who share its tokens, its own included. */
const encounterOf = (enemy: Enemy, { encounters }: Scene): readonly number[] => encounters[enemy.id - 1];

export const alliesOf = (enemy: Enemy, scene: Scene): Enemy[] =>
  encounterOf(enemy, scene).map((id) => scene.world.enemies[id - 1]);

export function tokensLeft(enemy: Enemy, scene: Scene): number {
  let left = scene.rules.encounter.tokens;
  for (const id of encounterOf(enemy, scene)) if (holdsToken(scene.world.enemies[id - 1])) left--;
  return left;
}

/** Offers the free tokens to the enemies that are ready, best approach first. */
export function startAttacks(scene: Scene): void {
  const { world } = scene;
  const offers = world.enemies
    .filter((enemy) => isReady(enemy) && attacksInRange(enemy, scene).length > 0)
    .map((enemy) => ({ enemy, awkwardness: awkwardness(enemy, scene) }))
    .sort((a, b) => a.awkwardness - b.awkwardness);
  for (const { enemy } of offers) {
    const holders = alliesOf(enemy, scene).filter(holdsToken);
    const attack = isItsMoment(enemy, holders, scene) && pickByWeight(world, attacksInRange(enemy, scene))?.move;
    if (!attack) continue;
    begin(enemy, attack);
    enemy.state = 'attack';
    world.events.push({ type: 'windUp', fighter: enemy.id, move: attack });
  }
}

const isReady = (enemy: Enemy): boolean =>
  enemy.state === 'approach' && (enemy.action === 'idle' || enemy.action === 'walk') && enemy.hitStop === 0;

/** Alone, it first comes as near as it wants to or can. It joins an ally's attack as soon as that has been seen to start. */
function isItsMoment(enemy: Enemy, holders: Enemy[], { rules }: Scene): boolean {
  if (holders.length === 0) return enemy.action === 'idle' && enemy.actionTick > 0;
  return holders.length < rules.encounter.tokens && holders.every((ally) => ally.actionTick >= rules.encounter.spacing);
}

function attacksInRange(enemy: Enemy, scene: Scene) {
  const { knight } = scene.world;
  const distance = Math.abs(knight.x - enemy.x);
  return scene.rules.enemies[enemy.kind].attacks.filter(
    ({ move, from, to }) =>
      distance >= from && distance <= to && canReach(enemy, knight, scene.rules.moves[move], scene),
  );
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
