import { Vector3 } from 'three';
import { approach } from '../../../../../core/maths.ts';
import { isEnemy } from '../../../../sim/fighter.ts';
import type { Ink, Quads } from '../paint/quads.ts';
import { SHAPE } from '../paint/shapes.ts';
import type { BodyEffect, Subject } from './subject.ts';

const MARK: Ink = { shape: SHAPE.glint, color: [5, 2.4, 0.4] };

const place = new Vector3();

/** The gold glow of a body whose next wound is a riposte, and the mark on an enemy's chest that invites it. */
export class Opening implements BodyEffect {
  private strength = 0;

  constructor(private readonly subject: Subject) {}

  observe(): void {
    const { fighter, actor } = this.subject;
    this.strength = approach(this.strength, Number(fighter.open), 0.2);
    actor.skin.poise = this.strength * (0.85 + 0.15 * Math.sin(fighter.actionTick * 0.25));
  }

  draw(quads: Quads): void {
    const { fighter, actor, puppet, size } = this.subject;
    const glow = actor.skin.poise;
    if (glow === 0 || !isEnemy(fighter)) return;
    quads.use(MARK, glow);
    quads.sprite(puppet.chest.drawnAt(place), 0.7 * glow * size, 0.7 * glow * size);
  }
}
