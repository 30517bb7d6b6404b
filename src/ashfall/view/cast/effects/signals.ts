// What an enemy tells the player.
import { Vector3 } from 'three';
import { bell, smooth } from '../../../art/kit/curves.ts';
import type { Puppet } from '../rig/puppet.ts';
import type { Ink, Quads } from './quads.ts';
import { SHAPE } from './shapes.ts';

/** Every glint peaks this many ticks before its blow, so that a block pressed in answer to it is a parry. */
const GLINT_LEAD = 21;
const GLINT_TICKS = 6;

const HEAT: Ink = { shape: SHAPE.glow, color: [2.2, 0.12, 0.03] };
const GLINT: Ink = { shape: SHAPE.glint, color: [7, 0.8, 0.2], dimmest: 0.4 };
const EYES: Ink = { shape: SHAPE.glow, color: [5, 0.8, 0.1] };
const OPENING: Ink = { shape: SHAPE.glint, color: [5, 2.8, 0.6] };

/** In the frame of the head. */
const BETWEEN_EYES = new Vector3(0, 0.135, 0.15);

const place = new Vector3();

/** The weapon's end heats through a wind-up of `length` ticks, and flares once. */
export function drawWindUp(quads: Quads, { weaponTip }: Puppet, tick: number, length: number): void {
  const fromPeak = tick - (length - GLINT_LEAD);
  const flare = bell(fromPeak, fromPeak < 0 ? GLINT_TICKS / 2 : GLINT_TICKS);
  const heat = smooth(0, length * 0.6, tick) * smooth(length + 3, length, tick);
  weaponTip.drawnAt(place).z += 0.1;
  quads.use(HEAT, heat * 0.7);
  quads.sprite(place, 0.6, 0.6);
  const size = 0.4 * heat + 1.3 * flare;
  quads.use(GLINT, Math.max(flare, heat * 0.5));
  quads.sprite(place, size, size, fromPeak * 0.03);
}

/** The eyes of an enemy that has noticed the knight, which also mark it out against a dark wall. */
export function drawEyes(quads: Quads, { head }: Puppet, strength: number): void {
  place.copy(BETWEEN_EYES).applyMatrix4(head.bone.matrixWorld).z += 0.12;
  quads.use(EYES, strength);
  quads.sprite(place, 0.24, 0.11);
}

/** A mark on the chest while the next hit would be a riposte. */
export function drawOpening(quads: Quads, { chest }: Puppet, strength: number): void {
  quads.use(OPENING, strength);
  quads.sprite(chest.drawnAt(place), 0.6 * strength, 0.6 * strength);
}
