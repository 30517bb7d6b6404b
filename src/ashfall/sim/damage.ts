// What a blow does: it is parried, blocked, or taken.

import type { Blow } from './blows.ts';
import { attackPhase, begin, close, isAlive, isEnemy, kindOf, type Scene, sideOf, wound } from './fighter.ts';
import { spendStamina } from './requests.ts';
import type { Fighter, Knight } from './state.ts';

const GUARDING = ['block', 'blocked', 'parry'];

export function landBlow(blow: Blow, scene: Scene): void {
  const { attacker, target } = blow;
  const { knight } = scene.world;
  if (!isAlive(target)) return;
  const riposte = target.open;
  const guarded = target === knight && GUARDING.includes(knight.action) && sideOf(knight, attacker) === knight.facing;
  if (!guarded) take(blow, scene);
  else if (knight.parryWindow > 0) parry(blow, knight, scene);
  else block(blow, knight, scene);

  const hitStop = riposte || !isAlive(target) ? scene.rules.combat.finishingHitStop : blow.hitStop;
  attacker.hitStop = Math.max(attacker.hitStop, hitStop);
  target.hitStop = Math.max(target.hitStop, hitStop);
}

const describe = ({ attacker, target, move, x, y }: Blow) => ({ attacker: attacker.id, target: target.id, move, x, y });

const afterDefense = (raw: number, target: Fighter, scene: Scene): number =>
  Math.max(1, (raw * 100) / (100 + kindOf(target, scene).defense));

function parry(blow: Blow, knight: Knight, scene: Scene): void {
  begin(knight, 'parry');
  knight.stamina = Math.min(knight.maxStamina, knight.stamina + scene.rules.guard.parryRefund);
  // A press that parried was not mashing.
  knight.mashingFor = 0;
  if (isAlive(blow.attacker)) leaveOpen(blow.attacker, 'parried');
  scene.world.events.push({ type: 'parry', ...describe(blow) });
}

function block(blow: Blow, knight: Knight, scene: Scene): void {
  const { guard, knight: gear } = scene.rules;
  const damage = Math.max(1, afterDefense(blow.raw, knight, scene) * (1 - gear.shield.absorption));
  spendStamina(knight, (guard.staminaBase + blow.raw * guard.staminaPerRaw) * (1 - scene.build.stability), scene);
  scene.world.events.push({ type: 'block', damage, ...describe(blow) });
  wound(knight, damage, scene);
  if (!isAlive(knight)) return;
  if (knight.stamina > 0) begin(knight, 'blocked');
  else {
    leaveOpen(knight, 'stagger');
    scene.world.events.push({ type: 'guardBreak', fighter: knight.id });
  }
}

function take(blow: Blow, scene: Scene): void {
  const { attacker, target } = blow;
  const kind = kindOf(target, scene);
  const riposte = target.open;
  const phase = attackPhase(target, scene);
  const damage = afterDefense(blow.raw * (riposte ? scene.rules.combat.riposte : 1), target, scene);
  scene.world.events.push({ type: 'hit', damage, riposte, ...describe(blow) });
  wound(target, damage, scene);
  if (riposte) close(target, scene);
  else target.poise = Math.max(0, target.poise - blow.poise);
  target.poiseDelay = kind.poiseDelay;

  const standsFirm = kind.steadfast && target.poise > 0 && (phase === 'windUp' || phase === 'active');
  if (standsFirm && isAlive(target)) return;
  // Every reaction throws the body backwards, so it turns to face the blow.
  target.facing = sideOf(target, attacker);
  if (!isAlive(target)) return;
  if (target.poise > 0) {
    begin(target, riposte ? kind.afterRiposte : 'hit');
    if (isEnemy(target)) target.state = riposte ? 'stagger' : 'reposition';
  } else {
    leaveOpen(target, 'stagger');
    scene.world.events.push({ type: 'poiseBreak', fighter: target.id });
  }
}

function leaveOpen(fighter: Fighter, move: 'stagger' | 'parried'): void {
  begin(fighter, move);
  fighter.open = true;
  if (isEnemy(fighter)) fighter.state = 'stagger';
}
