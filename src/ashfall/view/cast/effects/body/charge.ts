import { Vector3 } from 'three';
import { NEARER } from '../air.ts';
import type { Ink, Quads } from '../paint/quads.ts';
import { SHAPE } from '../paint/shapes.ts';
import { BREAK_RING, STRIKE } from '../sprays/blows.ts';
import { EMBER_BURST, FIRE, GATHERING_EMBER } from '../sprays/fire.ts';
import type { BodyEffect, Subject } from './subject.ts';

const HEAT: Ink = { shape: SHAPE.glow, color: [7, 1.5, 0.15] };
const CLOSING: Ink = { shape: SHAPE.ring, color: [5, 1.3, 0.15] };

/** Metres across the ring that closes on the blade, at the start. */
const RING = 2.2;

const hilt = new Vector3();
const point = new Vector3();
const place = new Vector3();

/** Embers gather into the knight's weapon, and heat climbs it. A ring closes on it at the instant that it is full. */
export class Charge implements BodyEffect {
  /** The move that a full charge lets go. */
  private leadsTo: string | undefined;

  constructor(private readonly subject: Subject) {}

  observe(): void {
    const { fighter, move, air, puppet } = this.subject;
    const full = fighter.action === this.leadsTo;
    this.leadsTo = move?.attack ? undefined : move?.leadsTo;
    if (!full && !this.leadsTo) return;
    place.lerpVectors(puppet.weapon.position, puppet.weaponTip.position, 0.6).z += NEARER / 2;
    if (full) this.showFull();
    if (!move || !this.leadsTo) return;
    const share = fighter.actionTick / move.length;
    if (share < 0.7) air.emit(GATHERING_EMBER, place);
    air.shine(FIRE, place, share * 3);
    air.jolt(share * 0.008);
    this.subject.tint(FIRE, share * 0.5);
  }

  draw(quads: Quads, played: number): void {
    const { fighter, move, puppet } = this.subject;
    if (!move || !this.leadsTo) return;
    const share = Math.max(0, fighter.actionTick - 1 + played) / move.length;
    for (const { grip, tip } of puppet.weapons) {
      grip.drawnAt(hilt);
      tip.drawnAt(point).sub(hilt);
      place.copy(hilt).addScaledVector(point, share / 2).z += NEARER / 2;
      quads.use(HEAT, 0.3 + share * 0.7);
      quads.sprite(place, Math.hypot(point.x, point.y) * share * 1.5 + 0.2, 0.24, Math.atan2(point.y, point.x));
    }
    quads.use(CLOSING, Math.min(1, share * 2));
    quads.sprite(place.copy(hilt).addScaledVector(point, 0.6), RING * (1.05 - share), RING * (1.05 - share));
  }

  private showFull(): void {
    const { air } = this.subject;
    air.emit(BREAK_RING, place, { scale: 0.7 });
    air.emit(EMBER_BURST, place, { count: 22, scale: 0.8 });
    if (!air.mayFlash()) return;
    air.emit(STRIKE, place, { scale: 1.5 });
    air.shine(FIRE, place, 9);
  }
}
