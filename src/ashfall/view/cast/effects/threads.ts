// Threads of song join the bodies of one boss. They keep nothing of their own, so a replay may cut to any tick.
import { Vector3 } from 'three';
import { mix, saturate, smooth, TAU } from '../../../art/kit/curves.ts';
import type { Course } from '../../../sim/course.ts';
import { wholeOf } from '../../../sim/enemy/parts.ts';
import { attackPhase, isAlive, isEnemy, kindOf, moveOf } from '../../../sim/fighter.ts';
import type { Enemy, World } from '../../../sim/state.ts';
import { CARD_CORNERS } from '../../stage/card-mesh.ts';
import { NEARER } from './air.ts';
import type { Presence } from './body/presence.ts';
import type { Subject } from './body/subject.ts';
import type { Ink, Quads } from './paint/quads.ts';
import { SHAPE } from './paint/shapes.ts';
import { SONG } from './sprays/song.ts';
import type { Feature } from './world/feature.ts';

const THREAD: Ink = { shape: SHAPE.thread, color: SONG };
const BEAD: Ink = { shape: SHAPE.glow, color: [3, 5, 8] };

const PIECES = 24;
/** Each strand is a standing wave of so many loops. */
const STRANDS = [2, 3, 5];
/** Metres: a strand's quad across, a bead's, and how far a strand swings at rest and while one end sings out. */
const WIDTH = 0.14;
const BEAD_SIZE = 0.5;
const SWING = { resting: 0.07, singing: 0.2 };
/** Metres by which a thread arches over the fight, and more for each that it spans. */
const ARCH = { base: 0.35, forEachMetre: 0.11 };
/** Radians a tick for each loop of a strand. */
const PITCH = 0.035;
/** Ticks in which a snapped thread whips back to the one who is left, and the metres that its loose end flails. */
const SNAP = { lasts: 45, flails: 1.1 };

const from = new Vector3();
const to = new Vector3();
const place = new Vector3();

export class Threads implements Feature {
  /** The thread being drawn. `left` is the share of it that remains, from `from`. */
  private readonly thread = { left: 1, swing: 0, time: 0 };

  /** `presences` are those in play, in the order of their fighters. */
  constructor(
    private readonly course: Course,
    private readonly presences: readonly Presence[],
  ) {}

  draw(quads: Quads, { tick }: World, blend: number): void {
    this.thread.time = tick + blend;
    for (const { subject: near } of this.presences) {
      const whole = isAlive(near.fighter) && this.wholeOf(near);
      if (!whole) continue;
      for (const { subject: far } of this.presences)
        if ((far.fighter.id > near.fighter.id || !isAlive(far.fighter)) && this.wholeOf(far) === whole)
          this.join(quads, near, far, blend);
    }
  }

  private wholeOf({ fighter }: Subject) {
    return isEnemy(fighter) && wholeOf(fighter, this.course);
  }

  /** `near` lives. The thread frays as either is struck. */
  private join(quads: Quads, near: Subject, far: Subject, blend: number): void {
    const { thread, course } = this;
    const [one, other] = [near.fighter, far.fighter];
    if (!isEnemy(one) || !isEnemy(other)) return;
    const snapped = isAlive(other) ? 0 : (other.actionTick + blend) / SNAP.lasts;
    if (snapped >= 1) return;
    near.puppet.head.drawnAt(from).z -= NEARER;
    far.puppet.head.drawnAt(to).z -= NEARER;
    const singing = attackPhase(one, course) === 'active' || attackPhase(other, course) === 'active';
    const frayed = saturate(Math.max(one.taken, other.taken) / kindOf(one, course).hp);
    thread.left = (1 - snapped) ** 2;
    thread.swing = singing || snapped > 0 ? SWING.singing : SWING.resting;
    for (const loops of STRANDS) {
      quads.use(
        THREAD,
        snapped > 0 ? 2 * (1 - snapped) : 1.6 / loops,
        snapped > 0 ? 0 : frayed,
        loops / 7 + one.id / 3,
      );
      this.strand(quads, loops);
    }
    if (snapped > 0) this.bead(quads, thread.left, 1 - snapped);
    else {
      this.handOver(quads, one, blend, 0);
      this.handOver(quads, other, blend, 1);
    }
  }

  /** The song runs along the thread to whoever is next to attack, who is at its `end`: 0 or 1. */
  private handOver(quads: Quads, singer: Enemy, blend: number, end: number): void {
    const move = attackPhase(singer, this.course) === 'windUp' && moveOf(singer, this.course);
    if (!move) return;
    const arrived = smooth(0, move.phases[0] / 2, singer.actionTick + blend);
    this.bead(quads, mix(1 - end, end, arrived), Math.sin(arrived * Math.PI));
  }

  private bead(quads: Quads, along: number, opacity: number): void {
    quads.use(BEAD, opacity);
    quads.sprite(this.placeAt(along, STRANDS[0]), BEAD_SIZE, BEAD_SIZE);
  }

  private strand(quads: Quads, loops: number): void {
    for (let piece = 0; piece < PIECES; piece++) {
      for (const [u, v] of CARD_CORNERS) {
        const along = ((piece + u) / PIECES) * this.thread.left;
        const { x, y, z } = this.placeAt(along, loops);
        quads.corner(x, y + (v - 0.5) * WIDTH, z, along, v);
      }
    }
  }

  private placeAt(along: number, loops: number): Vector3 {
    const { left, swing, time } = this.thread;
    const arch = (ARCH.base + Math.abs(to.x - from.x) * ARCH.forEachMetre) * Math.sin(along * Math.PI);
    const wave = swing * Math.sin(along * Math.PI * loops) * Math.sin(time * PITCH * loops + loops);
    const flail = SNAP.flails * (1 - left) * along * Math.sin((along / left) * TAU - time * 0.4 + loops);
    place.lerpVectors(from, to, along).y += arch + wave + flail;
    return place;
  }
}
