import type { Box, Point } from '../../../core/geometry.ts';
import { DT } from '../../../core/ticks.ts';
import type { Threat } from '../../level/tuning.ts';
import { type Chased, threatOf, threatProgress } from '../../sim/chase.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { distanceTo } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, light } from '../paint/colour.ts';
import { ORIGIN, smoothstep } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { GLOW, HOOP, spot } from '../paint/stamps.ts';
import { INK } from '../theme.ts';
import type { Boss } from './boss.ts';
import { BURST, Defeat } from './defeat.ts';
import { Figure } from './figure.ts';
import { WRAITH } from './palette.ts';
import { shatter } from './shatter.ts';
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

/** The picture of a chase: the boss from its entrance to its defeat, and its threats. */
export class Pursuer {
  private readonly tracker = new Tracker();
  private readonly temper: Temper;
  private readonly figure: Figure;
  private readonly menace: Menace;
  private readonly shake = { size: 0, at: 0 };
  private defeat?: Defeat;
  private roaredAt = -Infinity;
  /** How bright the latest flash may be. */
  private brightness = 0;

  constructor(
    private readonly course: Chased,
    boss: Boss,
  ) {
    this.temper = new Temper(course);
    this.figure = new Figure(course, boss);
    const sight = { left: 0, right: 0, bottom: 0, top: 0 };
    this.menace = { course, pursuit: this.tracker.latest, progress: 0, sight, feet: ORIGIN, brightness: 0 };
  }

  /** `flash` asks leave to flash on this tick, and gives how brightly. */
  observe(run: Run, now: number, flash: (tick: number) => number): void {
    const { pursuit, events } = run;
    const cut = (events & EVENT.respawn) !== 0 || this.tracker.latest.phase === 0;
    const advanced = pursuit.elapsed === this.tracker.latest.elapsed + 1;
    this.tracker.observe(pursuit, cut);
    if (cut) {
      this.roaredAt = -Infinity;
      this.shake.size = 0;
    }
    if (!run.finished) this.defeat = undefined;
    if (pursuit.phase === 0) return;
    if (events & EVENT.goal) this.defeat = new Defeat(pursuit, run.runner, now);
    const bursting = this.defeat !== undefined && now - this.defeat.at >= BURST;
    if (bursting ? this.markBurst(now) : advanced && this.markTurns(run, now)) this.brightness = flash(run.tick);
    // The shards keep the pose that it burst in.
    if (!bursting) this.temper.observe(pursuit, run.finished || now - this.roaredAt < ROAR_SECONDS, cut);
  }

  /** How far the view may be thrown, in pixels. */
  shakeAt(seconds: number): number {
    return this.shake.size * Math.max(0, 1 - (seconds - this.shake.at) / SHAKE_SECONDS) ** 2;
  }

  /** In world pixels. */
  paint(pen: Pen, sight: Box, moment: Moment): void {
    if (this.tracker.latest.phase === 0) return;
    const { figure, menace, defeat } = this;
    const { blend, seconds } = moment;
    const pursuit = this.tracker.at(blend);
    menace.pursuit = pursuit;
    this.temper.shape(figure.pose, defeat && seconds - defeat.at >= BURST ? 1 : blend);
    if (defeat) {
      defeat.paint(pen, seconds, this.brightness, (place) => this.paintFigure(pen, place));
      return;
    }
    menace.progress = threatProgress(pursuit, this.course);
    menace.sight = sight;
    menace.feet = moment.feet;
    menace.brightness = this.brightness;
    if (menace.progress >= 0) THREATS[threatOf(pursuit, this.course)](pen, menace);
    // A diver may be in view when its boss is not.
    if (menace.progress >= 0 || distanceTo(sight, pursuit) < EXTENT) this.paintBoss(pen, moment);
    figure.paintMarker(pen, pursuit, sight);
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

  private paintBoss(pen: Pen, { blend, seconds }: Moment): void {
    const { figure } = this;
    const { pursuit } = this.menace;
    const fury = this.temper.fury.at(blend);
    const gathered = Math.min(1, pursuit.elapsed / (this.course.rules.chase.wake * GATHERING));
    const roar = (seconds - this.roaredAt) / ROAR_SECONDS;
    pen.push(pursuit.x, pursuit.y);
    if (gathered < 1) paintRift(pen, gathered);
    else figure.paintAura(pen, fury);
    if (roar < 1) paintRoar(pen, roar, this.brightness);
    pen.pop();
    const start = pen.count;
    this.paintFigure(pen, pursuit);
    if (gathered < 1) shatter(pen, start, pursuit, 1 - gathered * gathered);
    figure.paintBlaze(pen.push(pursuit.x, pursuit.y), fury);
    pen.pop();
  }

  private paintFigure(pen: Pen, { x, y }: Point): void {
    this.figure.paint(pen.push(x, y), this.menace.pursuit);
    pen.pop();
  }
}

/** A darkness that the boss's shards fall into. */
function paintRift(pen: Pen, gathered: number): void {
  const depth = Math.sin(gathered * Math.PI) ** 0.5;
  spot(pen, GLOW, ORIGIN, 520 * depth, INK);
  spot(pen, HOOP, ORIGIN, 420 * (1 - gathered * gathered), fade(WRAITH, gathered));
}

function paintRoar(pen: Pen, age: number, brightness: number): void {
  spot(pen, GLOW, ORIGIN, 560, light(WRAITH, (1 - age) ** 2 * brightness));
  for (let i = 0; i < 3; i++) {
    const spread = smoothstep(-1, 1, (age - i * 0.14) / 0.72) * 2 - 1;
    if (spread > 0) spot(pen, HOOP, ORIGIN, 50 + spread * 620, fade(WRAITH, (1 - spread) * 0.8));
  }
}
