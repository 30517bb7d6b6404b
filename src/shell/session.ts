import { type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Point } from '../core/geometry.ts';
import { COACH_BITS, type Coach } from './coach.ts';
import type { Campaign, Content, Game } from './game.ts';
import type { Devices } from './input/devices.ts';
import type { Saves } from './saves/saves.ts';
import type { Options } from './settings/options.ts';
import type { Sound } from './sound/soundtrack.ts';
import { Failure } from './text.ts';
import type { View } from './view.ts';
import { type Destination, startCampaign, type Visit, visitOf } from './visit.ts';

interface Parts<C extends Campaign> {
  game: Game<C>;
  content: Signal<Content<C>>;
  view: View<C['course'], C['sim']>;
  devices: Devices;
  saves: Saves<C['save']>;
}

/** What the player is doing: which level, in which slot, paused or not. */
export class Session<C extends Campaign = Campaign> {
  /** Undefined while a level loads. */
  readonly visit = signal<Visit<C> | undefined>(undefined);
  /** The share of that level which has loaded. Undefined if its view does not say. */
  readonly progress = signal<number | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly paused = signal(false);
  /** What is shown in the place of the pause menu, until play resumes. */
  readonly pausedOn = signal<ComponentType | undefined>(undefined);
  /** Since the level was shown. */
  ticks = 0;
  /** Undefined in a game that has none, and until it has been downloaded. */
  readonly coach = signal<Coach | undefined>(undefined);
  /** Undefined until it has been downloaded. */
  readonly sound = signal<Sound | undefined>(undefined);
  /** Levels load one at a time, in the order asked for. */
  private loading = Promise.resolve();
  private watchers: (() => void)[] = [];

  constructor(private readonly parts: Parts<C>) {}

  /** Whether the player has control, or would have but for a pause. */
  get playing(): boolean {
    return this.visit.value !== undefined && this.visit.value.kind !== 'backdrop';
  }

  /** Resolves when every level that has been asked for so far is shown, or has failed. */
  loaded(): Promise<void> {
    return this.loading;
  }

  /** Calls something after every tick. Returns the function that stops it. */
  watch(watcher: () => void): () => void {
    this.watchers = [...this.watchers, watcher];
    return () => {
      this.watchers = this.watchers.filter((other) => other !== watcher);
    };
  }

  /** Adds a shipped level to the content, if the page lacks it. */
  async download(id: string): Promise<void> {
    const { content } = this.parts;
    const { levels, downloads = {} } = content.value;
    if (Object.hasOwn(levels, id) || !Object.hasOwn(downloads, id)) return;
    const { level } = await downloads[id]();
    // An edit may have brought a newer one meanwhile.
    content.value = { ...content.value, levels: { [id]: level, ...content.value.levels } };
  }

  showTitle(): void {
    this.leaveFor({ id: this.parts.game.firstLevel }, 'backdrop');
  }

  /** Plays in the current slot: a chosen level, or the one where its save left off. */
  play(level?: string, challenge?: string): void {
    const { game, content, saves } = this.parts;
    this.save();
    saves.claim();
    const { data } = saves.current;
    const wanted = level ?? (data === undefined ? game.firstLevel : game.levelOf(data));
    this.open({ id: Object.hasOwn(content.value.catalogue, wanted) ? wanted : game.firstLevel, challenge }, 'saved');
  }

  /** Plays a level without touching any save, from a point of its map if one is given. */
  practise(level: string, at?: Point): void {
    this.leaveFor({ id: level, at }, 'practice');
  }

  /** Plays or watches one level without touching any save. */
  tryOut(destination: Destination<C>): void {
    this.leaveFor(destination, this.visit.value?.kind === 'practice' ? 'practice' : 'trial');
  }

  /** Goes to another level, with a save unless this is practice. */
  changeLevel(level: string): void {
    if (this.visit.value?.kind === 'practice') this.practise(level);
    else this.play(level);
  }

  /** Starts the level again with content that has been edited, from where the player is if there is still room there. */
  reload(): void {
    const { game, content } = this.parts;
    const visit = this.visit.value;
    if (!visit || !this.playing) this.showTitle();
    else {
      const at = visit.campaign.mapPosition;
      const { id, map } = visit;
      const level = map?.level ?? content.value.levels[id];
      this.leaveFor({ id, map, at: level && game.startingAt(level, content.value.rules, at) && at }, 'practice');
    }
  }

  /** For whatever takes the player away: a menu, another window, a lost pad. Nothing is left unsaved. */
  pause(): void {
    this.save();
    if (this.playing && !this.visit.value?.campaign.finished) this.paused.value = true;
  }

  pauseOn(screen: ComponentType): void {
    this.pause();
    if (this.paused.value) this.pausedOn.value = screen;
  }

  resume(): void {
    this.parts.devices.recoverSteering();
    this.parts.devices.flush();
    this.paused.value = false;
    this.pausedOn.value = undefined;
  }

  /** After a run that was watched, the level is opened afresh, so that what follows is the player's own. */
  restart(): void {
    const visit = this.visit.value;
    if (visit?.playback) this.tryOut({ ...visit, script: undefined });
    else visit?.recorder.command('restart');
    this.parts.devices.untoggle();
    this.resume();
  }

  /** Gives the player the run that they are watching, as it stands. */
  takeOver(): void {
    this.visit.value?.playback?.surrender();
    this.resume();
  }

  save(): void {
    const visit = this.visit.value;
    if (visit?.kind === 'saved') this.parts.saves.save(visit.campaign.save);
  }

  tick({ campaign, recorder, playback, pilot, kind }: Visit<C>, options: Options): void {
    const { game, view, devices } = this.parts;
    if (kind === 'backdrop') campaign.step(0);
    else if (playback?.inControl) {
      if (!playback.tick()) {
        this.pause();
        return;
      }
    } else {
      const coach = this.coach.value;
      const held = pilot ? pilot() : devices.nextFrame();
      const input = coach ? coach.steer(held) : held & ~COACH_BITS;
      if (input === undefined) {
        this.countTick();
        return;
      }
      for (let due = game.commandDue?.(campaign, options); due; due = game.commandDue?.(campaign, options))
        recorder.command(due);
      recorder.step(input);
      coach?.observe();
      const vibration = game.vibration(campaign);
      if (vibration > 0) devices.vibrate(vibration);
      if (campaign.milestone) this.save();
    }
    view.observe(campaign.sim);
    this.sound.value?.observe();
    this.countTick();
  }

  private countTick(): void {
    this.ticks++;
    const { watchers } = this;
    for (let i = 0; i < watchers.length; i++) watchers[i]();
  }

  private leaveFor(destination: Destination<C>, kind: Visit['kind']): void {
    this.save();
    this.parts.saves.release();
    this.open(destination, kind);
  }

  private open(destination: Destination<C>, kind: Visit['kind']): void {
    // At once, so that nothing of the level being left can be saved over the slot that is about to be read.
    this.visit.value = undefined;
    this.loading = this.loading.then(() => this.load(destination, kind)).catch((error) => this.fail(error));
  }

  private async load(destination: Destination<C>, kind: Visit['kind']): Promise<void> {
    const { game, content, view, devices, saves } = this.parts;
    this.visit.value = undefined;
    this.progress.value = undefined;
    await this.download(destination.id);
    const campaign = startCampaign(game, content.value, destination, kind === 'saved' ? saves.current.data : undefined);
    await view.show(campaign.course, campaign.sim, (share) => {
      this.progress.value = share;
    });
    devices.untoggle();
    this.resume();
    this.ticks = 0;
    this.visit.value = visitOf(campaign, destination, kind);
    this.paused.value = document.hidden && this.playing;
  }

  private fail(error: unknown): void {
    if (!(error instanceof Failure)) console.error(error);
    this.failure.value = error instanceof Failure ? error : new Failure('failure.download');
  }
}
