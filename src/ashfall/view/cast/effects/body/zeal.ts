import { approach } from '../../../../../core/maths.ts';
import { auraOn } from '../../../../sim/combat/aura.ts';
import { isAlive, isEnemy, kindOf } from '../../../../sim/fighter.ts';
import type { World } from '../../../../sim/state.ts';
import type { Ink, Quads } from '../paint/quads.ts';
import { SHAPE } from '../paint/shapes.ts';
import { BELL_VIOLET } from '../sprays/humours.ts';
import type { BodyEffect, Subject } from './subject.ts';

const BELL: Ink = { shape: SHAPE.bell, color: [1.5, 0.5, 4] };

/** Metres: the mark's size, and its height above the health bar. */
const SIZE = 0.36;
const HEIGHT = 0.24;

/** The small swinging bell over an enemy that an aura strengthens. */
export class Zeal implements BodyEffect {
  private strength = 0;
  private tick = 0;
  /** Where those with an aura are in the world's list, so that a tick need not ask a whole area. */
  private bearers: number[] = [];
  private count = 0;

  constructor(private readonly subject: Subject) {}

  observe({ enemies, events, tick }: World): void {
    const { fighter, course } = this.subject;
    if (enemies.length !== this.count || events.some(({ type }) => type === 'summon'))
      this.bearers = enemies.filter((enemy) => kindOf(enemy, course).aura).map(({ id }) => id - 1);
    this.count = enemies.length;
    const bearers = this.bearers.map((i) => enemies[i]);
    const strengthened = isEnemy(fighter) && isAlive(fighter) && auraOn(fighter, bearers, course) > 0;
    this.strength = approach(this.strength, Number(strengthened), 0.125);
    this.tick = tick;
    this.subject.tint(BELL_VIOLET, this.strength * 0.16);
  }

  draw(quads: Quads, played: number): void {
    const { strength, subject } = this;
    if (strength === 0) return;
    const place = subject.overhead(played);
    quads.use(BELL, strength);
    quads.sprite(place.setY(place.y + HEIGHT), SIZE, SIZE, Math.sin((this.tick + played) * 0.08) * 0.3);
  }
}
