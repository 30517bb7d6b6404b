import { Vector3 } from 'three';
import { smooth } from '../../../art/kit/curves.ts';
import type { GameEvent } from '../../../sim/state.ts';
import type { Subject } from './body/subject.ts';
import type { Ink, Quads } from './paint/quads.ts';
import { SHAPE } from './paint/shapes.ts';

interface Style extends Ink {
  /** Metres. */
  size: number;
}

const DEALT: Style = { shape: SHAPE.digit, color: [2.6, 2.3, 1.7], size: 0.44 };
const RIPOSTE: Style = { ...DEALT, color: [4, 1.5, 0.15], size: 0.6 };
const TAKEN: Style = { ...DEALT, color: [4, 0.16, 0.1] };
const LESSER: Style = { ...DEALT, color: [0.6, 0.7, 0.8], size: 0.33 };
const HEALED: Style = { ...DEALT, color: [0.5, 2.4, 0.9] };

const POOL = 12;
/** Ticks. */
const LIFE = 55;
/** Metres that a number rises, and that it stands to the side of the last one. */
const RISE = 0.55;
const STAGGER = 0.22;
/** From one digit to the next, as a share of their size. */
const ADVANCE = 0.53;

const place = new Vector3();

function styleOf(event: GameEvent, knights: boolean): Style {
  if (event.type === 'heal') return HEALED;
  if (event.type === 'block') return LESSER;
  if (knights) return TAKEN;
  return event.type === 'hit' && event.riposte ? RIPOSTE : DEALT;
}

/** What each blow, pulse and drink was worth, rising from the body. */
export class DamageNumbers {
  private readonly pool = Array.from({ length: POOL }, () => ({
    origin: new Vector3(),
    digits: '',
    style: DEALT,
    age: LIFE,
  }));
  private next = 0;
  /** The age of the newest. */
  private quietFor = LIFE;

  clear(): void {
    for (const number of this.pool) number.age = LIFE;
  }

  tick(): void {
    if (this.quietFor++ < LIFE) for (const number of this.pool) number.age++;
  }

  /** Does nothing for an event that changes nobody's health. */
  add(event: GameEvent, subject: Subject): void {
    const amount = Math.round('damage' in event ? event.damage : event.type === 'heal' ? event.amount : 0);
    if (amount === 0) return;
    const number = this.pool[this.next];
    this.next = (this.next + 1) % POOL;
    number.origin.copy(subject.overhead(1)).x += ((this.next % 3) - 1) * STAGGER;
    number.digits = String(amount);
    number.style = styleOf(event, subject.fighter.id === 0);
    number.age = 0;
    this.quietFor = 0;
  }

  draw(quads: Quads, blend: number): void {
    for (const { origin, digits, style, age } of this.pool) {
      if (age >= LIFE) continue;
      const t = (age + blend) / LIFE;
      const size = style.size * (1 + 0.6 * smooth(0.12, 0, t));
      for (let i = 0; i < digits.length; i++) {
        place.copy(origin).x += (i - (digits.length - 1) / 2) * size * ADVANCE;
        place.y += style.size * 0.7 + RISE * (1 - (1 - t) ** 3);
        quads.use(style, smooth(1, 0.7, t), 0, Number(digits[i]));
        quads.sprite(place, size, size);
      }
    }
  }
}
