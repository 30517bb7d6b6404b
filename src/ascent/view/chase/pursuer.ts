import type { Box } from '../../../core/geometry.ts';
import { DT } from '../../../core/ticks.ts';
import type { Threat } from '../../level/tuning.ts';
import { type Chased, threatOf, threatProgress } from '../../sim/chase.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { distanceTo } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import type { Breakage } from '../paint/breakage.ts';
import { fade, WHITE } from '../paint/colour.ts';
import { ORIGIN } from '../paint/curves.ts';
import { Marks } from '../paint/marks.ts';
import type { Pen } from '../paint/pen.ts';
import { paintAura, paintRift, paintRoar } from './air.ts';
import type { Boss } from './boss.ts';
import { BURST, Defeat } from './defeat.ts';
import { Figure } from './figure.ts';
import { paintLooming } from './looming.ts';
import { Temper } from './temper.ts';
import { type Menace, THREATS } from './threats.ts';
import { Tracker } from './tracker.ts';

/** The share of its waking that a boss spends drawing itself together. Then it roars. */
const GATHERING = 0.55;
const ROAR_SECONDS = 0.8;
/** Pixels of camera shake. */
const SHAKE = { gathering: 2, roar: 9, burst: 12 };
const STRIKE_SHAKE: Record<Threat, number> = { flare: 2, lunge: 4, dive: 0, gust: 2, bolt: 5, beam: 4 };
const SHAKE_SECONDS = 0.55;
/** No part of any boss lies further from its core. */
const EXTENT = 700;
const ECHO = fade(WHITE, 0.25);

/** The picture of a chase: the boss from its entrance to its defeat, and its threats. */
export class Pursuer {
  /** This frame's, once it is painted. */
  readonly breakage: Breakage = { x: 0, y: 0, flown: 0, gilded: 0 };
  private readonly tracker = new Tracker();
  private readonly temper: Temper;
  private readonly figure: Figure;
  private readonly menace: Menace;
  private readonly shake = { size: 0, at: 0 };
  /** This frame's. */
  private readonly body = new Marks();
  private defeat?: Defeat;
  private roaredAt = -Infinity;
  /** How bright the latest flash may be. */
  private brightness = 0;

  constructor(
    private readonly course: Chased,
    private readonly boss: Boss,
  ) {
    this.temper = new Temper(course);
    this.figure = new Figure(course, boss);
    const sight = { left: 0, right: 0, bottom: 0, top: 0 };
    this.menace = { course, pursuit: this.tracker.latest, progress: 0, sight, feet: ORIGIN, brightness: 0 };
  }

  /** `flash` asks leave to flash on this tick, and gives how brightly. */
  observe(run: Run, now: number, flash: () => number): void {
    const { pursuit, events } = run;
    const cut = (events & EVENT.respawn) !== 0 || this.tracker.latest.phase === 0;
    const advanced = pursuit.elapsed === this.tracker.latest.elapsed + 1;
    // A strike that is wound back through has not been given leave to flash again.
    if (pursuit.elapsed < this.tracker.latest.elapsed) this.brightness = 0;
    this.tracker.observe(pursuit, cut);
    if (cut) {
      this.roaredAt = -Infinity;
      this.shake.size = 0;
    }
    if (!run.finished) this.defeat = undefined;
    if (pursuit.phase === 0) return;
    if (events & EVENT.goal) this.defeat = new Defeat(pursuit, run.runner, now, this.breakage);
    const bursting = this.defeat !== undefined && now - this.defeat.at >= BURST;
    if (bursting ? this.markBurst(now) : advanced && this.markTurns(run, now)) this.brightness = flash();
    // The shards keep the pose that it burst in.
    if (!bursting) this.temper.observe(pursuit, run.finished || now - this.roaredAt < ROAR_SECONDS, cut);
  }

  /** How far the view may be thrown, in pixels. */
  shakeAt(seconds: number): number {
    return this.shake.size * Math.max(0, 1 - (seconds - this.shake.at) / SHAKE_SECONDS) ** 2;
  }

  /** The body passes behind the terrain, and so hides nothing that can be stood on. A frame begins with this. */
  paintBehind(pen: Pen, sight: Box, { blend, seconds }: Moment): void {
    this.body.clear();
    if (this.tracker.latest.phase === 0) return;
    const { figure, menace, defeat } = this;
    const pursuit = this.tracker.at(blend);
    menace.pursuit = pursuit;
    this.temper.shape(figure.pose, defeat && seconds - defeat.at >= BURST ? 1 : blend);
    figure.follow(pursuit);
    const distance = distanceTo(sight, pursuit);
    const looming = this.boss.looms && distance > 0 && this.gathered === 1;
    const presence = defeat ? 1 - (seconds - defeat.at) / BURST : 1;
    if (looming && presence > 0) paintLooming(pen, figure, pursuit, sight, presence);
    if (defeat || distance > EXTENT) return;
    const roar = (seconds - this.roaredAt) / ROAR_SECONDS;
    pen.push(pursuit.x, pursuit.y);
    if (this.gathered < 1) paintRift(pen, this.gathered);
    paintAura(pen, figure.pose, this.temper.fury.at(blend));
    if (roar < 1) paintRoar(pen, roar, this.brightness);
    const start = pen.marks.length;
    if (!looming) figure.paintBody(pen);
    this.gather(pen.pop(), start);
    this.body.copy(pen.marks, start);
  }

  /** What catches is in front of the terrain, and so is a faint echo of the body. */
  paint(pen: Pen, sight: Box, { blend, seconds, feet }: Moment): void {
    const { figure, menace, defeat } = this;
    const { pursuit } = menace;
    if (this.tracker.latest.phase === 0) return;
    if (defeat) {
      defeat.paint(pen, seconds, this.brightness, this.paintWhole);
      return;
    }
    const echoed = pen.marks.length;
    pen.marks.copy(this.body, 0);
    pen.marks.tint(echoed, ECHO);
    menace.progress = threatProgress(pursuit, this.course);
    menace.sight = sight;
    menace.feet = feet;
    menace.brightness = this.brightness;
    if (menace.progress >= 0) THREATS[threatOf(pursuit, this.course)](pen, menace);
    const start = pen.marks.length;
    figure.paintDanger(pen.push(pursuit.x, pursuit.y), pursuit, this.temper.fury.at(blend));
    this.gather(pen.pop(), start);
    figure.paintMarker(pen, pursuit, sight);
  }

  private readonly paintWhole = (pen: Pen): void => {
    this.figure.paintBody(pen);
    this.figure.paintDanger(pen, this.menace.pursuit, 0);
  };

  /** Rises to 1 as it draws itself together. */
  private get gathered(): number {
    return Math.min(1, this.menace.pursuit.elapsed / (this.course.rules.chase.wake * GATHERING));
  }

  /** It arrives as it will leave, in shards, but flying inward. */
  private gather(pen: Pen, start: number): void {
    const { gathered } = this;
    if (gathered === 1) return;
    const { x, y } = this.menace.pursuit;
    pen.marks.breakFrom(start);
    Object.assign(this.breakage, { x, y, flown: 1 - gathered ** 2, gilded: 0 });
  }

  private jolt(size: number, now: number): void {
    if (size < this.shakeAt(now)) return;
    this.shake.size = size;
    this.shake.at = now - DT;
  }

  /** Whether this is the tick on which the beaten boss bursts. */
  private markBurst(now: number): boolean {
    if (this.shake.size === SHAKE.burst) return false;
    this.jolt(SHAKE.burst, now);
    return true;
  }

  /** Starts the roars and shakes of this tick, and tells whether there is a flash in it. */
  private markTurns({ pursuit, events }: Run, now: number): boolean {
    const { wake } = this.course.rules.chase;
    const gathered = Math.round(wake * GATHERING);
    const outOfTime = pursuit.elapsed === wake + this.course.level.chase.countdown;
    if (pursuit.elapsed < gathered) this.jolt(SHAKE.gathering, now);
    if (pursuit.elapsed === gathered || events & EVENT.chase || outOfTime) {
      this.roaredAt = now - DT;
      this.jolt(SHAKE.roar, now);
      return true;
    }
    if (threatProgress(pursuit, this.course) !== 1) return false;
    const threat = threatOf(pursuit, this.course);
    this.jolt(STRIKE_SHAKE[threat], now);
    return threat === 'bolt' || threat === 'beam';
  }
}
