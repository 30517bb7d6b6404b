import { Vector3 } from 'three';
import type { Fighter } from '../../../sim/state.ts';
import type { Animator } from '../motion/animator.ts';
import type { Particles } from './particles.ts';
import { DUST, SPARK, STEP_DUST } from './sprays.ts';

/** A chest lower than this, in metres, is rolling or has fallen. */
const LOW_CHEST = 0.45;
/** A weapon's end this near its lowest has struck the ground. */
const BITE = 0.03;
/** Metres above the ground at which dust is born. */
const DUST_HEIGHT = 0.1;

const place = new Vector3();

/** Dust that spreads to both sides. */
export function raiseDust(particles: Particles, from: Vector3, count: number): void {
  particles.emit(DUST, from, count, 0.12);
  particles.emit(DUST, from, count, Math.PI - 0.12);
}

/** The dust and sparks of one body meeting the ground: steps, skids, tumbles, and a swing that bites the street. */
export class Scuffs {
  private biting = false;
  private fallen = false;

  constructor(
    private readonly animator: Animator,
    private readonly particles: Particles,
  ) {}

  observe({ action, actionTick, vx }: Fighter, weaponClearance: number): void {
    const { particles, animator } = this;
    const { feet, floor } = animator.footing;
    const { chest, weaponTip } = animator.puppet;
    const behind = vx > 0 ? Math.PI - 0.4 : 0.4;
    for (const { ball, landed } of feet) {
      const skids = action === 'slide' && actionTick % 6 === 0;
      if (landed || skids) particles.emit(action === 'sprint' ? DUST : STEP_DUST, this.over(ball), 1, behind);
    }

    const fallen = chest.position.y - floor.under(chest.position.x) < LOW_CHEST;
    if (fallen && !this.fallen) raiseDust(particles, this.over(chest.position), 2);
    else if (fallen && vx !== 0) particles.emit(STEP_DUST, this.over(chest.position), 1, behind);
    this.fallen = fallen;

    const tip = weaponTip.position;
    // A sweep that passes across the feet only brushes the ground.
    const ahead = Math.abs(tip.x - chest.position.x) > 1;
    const biting = animator.trailing && ahead && tip.y - floor.under(tip.x) < weaponClearance + BITE;
    if (biting && !this.biting) {
      particles.emit(DUST, this.over(tip), 3);
      particles.emit(SPARK, place, 6);
    }
    this.biting = biting;
  }

  private over({ x, z }: Vector3): Vector3 {
    return place.set(x, this.animator.footing.floor.heightAt(x) + DUST_HEIGHT, z + 0.1);
  }
}
