import { toTicks } from '../../core/ticks.ts';
import type { Mixer } from '../../shell/sound/mixer.ts';
import type { Soundtrack } from '../../shell/sound/soundtrack.ts';
import type { Campaign } from '../campaign/campaign.ts';
import type { GameEvent, World } from '../sim/state.ts';
import { soundsOf } from './events.ts';
import { Fighters } from './fighters.ts';
import { elementOf } from './knight.ts';
import { Lantern } from './lantern.ts';
import { filesFor, kindsNear } from './needs.ts';
import { Stage } from './stage.ts';
import { Surroundings } from './surroundings.ts';

/** Ticks from one look at who is near to the next. */
const LOOKS_ROUND = toTicks(1);

const changesNeeds = ({ type }: GameEvent) => ['summon', 'respawn', 'travel', 'deal'].includes(type);

const listenersOn = (stage: Stage) => ({
  stage,
  followers: [new Fighters(stage), new Surroundings(stage), new Lantern(stage)],
});

type Listeners = ReturnType<typeof listenersOn>;

/** All of Ashfall's sound that has a cause in the level, heard from where the knight stands. */
export class Effects implements Soundtrack<Campaign> {
  private level?: Listeners;
  /** The replay of a death has its own, so that the level's take up where they left off. */
  private replay?: Listeners;
  /** The kinds of enemy and the weapon's element whose sounds have been asked for. */
  private company?: string;

  constructor(private readonly mixer: Mixer) {}

  show({ sim, course }: Campaign): void {
    this.level = listenersOn(new Stage(this.mixer, sim, course));
    this.replay = undefined;
    this.company = undefined;
    this.stock(this.level.stage);
  }

  observe(): void {
    if (!this.level) return;
    if (this.replay) this.stock(this.level.stage);
    this.replay = undefined;
    this.hear(this.level);
  }

  recall(world: World): void {
    if (!this.level) return;
    if (!this.replay) {
      this.replay = listenersOn(new Stage(this.mixer, world, this.level.stage.course));
      this.stock(this.replay.stage);
    }
    this.replay.stage.world = world;
    this.hear(this.replay);
  }

  private hear({ stage, followers }: Listeners): void {
    const { knight, tick, events } = stage.world;
    this.mixer.listener.x = knight.x;
    this.mixer.listener.y = knight.y;
    if (tick % LOOKS_ROUND === 0 || events.some(changesNeeds)) this.stock(stage);
    for (const event of events) for (const heard of soundsOf(event, stage)) stage.play(...heard);
    for (const follower of followers) follower.observe();
  }

  private stock({ world, course }: Stage): void {
    const kinds = kindsNear(world);
    const element = elementOf(world);
    const company = `${kinds} ${element}`;
    if (company === this.company) return;
    this.company = company;
    void this.mixer.load(filesFor(course, kinds, element));
  }
}
