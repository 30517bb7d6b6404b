import { Vector3 } from 'three';
import { approach } from '../../../../../core/maths.ts';
import { smooth } from '../../../../art/kit/curves.ts';
import { harmOf } from '../../../../level/rules/moves.ts';
import type { Move } from '../../../../level/rules/movesets.ts';
import { isAlive, isEnemy } from '../../../../sim/fighter.ts';
import type { Joint } from '../../rig/joint.ts';
import type { Ink, Quads, Rgb } from '../paint/quads.ts';
import { SHAPE } from '../paint/shapes.ts';
import { drawGlint, drawPeril, heatAt, tells } from '../tell.ts';
import type { BodyEffect, Subject } from './subject.ts';

const BURNING: Rgb = [5, 0.8, 0.1];
/** On the outline of a body whose blow cannot be blocked. */
const WRATH: Rgb = [0.9, 0.015, 0.01];
const SHIVER: Ink = { shape: SHAPE.shiver, color: [1.9, 1.5, 1] };

/** In the frame of a man's head. */
const BETWEEN_EYES = [0, 0.135, 0.15];
/** Metres above the health bar. */
const PERIL_HEIGHT = 0.65;
/** Metres above the ground. */
const BURIED_TELL = 0.6;
/** Metres across a man's rattle, and the arcs that leave it in a tick. */
const RATTLE = 3.6;
const SHIVER_RATE = 0.14;

const place = new Vector3();

/** What an enemy means to do: eyes that burn once it has noticed the knight, and the tells of its wind-ups. */
export class Intent implements BodyEffect {
  private hunting = 0;
  private teller: Joint;
  private readonly eyes: Ink;

  constructor(private readonly subject: Subject) {
    this.teller = subject.puppet.weaponTip;
    this.eyes = { shape: SHAPE.glow, color: subject.actor.role.creature.gaze ?? BURNING };
  }

  observe(): void {
    const { fighter, actor, puppet, move } = this.subject;
    const hunts = isEnemy(fighter) && isAlive(fighter) && fighter.state !== 'idle';
    this.hunting = approach(this.hunting, Number(hunts), 0.08);
    if (!move?.attack) return;
    this.teller = puppet.playing(actor.animator.take.clip.tell ?? 'weaponTip');
    if (harmOf(move)?.guard === 'none') this.subject.tint(WRATH, heatAt(move, fighter.actionTick));
  }

  draw(quads: Quads, played: number): void {
    const { subject } = this;
    const { move, fighter } = subject;
    const tick = fighter.actionTick - 1 + played;
    if (this.hunting > 0) this.drawEyes(quads);
    if (!move || !tells(move, tick)) return;
    if (subject.actor.animator.take.clip.rattle) this.drawRattle(quads, move, tick);
    this.teller.drawnAt(place).z += 0.1;
    // Nothing hides a mark, so one on a buried hand would hang under the road.
    if (move.burrows) place.y = Math.max(place.y, fighter.y + BURIED_TELL);
    drawGlint(quads, place, move, tick, Math.max(1, subject.size));
    const over = subject.overhead(played);
    drawPeril(quads, over.setY(over.y + PERIL_HEIGHT), move, tick);
  }

  /** They also mark it out against a dark wall. */
  private drawEyes(quads: Quads): void {
    const { actor, puppet, size } = this.subject;
    place.fromArray(actor.role.creature.eyes ?? BETWEEN_EYES).applyMatrix4(puppet.head.drawn).z += 0.12 * size;
    quads.use(this.eyes, this.hunting);
    quads.sprite(place, 0.24 * size, 0.11 * size);
  }

  private drawRattle(quads: Quads, { phases }: Move, tick: number): void {
    const { puppet, size } = this.subject;
    quads.use(SHIVER, smooth(-1, 4, tick) * smooth(phases[0] + 1, phases[0] - 2, tick), tick * SHIVER_RATE);
    quads.sprite(puppet.chest.drawnAt(place), RATTLE * size, RATTLE * size, Math.sin(tick * 1.9) * 0.07);
  }
}
