// What no map can teach, said at the moment that a player first has a use for it.

import { toTicks } from '../../core/ticks.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { EVENT } from '../sim/state.ts';

const SHOWN_FOR = toTicks(5);

/** Deaths since the last new checkpoint at which help is offered. */
const DEATHS = { showMe: 8, assists: 20 };

/** Chooses the tips of one visit to a level. None is given twice. */
export class Tips {
  /** The key of the line to show now. */
  current?: string;
  private shownAt = 0;
  private readonly given = new Set<string>();
  private readonly knowsStars: boolean;
  private checkpoint: number;
  private deathsBefore = 0;

  constructor(private readonly campaign: Campaign) {
    this.knowsStars = Object.values(campaign.before.records).some(({ collected }) => collected);
    this.checkpoint = campaign.sim.checkpoint;
  }

  /** Called after every tick. While a lesson holds time still, that is the same tick again. */
  observe(): void {
    const { tick, checkpoint, deaths, clock, finished } = this.campaign.sim;
    if (checkpoint !== this.checkpoint) this.deathsBefore = deaths;
    this.checkpoint = checkpoint;
    if (finished || clock === 0 || Math.abs(tick - this.shownAt) >= SHOWN_FOR) this.current = undefined;
    const tip = this.due();
    if (!tip || this.given.has(tip)) return;
    this.given.add(tip);
    this.current = tip;
    this.shownAt = tick;
  }

  private due(): string | undefined {
    const { sim, id, order } = this.campaign;
    if (sim.events & EVENT.collect && !this.knowsStars) return 'ascent.tip.star';
    if (!(sim.events & EVENT.respawn)) return undefined;
    // From the spawn, a tap of the key seems to do all that holding it would.
    if (sim.restartHeldFor > 0) return sim.checkpoint >= 0 ? 'ascent.tip.restart' : undefined;
    const deaths = sim.deaths - this.deathsBefore;
    if (!order.includes(id) || deaths < DEATHS.showMe) return undefined;
    return deaths < DEATHS.assists ? 'ascent.tip.showMe' : 'ascent.tip.assists';
  }
}
