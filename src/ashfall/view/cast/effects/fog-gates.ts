import { Vector3 } from 'three';
import type { Box } from '../../../../core/geometry.ts';
import { approach } from '../../../../core/maths.ts';
import { mix, smooth } from '../../../art/kit/curves.ts';
import { hash } from '../../../art/kit/noise.ts';
import type { Course } from '../../../sim/course.ts';
import { isFogged } from '../../../sim/enemy/arena.ts';
import type { World } from '../../../sim/state.ts';
import { CARD_CORNERS } from '../../stage/card-mesh.ts';
import type { Air } from './air.ts';
import type { Ink, Quads } from './paint/quads.ts';
import { SHAPE } from './paint/shapes.ts';
import { type Spray, towards } from './paint/spray.ts';
import { DUST } from './sprays/ground.ts';

const FOG: Ink = { shape: SHAPE.fog, color: [0.62, 0.76, 0.84] };
const WISP: Spray = {
  ...DUST,
  color: [0.4, 0.52, 0.6],
  life: [1.4, 2.2],
  speed: [0.6, 1.4],
  drag: 1,
  gravity: -0.1,
  swell: 0.3,
};

/** A wall seen from the side has no width, so it is a row of sheets that face the camera: here their z, far to near. */
const SHEETS = [-4, -3, -2.1, -1.3, -0.6, 0.5, 1.3];
/** Metres. A sheet's middle is outside the arena, so that a knight with his back to it can still be seen. */
const SHEET = { width: 2.3, height: 6.5, outside: 0.55 };
const OPACITY = { open: 0.42, sealed: 0.85, inFront: 0.5 };
/** Shares a tick. */
const SEALING = 1 / 30;
const BLOWING = 1 / 170;
/** Metres that the top of a gate drifts as it blows away, and from the knight within which it is drawn. */
const DRIFT = 4;
const IN_VIEW = 16;

const place = new Vector3();

/** The two walls of fog that close one arena while its boss lives. */
export class FogGates {
  /** Each from 0 to 1. */
  private sealed = 0;
  private blown = 0;
  private knightX = 0;
  private readonly arena: Box;

  constructor(
    private readonly index: number,
    private readonly course: Course,
    private readonly air: Air,
  ) {
    this.arena = course.level.arenas[index];
  }

  /** Takes the world as it is, with no fog seen to come or go. */
  reset(world: World): void {
    this.knightX = world.knight.x;
    this.sealed = Number(world.arena === this.index);
    this.blown = Number(!isFogged(this.index, world, this.course));
  }

  observe(world: World): void {
    this.knightX = world.knight.x;
    const fogged = isFogged(this.index, world, this.course);
    this.blown = approach(this.blown, Number(!fogged), BLOWING);
    if (fogged) this.sealed = approach(this.sealed, Number(world.arena === this.index), SEALING);
    const stirred = this.blown > 0 || (this.sealed > 0 && this.sealed < 1);
    if (this.blown > 0.6 || !this.air.every(stirred ? 3 : 14)) return;
    for (const side of [-1, 1]) if (this.isInView(side)) this.shed(side, world.tick);
  }

  draw(quads: Quads): void {
    if (this.blown === 1) return;
    if (this.isInView(-1)) this.drawGate(quads, -1);
    if (this.isInView(1)) this.drawGate(quads, 1);
  }

  private middleOf(side: number): number {
    return (side < 0 ? this.arena.left : this.arena.right) + side * SHEET.outside;
  }

  private isInView(side: number): boolean {
    return Math.abs(this.middleOf(side) - this.knightX) < IN_VIEW;
  }

  /** Fog spills along the ground from its foot, and from all its height as it goes. */
  private shed(side: number, tick: number): void {
    const blowing = this.blown > 0;
    const height = blowing ? hash(tick, side) * SHEET.height * 0.6 : 0.2;
    place.set(this.middleOf(side), this.arena.bottom + height, mix(-3, 1, hash(tick, side, 1)));
    const way = blowing ? side : hash(tick, side, 2) - 0.5;
    this.air.emit(WISP, place, { angle: towards(way, blowing ? 0.4 : 0), scale: blowing ? 2.2 : 1.2 });
  }

  private drawGate(quads: Quads, side: number): void {
    const { sealed, blown } = this;
    const opacity = mix(OPACITY.open, OPACITY.sealed, sealed) * smooth(1, 0.6, blown);
    const width = SHEET.width * mix(0.85, 1, sealed) * (1 + blown);
    for (const z of SHEETS) {
      quads.use(FOG, z > 0 ? opacity * OPACITY.inFront : opacity, blown, z * 0.31);
      for (const [u, v] of CARD_CORNERS) {
        const x = this.middleOf(side) + (u - 0.5) * width + side * DRIFT * blown * blown * (0.3 + v);
        quads.corner(x, this.arena.bottom + v * SHEET.height, z, u, v);
      }
    }
  }
}
