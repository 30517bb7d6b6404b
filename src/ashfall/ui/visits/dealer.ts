import { signal } from '@preact/signals';
import type { Recorder } from '../../../core/replay.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { canAfford, type Price } from '../../campaign/deals.ts';
import type { Character } from '../../level/character.ts';

/** A visit's deals, for its screens. Whatever reads `character` is drawn again when one is struck. */
export class Dealer {
  readonly rules;
  /** A command has ended the visit. */
  readonly over = signal(false);
  private readonly shown;

  constructor(
    readonly campaign: Campaign,
    private readonly recorder: Pick<Recorder, 'command'>,
  ) {
    this.rules = campaign.course.rules;
    this.shown = signal(structuredClone(campaign.sim.character));
  }

  get character(): Character {
    return this.shown.value;
  }

  price(deal: string): Price | undefined {
    return this.campaign.deals[deal].price(this.character);
  }

  affords(deal: string): boolean {
    return canAfford(this.campaign.deals[deal], this.campaign.sim);
  }

  /** A copy of the knight as some deals would leave him, whatever they cost. */
  after(...deals: string[]): Character {
    const copy = structuredClone(this.character);
    for (const deal of deals) this.campaign.deals[deal].apply(copy);
    return copy;
  }

  command(...names: string[]): void {
    for (const name of names) this.recorder.command(name);
    this.over.value = !this.campaign.sim.visiting;
    this.shown.value = structuredClone(this.campaign.sim.character);
  }
}

export interface Dealing {
  dealer: Dealer;
}
