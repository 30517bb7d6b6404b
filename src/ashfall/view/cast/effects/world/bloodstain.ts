import { Vector3 } from 'three';
import { groundBelow } from '../../../../../core/collision/probe.ts';
import type { Point } from '../../../../../core/geometry.ts';
import { DT } from '../../../../../core/ticks.ts';
import { mix, smooth } from '../../../../art/kit/curves.ts';
import { hash } from '../../../../art/kit/noise.ts';
import type { Course } from '../../../../sim/course.ts';
import { isAlive } from '../../../../sim/fighter.ts';
import type { World } from '../../../../sim/state.ts';
import { type Air, NEARER } from '../air.ts';
import type { Ink, Quads } from '../paint/quads.ts';
import { SHAPE } from '../paint/shapes.ts';
import type { Spray } from '../paint/spray.ts';
import { EMBER, FIRE, TITHE } from '../sprays/fire.ts';
import { ENEMY_SHOCK } from '../sprays/ground.ts';
import { type Feature, inSight } from './feature.ts';
import { drawSpiral, type Spiral } from './motes.ts';

const POOL: Ink = { shape: SHAPE.pool, color: [1.6, 0.05, 0.02] };
const DRAWN_EMBER: Ink = { shape: SHAPE.glow, color: [8, 0.5, 0.08] };
const PILLAR: Ink = { shape: SHAPE.column, color: [5, 0.35, 0.06] };
/** Metres. */
const SIZE = { pool: 1.9, width: 1.5, height: 5.5 };
const EMBERS: Spiral = {
  shape: SHAPE.glow,
  color: [9, 1.5, 0.15],
  count: 60,
  size: 0.1,
  height: 4.6,
  radius: [0.5, 0.22],
  turns: 1.6,
  seconds: 3.6,
};

/** Embers are drawn along the road from so many metres to each side, so that it is known before it is in the picture. */
const DRAUGHT = { count: 36, reach: 10, seconds: 6, height: [0.4, 2.2], size: 0.12 };

const LEAVING: Spray = {
  ...EMBER,
  color: TITHE.color,
  size: [0.16, 0.06],
  speed: [0.6, 2.6],
  spread: 0.9,
  gravity: -3,
};
const RUSHING: Spray = { ...TITHE, life: [0.4, 0.8], spread: Math.PI, scatter: 0.25, delay: 0.15 };
const RIPPLE: Spray = { ...ENEMY_SHOCK, color: [5, 1, 0.1], size: [1, 3] };

/** Ticks into his death between which the Embers leave him, and gather over the stain. */
const DYING = { from: 12, to: 100 };
const RUSHING_MOTES = 56;
/** Metres to each side at which the ground's slope is taken. */
const SPAN = 0.25;

const place = new Vector3();

function drawDraught(quads: Quads, { x, y }: Point, time: number, opacity: number): void {
  const { count, reach, seconds, height, size } = DRAUGHT;
  for (let i = 0; i < count; i++) {
    const t = (time / seconds + i / count) % 1;
    const side = i % 2 ? 1 : -1;
    const up = mix(height[0], height[1], hash(i)) + Math.sin(t * 14 + i) * 0.15;
    quads.use(DRAWN_EMBER, opacity * smooth(0, 0.1, t) * smooth(1, 0.9, t));
    quads.sprite(place.set(x + side * reach * (1 - t * t), y + up, -NEARER), size * (1.5 + t * 2), size);
  }
}

/** A pool under a column of the Embers that the knight left when he died. */
export class Bloodstain implements Feature {
  constructor(
    private readonly course: Course,
    private readonly air: Air,
  ) {}

  observe({ events, knight, bloodstain }: World): void {
    for (const event of events) if (event.type === 'recover') this.rushBack(event);
    if (!bloodstain || isAlive(knight) || knight.actionTick > DYING.to) return;
    const heart = knight.height * (0.2 + 0.5 * smooth(DYING.to, 0, knight.actionTick));
    this.air.emit(LEAVING, place.set(knight.x, knight.y + heart, NEARER));
  }

  draw(quads: Quads, world: World, blend: number): void {
    const { bloodstain, knight } = world;
    if (!bloodstain || !inSight(bloodstain, world)) return;
    const { x, y } = bloodstain;
    const grown = isAlive(knight) ? 1 : smooth(DYING.from, DYING.to, knight.actionTick + blend);
    const [left, right] = [this.heightAt(x - SPAN, y), this.heightAt(x + SPAN, y)];
    const ground = (left + right) / 2;
    quads.use(POOL, 1);
    quads.flat(place.set(x, ground + 0.05, 0), SIZE.pool * grown, Math.atan2(right - left, 2 * SPAN));
    quads.use(PILLAR, grown);
    quads.sprite(place.set(x, ground + (SIZE.height * grown) / 2, -NEARER), SIZE.width, SIZE.height * grown);
    const time = (world.tick + blend) * DT;
    drawSpiral(quads, EMBERS, place.set(x, ground, 0), time, grown);
    drawDraught(quads, bloodstain, time, grown);
  }

  private heightAt(x: number, y: number): number {
    return groundBelow(this.course.terrain, x, y + SPAN, SPAN * 4) ?? y;
  }

  private rushBack({ x, y }: Point): void {
    const { air } = this;
    for (let i = 0; i < RUSHING_MOTES; i++)
      air.emit(RUSHING, place.set(x, y + (i / RUSHING_MOTES) * EMBERS.height * 0.8, 0));
    air.emit(RIPPLE, place.set(x, y + 0.1, 0));
    if (air.mayFlash()) air.shine(FIRE, place.setY(y + 1), 5);
  }
}
