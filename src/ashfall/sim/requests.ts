// The knight's presses: how they wait during a move, and what they start.

import { AIR } from '../../core/collision/body.ts';
import { type InputFrame, steering } from '../../core/input.ts';
import { countDown } from '../../core/maths.ts';
import { ACTION } from './actions.ts';
import { attackPhase, begin, isAlive, moveOf, type Scene, sideOf } from './fighter.ts';
import type { Knight } from './state.ts';

// A window of n ticks is stored as n + 1, so that it is still open on the nth tick after the one that opened it.

/** Runs during hit-stop too, so that no press is lost to it. */
export function notePresses(knight: Knight, input: InputFrame, pressed: InputFrame, scene: Scene): void {
  const { combat, guard, movement } = scene.rules;
  const request = (move: string, waits = combat.buffer + 1) => {
    knight.request = move;
    knight.requestFor = waits;
  };
  if (pressed & ACTION.jump) knight.jumpBuffer = movement.jumpBuffer + 1;
  if (pressed & ACTION.light) {
    // A press that continues a chain waits for the whole recovery.
    if (knight.chainFor > 0) request(knight.chain, (moveOf(knight, scene)?.travel.length ?? 0) + 1);
    else request('light1');
  }
  if (pressed & ACTION.heavy) request('heavy');
  if (pressed & ACTION.roll) request('roll');
  if (!(input & ACTION.roll)) knight.rollHeld = false;
  if (pressed & ACTION.block) {
    knight.mashed = knight.mashingFor > 0 ? Math.min(knight.mashed + 1, 8) : 0;
    knight.mashingFor = guard.mashing;
    knight.parryWindow = ((input & ACTION.touch ? guard.touchParryWindow : guard.parryWindow) >> knight.mashed) + 1;
  }
}

export function countDownTimers(knight: Knight): void {
  knight.jumpBuffer = countDown(knight.jumpBuffer);
  knight.coyote = countDown(knight.coyote);
  knight.requestFor = countDown(knight.requestFor);
  knight.chainFor = countDown(knight.chainFor);
  knight.parryWindow = countDown(knight.parryWindow);
  knight.mashingFor = countDown(knight.mashingFor);
  knight.regrab = countDown(knight.regrab);
}

/** On an attack's first active tick, opens the window for the press that leads on from it. */
export function openChain(knight: Knight, scene: Scene): void {
  const move = moveOf(knight, scene);
  if (!move?.next || knight.actionTick !== move.phases[0]) return;
  knight.chain = move.next;
  knight.chainFor = move.phases[1] + scene.rules.combat.chain + 1;
}

/** Starts the move that was asked for, if the knight is free to and can pay for all of it. */
export function startRequest(knight: Knight, input: InputFrame, scene: Scene): void {
  if (knight.requestFor === 0 || knight.ground === AIR || !mayStart(knight, scene)) return;
  const direction = steering(input);
  const name = knight.request === 'roll' && direction === 0 ? 'backstep' : knight.request;
  const move = scene.rules.moves[name];
  knight.requestFor = 0;
  if (knight.stamina < move.stamina) {
    scene.world.events.push({ type: 'refused' });
    return;
  }
  spendStamina(knight, move.stamina, scene);
  aim(knight, direction, scene);
  begin(knight, name);
  knight.chainFor = 0;
  knight.rollHeld = knight.request === 'roll' && (input & ACTION.roll) !== 0;
  scene.world.events.push(move.strike ? { type: 'windUp', fighter: 0, move: name } : { type: 'roll', fighter: 0 });
}

/** A roll can cut short the second half of a recovery, and never a wind-up. */
function mayStart(knight: Knight, scene: Scene): boolean {
  const move = moveOf(knight, scene);
  if (!move) return true;
  const recovering = knight.request === 'roll' && attackPhase(knight, scene) === 'recovery';
  return recovering && move.travel.length - knight.actionTick <= move.phases[2] / 2;
}

export function spendStamina(knight: Knight, cost: number, { rules }: Scene): void {
  knight.stamina = Math.max(0, knight.stamina - cost);
  knight.staminaDelay = rules.combat.staminaDelay;
}

/** Faces the way the stick points, or else the nearest enemy. */
export function aim(knight: Knight, direction: number, { world, rules }: Scene): void {
  let nearest = rules.combat.aim;
  for (const enemy of world.enemies) {
    const distance = Math.abs(enemy.x - knight.x);
    if (!isAlive(enemy) || distance >= nearest || Math.abs(enemy.y - knight.y) > knight.height) continue;
    nearest = distance;
    knight.facing = sideOf(knight, enemy);
  }
  if (direction !== 0) knight.facing = direction;
}
