import { findGround } from '../../../../core/collision/probe.ts';
import type { Knight, World } from '../../../sim/state.ts';
import { Actor, type Role } from '../actor.ts';
import type { Air } from '../effects/air.ts';
import { type Gaze, mayShow } from '../gaze.ts';
import { Routine, type Workplace } from './routine.ts';

/** Someone at his work. */
export abstract class Villager {
  readonly actor: Actor;
  /** What the animator follows in the place of a fighter. */
  protected readonly figure: Knight;
  private readonly routine: Routine;

  constructor(
    protected readonly post: Workplace,
    role: Role,
    world: World,
    lane: number,
  ) {
    const { x, y, facing } = post;
    this.figure = {
      ...world.knight,
      x,
      y,
      facing,
      action: 'idle',
      actionTick: -1,
      vx: 0,
      vy: 0,
      hitStop: 0,
      looking: 0,
    };
    this.routine = new Routine(post, world);
    findGround(role.course.terrain, this.figure);
    this.actor = new Actor(this.figure, role, { lane, idlePhase: 0 });
  }

  /** Call after every tick on which he is in sight. Outside the `gaze` he only keeps time. */
  observe(world: World, air: Air, gaze: Gaze): void {
    const { figure, actor, routine } = this;
    const thud = routine.observe(world);
    if (!mayShow(figure, gaze)) {
      actor.sleep();
      return;
    }
    figure.action = routine.action;
    figure.actionTick = routine.actionTick;
    figure.facing = routine.facing;
    actor.observe(figure, true, world.cycle);
    if (thud >= 0) this.strike(thud, air);
  }

  /** What flies at one of his clip's `thuds`. */
  protected abstract strike(thud: number, air: Air): void;
}
