import { Vector3 } from 'three';
import { approach } from '../../../../core/maths.ts';
import type { Fighter } from '../../../sim/state.ts';
import type { Ink, Quads } from './quads.ts';
import { SHAPE } from './shapes.ts';

/** In metres. On a phone it is about 50 by 4 pixels. */
const WIDTH = 0.8;
const HEIGHT = 0.06;
const BORDER = 0.018;

/** Ticks for which fresh damage stays lit, the share of the bar that it then loses a tick, and the fade's speed. */
const HOLD = 36;
const DRAIN = 0.014;
const FADE = 0.08;

const FRAME: Ink = { shape: SHAPE.bar, color: [0.004, 0.004, 0.004] };
const DAMAGE: Ink = { shape: SHAPE.bar, color: [1.5, 1, 0.42] };
const HEALTH: Ink = { shape: SHAPE.bar, color: [0.5, 0.025, 0.018] };

const middle = new Vector3();

/** Shows over a hurt enemy. What a blow took stays lit for a moment, then drains. */
export class HealthBar {
  /** Shares of the whole. */
  private health = 1;
  private trailing = 1;
  private opacity = 0;
  private holdFor = 0;

  reset({ hp, maxHp }: Fighter): void {
    this.health = hp / maxHp;
    this.trailing = this.health;
    this.opacity = 0;
  }

  observe({ hp, maxHp }: Fighter): void {
    if (hp / maxHp < this.health) {
      this.holdFor = HOLD;
      this.opacity = 1;
    }
    this.health = hp / maxHp;
    if (this.holdFor > 0) this.holdFor--;
    else this.trailing = approach(this.trailing, this.health, DRAIN);
    this.opacity = approach(this.opacity, this.health < 1 && this.trailing > 0 ? 1 : 0, FADE);
  }

  draw(quads: Quads, centre: Vector3): void {
    if (this.opacity === 0) return;
    quads.use(FRAME, this.opacity * 0.9);
    quads.sprite(centre, WIDTH + BORDER * 2, HEIGHT + BORDER * 2);
    this.fill(quads, centre, DAMAGE, this.trailing);
    this.fill(quads, centre, HEALTH, this.health);
  }

  private fill(quads: Quads, centre: Vector3, ink: Ink, share: number): void {
    quads.use(ink, this.opacity);
    quads.sprite(middle.copy(centre).setX(centre.x - (WIDTH * (1 - share)) / 2), WIDTH * share, HEIGHT);
  }
}
