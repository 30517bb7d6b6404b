import type { PerspectiveCamera } from 'three';
import { AIR } from '../../core/collision/body.ts';
import { approach, clamp, lerp } from '../../core/maths.ts';
import { DT, toTicks } from '../../core/ticks.ts';
import type { Course } from '../sim/course.ts';
import { entrantIn, sealedBoss } from '../sim/enemy/arena.ts';
import { isChangingPhase } from '../sim/enemy/boss.ts';
import { partsOf } from '../sim/enemy/parts.ts';
import { isAlive, isGone, moveOf } from '../sim/fighter.ts';
import type { Enemy, World } from '../sim/state.ts';

const RADIANS = Math.PI / 180;

/** Metres to either side that a window must show for the camera to lead in full. */
const ROOM_FOR_LEAD = 4;

/** Seconds: the damping of the change to and from a duel's framing, and of the point between the two duellists. */
const DUEL_DAMPING = { framing: 0.45, middle: 0.3 };
/** Metres that a duel's framing keeps between the knight and the edge of the view. */
const KNIGHTS_ROOM = 2;

/** For each metre by which a boss stands `over` this, the camera draws so much further back, and sinks less in a close-up. */
const GIANT = { over: 3, back: 0.8, higher: 0.7 };

/** It draws back by up to `most` metres, to keep `room` beside the outermost of a boss's several bodies. */
const ENSEMBLE = { room: 1.6, most: 3, damping: 0.9 };

/** Metres by which the camera closes in on a boss and sinks, in his entrance. It sets off back just before that ends. */
const CLOSE_UP = { nearer: 2.4, lower: 0.9, damping: 0.45, returnsIn: toTicks(0.5) };
/** The shares of that for his change of phase and his death, with the knight `within` so many metres. */
const IN_PLAY = { phase: 0.4, death: 0.6, within: 5 };

/** Metres. It closes in by less on a boss taller than `all`, and not at all from `none`, so that his head stays in view. */
const FITS = { all: 3, none: 4.8 };

/** In a visit, the knight and his host are `aside` of the way to the left edge, clear of the menu. */
const VISIT = { aside: 0.68, damping: 0.3 };

export const spreadOf = (fieldOfView: number): number => Math.tan((fieldOfView / 2) * RADIANS);

/** The share of the way to its target that a value goes in one tick, for a time constant in seconds. */
const closing = (damping: number): number => 1 - Math.exp(-DT / damping);

/** Follows the knight. It moves by ticks and is drawn between them, so the frame rate cannot change its path. */
export class FollowCamera {
  /**
   * The point of the play plane that is followed: ahead of the knight, at the height of his feet. As `duel` goes from
   * 0 to 1 the view widens, and moves to `middle`, which is halfway from him to a boss. `spread` is the metres
   * from there to the outermost of a boss's bodies, if it has several.
   */
  private readonly now = {
    x: 0,
    y: 0,
    lead: 0,
    duel: 0,
    middle: 0,
    knightX: 0,
    visit: 0,
    host: 0,
    closeUp: 0,
    spread: 0,
  };
  private before = { ...this.now };
  private focusX = 0;
  /** The height of the ground he last stood on, which a jump does not change. */
  private footing = 0;
  private lookedFor = 0;
  private boss: Enemy | undefined;
  /** All of its bodies. */
  private parts: Enemy[] = [];
  /** Metres by which the last boss was too tall for the usual view. It outlasts him, while the framing eases back. */
  private tallness = 0;
  /** The share of a close-up that the last boss's height leaves room for. */
  private headroom = 1;

  constructor(
    private readonly course: Course,
    world: World,
  ) {
    this.cut(world);
  }

  observe(world: World): void {
    if (world.events.some((event) => event.type === 'respawn')) {
      this.cut(world);
      return;
    }
    this.before = { ...this.now };
    this.followAcross(world);
    this.followUp(world);
    this.followDuel(world);
    this.followVisit(world);
  }

  /** Sets the camera's position, pitch and field of view. Its aspect must be set already. `lens` is the mood's. */
  place(camera: PerspectiveCamera, blend: number, lens = this.course.rules.camera.fieldOfView): void {
    const { distance: standard, height, pitch, fieldOfView: usual, bossFieldOfView } = this.course.rules.camera;
    const { left, right } = this.course.level.frame;
    const duel = this.at('duel', blend);
    const fieldOfView = lerp(lens, bossFieldOfView, duel);
    // Drawing back makes up half of a narrow lens, so that the fight keeps its room.
    const dolly = lerp(Math.sqrt(spreadOf(usual) / spreadOf(lens)), 1, duel);
    const usualDistance = standard * dolly + duel * this.tallness * GIANT.back;
    const fitting = (this.at('spread', blend) + ENSEMBLE.room) / (spreadOf(fieldOfView) * camera.aspect);
    const distance =
      usualDistance + (this.parts.length > 1 ? duel * clamp(fitting - usualDistance, 0, ENSEMBLE.most) : 0);
    const halfView = distance * spreadOf(fieldOfView) * camera.aspect;
    const margin = Math.min(halfView, (right - left) / 2);
    const framed = clamp(this.across(halfView, blend), left + margin, right - margin);
    const x = lerp(framed, this.now.host + halfView * VISIT.aside, this.at('visit', blend));
    const closeUp = this.at('closeUp', blend) * this.headroom;
    camera.position.set(
      x,
      this.at('y', blend) + height - closeUp * (CLOSE_UP.lower - this.tallness * GIANT.higher),
      distance - closeUp * CLOSE_UP.nearer,
    );
    // All that a duel's view gains is overhead, where a boss's weapon is.
    camera.rotation.set((pitch / dolly + (duel * (bossFieldOfView - usual)) / 2) * RADIANS, 0, 0);
    if (camera.fov === fieldOfView) return;
    camera.fov = fieldOfView;
    camera.updateProjectionMatrix();
  }

  private at(figure: keyof typeof this.now, blend: number): number {
    return lerp(this.before[figure], this.now[figure], blend);
  }

  private across(halfView: number, blend: number): number {
    // A narrow window has no room for the whole lead.
    const excess = this.at('lead', blend) * Math.max(0, 1 - halfView / ROOM_FOR_LEAD);
    const knightX = this.at('knightX', blend);
    const slack = Math.max(0, halfView - KNIGHTS_ROOM);
    const framed = clamp(this.at('middle', blend), knightX - slack, knightX + slack);
    const duel = lerp(framed, this.at('middle', blend), this.at('closeUp', blend));
    return lerp(this.at('x', blend) - excess, duel, this.at('duel', blend));
  }

  private cut(world: World): void {
    const { knight } = world;
    this.findBoss(world);
    this.now.lead = knight.facing * this.course.rules.camera.lookAhead;
    this.focusX = knight.x + this.now.lead;
    this.footing = knight.y;
    this.lookedFor = 0;
    Object.assign(this.now, { x: this.focusX, y: knight.y, knightX: knight.x, visit: 0, closeUp: 0 });
    Object.assign(this.now, { duel: this.boss ? 1 : 0, middle: this.middleOfDuel(world), spread: 0 });
    this.before = { ...this.now };
  }

  private findBoss(world: World): void {
    this.boss = sealedBoss(world, this.course);
    if (!this.boss) return;
    this.parts = partsOf(this.boss, world, this.course);
    const height = this.parts.reduce((tallest, part) => Math.max(tallest, part.height), 0);
    this.tallness = Math.max(0, height - GIANT.over);
    this.headroom = clamp((FITS.none - height) / (FITS.none - FITS.all), 0, 1);
  }

  /** The x furthest to one side among the boss's bodies that are still to be seen, and `x` itself. */
  private outermost(side: number, x: number): number {
    let furthest = x;
    for (const part of this.parts) if ((part.x - furthest) * side > 0 && !isGone(part, this.course)) furthest = part.x;
    return furthest;
  }

  private middleAround(x: number): number {
    return (this.outermost(-1, x) + this.outermost(1, x)) / 2;
  }

  private middleOfDuel({ knight }: World): number {
    return this.boss ? this.middleAround(knight.x) : this.now.x;
  }

  /** The gates open as he dies, but he is kept in view until he is gone. */
  private followDuel(world: World): void {
    const { now } = this;
    // A rest puts another in his place in the list.
    const boss = this.boss && world.enemies[this.boss.id - 1];
    const dying = boss && !isAlive(boss) && boss.actionTick < (moveOf(boss, this.course)?.length ?? 0);
    if (!dying || sealedBoss(world, this.course)) this.findBoss(world);
    now.duel = lerp(now.duel, this.boss ? 1 : 0, closing(DUEL_DAMPING.framing));
    const entrant = entrantIn(world, this.course);
    // He is let go of before he can strike, so that the knight is back in view by then.
    const shown = entrant && entrant.actionTick < (moveOf(entrant, this.course)?.length ?? 0) - CLOSE_UP.returnsIn;
    now.closeUp = lerp(now.closeUp, shown ? 1 : this.closeUpInPlay(world), closing(CLOSE_UP.damping));
    now.middle = lerp(
      now.middle,
      shown ? this.middleAround(entrant.x) : this.middleOfDuel(world),
      closing(DUEL_DAMPING.middle),
    );
    const spread = this.boss && !shown ? this.outermost(1, world.knight.x) - this.middleOfDuel(world) : 0;
    now.spread = lerp(now.spread, spread, closing(ENSEMBLE.damping));
    now.knightX = world.knight.x;
  }

  private closeUpInPlay({ knight }: World): number {
    const { boss } = this;
    if (!boss || Math.abs(boss.x - knight.x) > IN_PLAY.within) return 0;
    if (!isAlive(boss)) return IN_PLAY.death;
    return isChangingPhase(boss, this.course) ? IN_PLAY.phase : 0;
  }

  private followVisit({ visiting, knight }: World): void {
    if (visiting) {
      const { wayshrines, smiths } = this.course.level;
      const host = (visiting === 'smith' ? smiths : wayshrines).find(
        ({ x, y }) => Math.max(Math.abs(x - knight.x), Math.abs(y - knight.y)) <= this.course.rules.reach.interact,
      );
      this.now.host = (knight.x + (host ?? knight).x) / 2;
    }
    this.now.visit = lerp(this.now.visit, visiting ? 1 : 0, closing(VISIT.damping));
  }

  private followAcross({ knight }: World): void {
    const { lookAhead, lookAheadSpeed, deadZone, dampingAcross } = this.course.rules.camera;
    // The lead follows travel, not facing: a blow that turns the knight round must not swing the view.
    const travelling = knight.vx * knight.facing > 0 && !moveOf(knight, this.course);
    if (travelling) this.now.lead = approach(this.now.lead, knight.facing * lookAhead, lookAheadSpeed * DT);
    const point = knight.x + this.now.lead;
    this.focusX = clamp(this.focusX, point - deadZone / 2, point + deadZone / 2);
    this.now.x = lerp(this.now.x, this.focusX, closing(dampingAcross));
  }

  private followUp({ knight }: World): void {
    const { look, lookDelay, dampingUp, fallMargin } = this.course.rules.camera;
    const supported = knight.ground !== AIR || ['hang', 'climb', 'ladder'].includes(knight.action);
    if (supported || knight.y < this.footing) this.footing = knight.y;
    this.lookedFor = knight.looking === 0 ? 0 : this.lookedFor + 1;
    const glance = this.lookedFor > lookDelay ? knight.looking * look : 0;
    const y = lerp(this.now.y, this.footing + glance, closing(dampingUp));
    // Damping alone would lose a long fall off the bottom of the screen.
    this.now.y = knight.vy < 0 ? Math.min(y, Math.max(knight.y + fallMargin, this.now.y + 2 * knight.vy * DT)) : y;
  }
}
