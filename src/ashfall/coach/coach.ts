import { effect, signal } from '@preact/signals';
import { type ComponentType, h } from 'preact';
import type { InputFrame } from '../../core/input.ts';
import { toTicks } from '../../core/ticks.ts';
import { COACH_BITS, type Coach } from '../../shell/coach.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Visit } from '../../shell/visit.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { ACTION } from '../sim/actions.ts';
import { isAlive } from '../sim/fighter.ts';
import type { World } from '../sim/state.ts';
import type { Desk, Replay } from './desk.ts';
import { CoachHud } from './hud.tsx';
import { Memory, relive } from './memory.ts';
import { CoachAids, CoachChoices } from './menus.tsx';

/** The speed of a replay, and of its last ticks, which hold the killing blow's wind-up. */
const PACE = { early: 0.7, late: 0.3, lateFrom: toTicks(1.1) };

const SKIPS = ACTION.interact | ACTION.jump | ACTION.light | ACTION.roll;
/** Ticks before a replay can be skipped. One button starts and ends it, and a mashed one would strobe the whole screen. */
const LEAST_SHOWN = toTicks(0.35);

/** Replays of deaths, and the gym's aids. */
class AshfallCoach implements Coach {
  readonly parts = { Hud: this.part(CoachHud), Choices: this.part(CoachChoices), Aids: this.part(CoachAids) };
  private readonly replay = signal<Replay | undefined>(undefined);
  private readonly hitboxes = signal(false);
  private memory = new Memory();
  private held: InputFrame = 0;
  /** What ended a replay and has not been let go of since. The knight is not to act on it. */
  private spent: InputFrame = 0;

  constructor(private readonly shell: Shell) {
    effect(() => {
      shell.session.visit.value;
      this.memory = new Memory();
      this.replay.value = undefined;
      this.hitboxes.value = false;
    });
    effect(() => shell.view.showHitboxes?.(this.hitboxes.value || this.replay.value !== undefined));
  }

  get still(): boolean {
    return this.replay.value?.left === 0;
  }

  get pace(): number {
    const left = this.replay.value?.left;
    if (!left) return 1;
    return left > PACE.lateFrom ? PACE.early : PACE.late;
  }

  private get visit(): Visit<Campaign> {
    return this.shell.session.visit.value as Visit<Campaign>;
  }

  steer(frame: InputFrame): InputFrame | undefined {
    const pressed = frame & ~this.held;
    const replay = this.replay.value;
    const { sim, state } = this.visit.campaign;
    this.held = frame;
    this.spent &= frame;
    if (!replay) {
      if (pressed & ACTION.interact && !isAlive(sim.knight)) this.watch();
      return this.replay.value ? undefined : frame & ~COACH_BITS & ~this.spent;
    }
    this.spent |= pressed & SKIPS;
    replay.shown++;
    // What has since been asked for in a menu waits for the game's next tick.
    if (state.restartAsked || state.untold.length > replay.untold) this.leave();
    else if (pressed & SKIPS) this.skip();
    if (this.replay.value) this.playOn(replay);
    return undefined;
  }

  observe(): void {
    this.memory.note(this.visit.campaign.sim);
  }

  /** It stops on the killing blow, and waits. */
  private playOn(replay: Replay): void {
    const world = replay.ticks.next().value;
    if (!world) return;
    replay.left = replay.death.tick - world.tick;
    this.shell.view.observe(world);
    this.shell.session.sound.value?.recall(world);
  }

  private watch(): void {
    const { death } = this.memory;
    if (!death) return;
    // A visit's menu would take the presses that end the replay.
    if (this.visit.campaign.sim.visiting) this.visit.recorder.command('leave');
    const [{ from }] = death.stretches;
    const { course, state } = this.visit.campaign;
    const left = death.tick - from.tick;
    this.replay.value = { death, ticks: relive(death, course), left, shown: 0, untold: state.untold.length };
    this.cutTo(from);
  }

  private skip(): void {
    if ((this.replay.value?.shown ?? 0) > LEAST_SHOWN) this.leave();
  }

  private leave(): void {
    this.replay.value = undefined;
    this.cutTo(this.visit.campaign.sim);
  }

  /** A view takes a respawn as a jump in time and place. */
  private cutTo(world: World): void {
    this.shell.view.observe({ ...world, events: [{ type: 'respawn' }] });
  }

  private part(Part: ComponentType<Desk>): ComponentType {
    return () => {
      const { visit, memory, replay, hitboxes } = this;
      return visit
        ? h(Part, { visit, memory, replay, hitboxes, watch: () => this.watch(), leave: () => this.skip() })
        : null;
    };
  }
}

export const createCoach = (shell: Shell): Coach => new AshfallCoach(shell);
