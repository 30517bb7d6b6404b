import { begin, isAlive, isBoss, isEnemy, kindOf, type Scene } from '../fighter.ts';
import type { Cause, Enemy, Fighter } from '../state.ts';

/** The share of damage that reaches a fighter. */
export const exposure = (fighter: Fighter, { world }: Scene): number =>
  isEnemy(fighter) ? 1 : world.assists.damage / 100;

export function wound(fighter: Fighter, damage: number, cause: Cause, scene: Scene): void {
  const { world } = scene;
  fighter.hp = Math.max(0, fighter.hp - damage);
  if (isAlive(fighter)) return;
  begin(fighter, 'death');
  fighter.open = false;
  fighter.afflictions = [];
  world.events.push({ type: 'death', fighter: fighter.id, cause });
  if (isEnemy(fighter)) fall(fighter, scene);
  else world.deaths++;
}

function fall(enemy: Enemy, scene: Scene): void {
  const { world } = scene;
  enemy.state = 'dead';
  const embers = enemy.summoned ? 0 : kindOf(enemy, scene).embers;
  world.embers += embers;
  world.embersEarned += embers;
  if (!isBoss(enemy, scene)) return;
  if (!enemy.summoned) world.slain.push(enemy.id);
  for (const minion of world.enemies) if (minion.master === enemy.id) destroy(minion, 'masterless', scene);
}

/** Harm that is no blow, and which no defense lessens. */
export function suffer(fighter: Fighter, cause: string, amount: number, scene: Scene): void {
  hurt(fighter, cause, amount * exposure(fighter, scene), scene);
}

/** As `suffer`, for what kills outright. */
export function destroy(fighter: Fighter, cause: string, scene: Scene): void {
  hurt(fighter, cause, fighter.hp, scene);
}

function hurt(fighter: Fighter, cause: string, damage: number, scene: Scene): void {
  if (!isAlive(fighter) || scene.world.finished) return;
  scene.world.events.push({ type: 'hurt', fighter: fighter.id, damage, cause });
  wound(fighter, damage, { hazard: cause }, scene);
}
