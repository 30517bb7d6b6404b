// What an enemy tells the player. Each is a function of the time into its action, so it cannot fall out of step.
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
const OPENING: Ink = { shape: SHAPE.glint, color: [5, 2.8, 0.6] };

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

/** A mark on the chest while the next hit would be a riposte. */
export function drawOpening(quads: Quads, { chest }: Puppet, strength: number): void {
  quads.use(OPENING, strength);
  quads.sprite(chest.drawnAt(place), 0.6 * strength, 0.6 * strength);
}
