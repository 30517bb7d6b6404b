// Nothing attacks from off screen without a cue: an arrow at the edge points at it.
import { type Camera, Vector3 } from 'three';
import { clamp } from '../../../../core/maths.ts';
import { smooth } from '../../../art/kit/curves.ts';
import type { Course } from '../../../sim/course.ts';
import { moveOf } from '../../../sim/fighter.ts';
import type { Enemy, Fighter, Missile, World } from '../../../sim/state.ts';
import { MISSILE_LOOKS } from './missile-looks.ts';
import type { Ink, Quads } from './paint/quads.ts';
import { SHAPE } from './paint/shapes.ts';
import { drawGlint, drawPeril, tells } from './tell.ts';

const ARROW: Ink = { shape: SHAPE.arrow, color: [4, 0.1, 0.03] };

/** From the middle of the screen, where its edges are 1: what counts as in view. */
const SEEN = 0.95;
/** Where arrows stand. They keep clear of a phone's notch, of the HUD above, and of the touch controls below. */
const RIM = { across: 0.86, up: 0.6, down: -0.55, downAtSides: 0.4 };
/** Metres: an arrow's size, and how far behind it the threat is pictured. */
const SIZE = 0.7;
const BEHIND = 0.65;

const threat = new Vector3();
const middle = new Vector3();
const place = new Vector3();

const isAttacking = ({ state }: Enemy): boolean => state === 'attack';

/** Draws an arrow if a body is out of view, and then leaves `place` just behind it. */
function pointAt(quads: Quads, { x, y, height }: Fighter | Missile, camera: Camera, opacity: number): boolean {
  place.copy(threat.set(x, y + height / 2, 0)).project(camera);
  if (Math.abs(place.x) < SEEN && Math.abs(place.y) < SEEN) return false;
  // It stays at the depth of the screen's middle, so that it is the same size wherever the threat is.
  const { z } = middle.set(camera.position.x, camera.position.y, 0).project(camera);
  const lowest = Math.abs(place.x) < SEEN ? RIM.down : RIM.downAtSides;
  place.set(clamp(place.x, -RIM.across, RIM.across), clamp(place.y, lowest, RIM.up), z).unproject(camera);
  const away = threat.sub(place).setZ(0).normalize();
  quads.use(ARROW, opacity);
  quads.sprite(place, SIZE, SIZE, Math.atan2(away.y, away.x));
  place.addScaledVector(away, -BEHIND);
  return true;
}

/** Behind each arrow is the tell that the player would have seen, or the missile that is coming. */
export function drawOffScreen(quads: Quads, world: World, course: Course, camera: Camera, blend: number): void {
  for (const enemy of world.enemies.filter(isAttacking)) {
    const move = moveOf(enemy, course);
    const tick = enemy.actionTick - 1 + blend;
    if (!move || !tells(move, tick) || !pointAt(quads, enemy, camera, smooth(-2, 4, tick))) continue;
    drawGlint(quads, place, move, tick, 0.8);
    drawPeril(quads, place.setY(place.y + BEHIND), move, tick);
  }
  for (const missile of world.missiles) {
    const coming = (world.knight.x - missile.x) * missile.vx > 0;
    if (!coming || !pointAt(quads, missile, camera, 1)) continue;
    MISSILE_LOOKS[missile.kind.look].draw(quads, place, missile, world.tick - missile.id + blend);
  }
}
