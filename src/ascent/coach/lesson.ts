import { type ReadonlySignal, signal } from '@preact/signals';
import type { Box } from '../../core/geometry.ts';
import type { InputFrame } from '../../core/input.ts';
import { COACH_BITS } from '../../shell/coach.ts';
import type { Visit } from '../../shell/visit.ts';
import type { Campaign } from '../campaign/campaign.ts';
import type { Proof } from '../ghosts/proofs.ts';
import type { Race } from '../ghosts/race.ts';
import type { Level } from '../level/level.ts';
import { ACTION } from '../sim/actions.ts';
import { createCourse } from '../sim/course.ts';
import type { Moment } from '../view/moment.ts';
import type { Pen } from '../view/paint/pen.ts';
import type { Annotation, Scene } from '../view/scene.ts';
import { Demonstration } from './demonstration.ts';
import { Hitboxes } from './hitboxes.ts';
import { Practice } from './practice.ts';

/** What the player has turned on. It lasts from level to level. */
export interface Aids {
  practice: ReadonlySignal<boolean>;
  hitboxes: ReadonlySignal<boolean>;
}

/** The coach's work in one visit: it decides what each tick is spent on, and adds to the picture. */
export class Lesson implements Annotation {
  readonly demonstration = signal<Demonstration | undefined>(undefined);
  practice?: Practice;
  /** The last tick moved nothing, or moved it backwards. */
  still = false;
  private readonly hitboxes: Hitboxes;
  /** A demonstration has ended, and the runner is yet to be put at its checkpoint. */
  private returning = false;
  /** The tick in which it last was. */
  private returnedAt?: number;
  /** The run is one that was being watched, and the player has yet to have a tick of it. */
  private borrowed: boolean;

  /** `untoggle` stops a run that is toggled on, wherever the runner is to wait for the player. */
  constructor(
    readonly visit: Visit<Campaign>,
    readonly race: Race,
    private readonly scene: Scene,
    private readonly aids: Aids,
    private readonly untoggle: () => void,
  ) {
    this.hitboxes = new Hitboxes(visit.campaign.course, visit.campaign.sim);
    this.borrowed = visit.playback !== undefined;
    scene.annotation = this;
  }

  /** The run stands at the retry that ended a demonstration, for which the player pressed no key. */
  get justReturned(): boolean {
    return this.visit.campaign.sim.tick === this.returnedAt;
  }

  steer(frame: InputFrame): InputFrame | undefined {
    const demonstration = this.demonstration.value;
    if (demonstration) {
      this.advance(demonstration);
      return undefined;
    }
    if (this.borrowed) this.setApart();
    this.borrowed = false;
    const input = this.returning ? this.retry() : this.practise(frame);
    this.still = input === undefined;
    return input;
  }

  /** Called after every tick that it steered. */
  observe(): void {
    const { sim, course } = this.visit.campaign;
    if (sim.restartHeldFor === course.rules.retry.holdToRestart) this.untoggle();
    this.race.observe();
  }

  /** Plays a run of a level from the player's checkpoint. False if it does not reach the goal. */
  demonstrate(proof: Proof, level: Level): boolean {
    const { course, sim } = this.visit.campaign;
    const { checkpoint } = sim;
    const place = course.level.checkpoints[checkpoint] ?? course.level.spawn;
    const demonstration = Demonstration.from(proof, createCourse(level, course.rules), { checkpoint, place });
    if (demonstration) this.scene.recall(demonstration.run, true);
    this.demonstration.value = demonstration;
    return demonstration !== undefined;
  }

  handBack(): void {
    if (!this.demonstration.peek()) return;
    this.demonstration.value = undefined;
    this.scene.recall(this.visit.campaign.sim, true);
    this.returning = true;
    this.practice?.reset();
    this.untoggle();
  }

  paintUnder(pen: Pen, moment: Moment): void {
    if (!this.demonstration.value) this.race.apparition?.paint(pen, moment);
  }

  paintOver(pen: Pen, sight: Box, moment: Moment): void {
    const { practice, hitboxes } = this.aids;
    if (practice.value && hitboxes.value && !this.demonstration.value) this.hitboxes.paint(pen, sight, moment);
  }

  private advance(demonstration: Demonstration): void {
    demonstration.tick();
    this.still = !demonstration.begun;
    if (demonstration.begun) this.scene.observe(demonstration.run);
    if (demonstration.over) this.handBack();
  }

  /** An ordinary press of the restart key, so that a replay of the visit still plays true. */
  private retry(): InputFrame {
    const { held, tick } = this.visit.campaign.sim;
    if (held & ACTION.restart) return 0;
    this.returning = false;
    this.returnedAt = tick + 1;
    return ACTION.restart;
  }

  private practise(frame: InputFrame): InputFrame | undefined {
    const { campaign } = this.visit;
    if (!this.aids.practice.value) {
      this.practice = undefined;
      return frame & ~COACH_BITS;
    }
    this.practice ??= new Practice(campaign.sim, (cut) => this.rewound(cut));
    // A restart from the menu takes a tick, which must not wait for a step.
    if (campaign.state.restartAsked) this.practice.reset();
    const input = this.practice.steer(frame);
    if (this.practice.pace === 'rewinding') this.untoggle();
    this.setApart();
    return input;
  }

  /** Keeps the time of the run that is under way with the assisted ones. */
  private setApart(): void {
    const { campaign, recorder } = this.visit;
    const underWay = campaign.sim.clock > 0 && !campaign.sim.finished;
    if (underWay && !campaign.assisted) recorder.command('practice');
  }

  private rewound(cut: boolean): void {
    this.visit.rewound = true;
    this.scene.recall(this.visit.campaign.sim, cut);
    this.race.observe();
  }
}
