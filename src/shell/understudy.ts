import { TickClock } from '../core/clock.ts';
import type { InputFrame } from '../core/input.ts';
import { TICKS_PER_SECOND } from '../core/ticks.ts';
import type { Campaign } from './game.ts';
import { Session } from './session.ts';
import type { Options } from './settings/options.ts';
import type { Shell } from './shell.ts';
import { type Destination, startCampaign, type Visit, visitOf } from './visit.ts';

/** In milliseconds. They are a little short of a tick and a little long by turns, as a display's are. */
const FRAMES = [0.97, 1.03].map((share) => (share * 1000) / TICKS_PER_SECOND);

/** Plays a level for a rehearsal, by the page's own ticks. It shows and saves nothing, takes no press and shakes no pad. */
export class Understudy<C extends Campaign = Campaign> {
  readonly session: Session;
  readonly visit: Visit<C>;
  private readonly clock = new TickClock();
  private readonly options: Options;
  private frames = 0;
  private held: InputFrame = 0;

  constructor({ game, content, view, devices, saves, settings }: Shell, { id, map }: Destination) {
    const campaign = startCampaign(game, content.value, { id, map }) as C;
    const quiet = { game: { ...game, vibration: () => 0 }, view: { ...view, observe() {} } };
    this.session = new Session({ ...quiet, content, devices, saves });
    this.visit = { ...visitOf(campaign, { id }, 'practice'), pilot: () => this.held };
    this.options = settings.options.value;
  }

  /** Runs the ticks of one frame, and gives the blend at which it would be drawn. */
  frame(held: InputFrame): number {
    const { clock, session, visit, options } = this;
    this.held = held;
    for (let due = clock.advance(FRAMES[this.frames++ % FRAMES.length]); due > 0; due--) session.tick(visit, options);
    return clock.blend;
  }
}
