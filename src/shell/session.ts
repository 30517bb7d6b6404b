import { type Signal, signal } from '@preact/signals';
import { TickClock } from '../core/clock.ts';
import type { Point } from '../core/geometry.ts';
import { Recorder } from '../core/replay.ts';
import { fitCanvas } from './canvas.ts';
import type { Campaign, Content, Game } from './game.ts';
import { Devices } from './input/devices.ts';
import type { Tier } from './quality.ts';
import { Failure } from './text.ts';
import type { View } from './view.ts';

/** One level being played, and the record of it. */
export interface Visit<C extends Campaign> {
  id: string;
  campaign: C;
  recorder: Recorder;
}

/** Runs a game in a page: devices in, ticks by the clock, pictures out. */
export class Session<C extends Campaign = Campaign> {
  readonly devices: Devices;
  readonly content: Signal<Content<C>>;
  /** Undefined while a level loads. */
  readonly visit = signal<Visit<C> | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly paused = signal(false);
  /** Changes with every tick. Whatever shows the game's state reads it, so as to be drawn again. */
  readonly ticks = signal(0);
  private readonly clock = new TickClock();
  private readonly view: View<C['course'], C['sim']>;
  /** Levels load one at a time, in the order asked for. */
  private loading = Promise.resolve();
  private lastFrame: number | undefined;
  /** A paused game draws only when its picture has been lost. */
  private stale = true;

  constructor(
    private readonly game: Game<C>,
    content: Content<C>,
    canvas: HTMLCanvasElement,
    tier: Tier,
  ) {
    this.content = signal(content);
    this.view = game.createView(canvas, tier);
    this.devices = new Devices(signal(game.bindings), game.actions, () => this.pause());
    fitCanvas(canvas, tier.renderScale, (width, height) => {
      this.view.resize(width, height);
      this.stale = true;
    });
    requestAnimationFrame(this.frame);
  }

  /** Starts a level, at a point of its map if one is given. */
  open(id: string, at?: Point): void {
    this.loading = this.loading.then(() => this.load(id, at)).catch((error) => this.fail(error));
  }

  /** Takes new content, and carries on from where the player is if there is still room there. */
  reload(content: Content<C>): void {
    const visit = this.visit.value;
    this.content.value = content;
    if (!visit) return;
    const at = visit.campaign.mapPosition;
    const level = content.levels[visit.id];
    this.open(visit.id, level && this.game.startingAt(level, content.rules, at) && at);
  }

  pause(): void {
    if (this.visit.value && !this.visit.value.campaign.finished) this.paused.value = true;
  }

  restart(): void {
    this.visit.value?.recorder.command('restart');
    this.paused.value = false;
  }

  private async load(id: string, at?: Point): Promise<void> {
    const { rules, levels } = this.content.value;
    if (!Object.hasOwn(levels, id)) throw new Failure('failure.level', { level: id });
    const level = at ? this.game.startingAt(levels[id], rules, at) : levels[id];
    if (!level) throw new Failure('failure.place', { at: `${at?.x},${at?.y}` });
    const campaign = this.game.start(level, rules);
    this.visit.value = undefined;
    await this.view.show(campaign.course, campaign.sim);
    this.lastFrame = undefined;
    this.devices.flush();
    this.paused.value = false;
    this.visit.value = { id, campaign, recorder: new Recorder(campaign) };
  }

  private fail(error: unknown): void {
    if (!(error instanceof Failure)) console.error(error);
    this.visit.value = undefined;
    this.failure.value = error instanceof Failure ? error : new Failure('failure.download');
  }

  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    this.devices.poll();
    const visit = this.visit.value;
    if (!visit) return;
    const first = this.lastFrame === undefined;
    const elapsed = now - (this.lastFrame ?? now);
    this.lastFrame = now;
    if (!this.paused.value) this.advance(visit, elapsed);
    else if (!this.stale) return;
    this.view.draw(this.clock.blend);
    this.stale = false;
    if (first) performance.mark('playable');
  };

  private advance({ campaign, recorder }: Visit<C>, milliseconds: number): void {
    for (let due = this.clock.advance(milliseconds); due > 0; due--) {
      recorder.step(this.devices.nextFrame());
      this.view.observe(campaign.sim);
      this.ticks.value++;
    }
  }
}
