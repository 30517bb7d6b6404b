// What the HUD tells of things that have happened, which the world's state no longer shows.

import { signal } from '@preact/signals';
import { toTicks } from '../../../core/ticks.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { bossName } from '../../level/rules/enemy.ts';
import { fighterOf, isBoss } from '../../sim/fighter.ts';
import type { GameEvent } from '../../sim/state.ts';
import { isFlagged } from '../../sim/world/flags.ts';

export type Tiding = Extract<GameEvent, { type: 'pickup' | 'recover' | 'shortcut' | 'secret' }>;

/** How long a card stays, and how long when another waits behind it. */
const CARD = { alone: toTicks(6), hurried: toTicks(2) };
const GAIN_SHOWN_FOR = toTicks(2.5);
/** How long a name stays, and how long before the same district is named again. */
const NAME = { shownFor: toTicks(3.5), rests: toTicks(45) };
/** Ticks after a boss's death at which his fall is proclaimed, from and to. */
const VICTORY = [toTicks(4), toTicks(8)];
const COUNTED_IN = toTicks(0.5);

const isTiding = (event: GameEvent): event is Tiding =>
  event.type === 'pickup' || event.type === 'recover' || event.type === 'shortcut' || event.type === 'secret';

export class Chronicle {
  /** The Embers shown, which count up to those carried, and what has lately been added to them. */
  readonly counted;
  readonly gain = signal(0);
  readonly tiding = signal<Tiding | undefined>(undefined);
  /** The rest under way is the first at its Wayshrine. */
  readonly kindling = signal(false);
  /** The Embers that the last death left behind, and those that it destroyed. */
  readonly toll = signal({ left: 0, lost: 0 });
  /** The district being named. As a level begins, `opening` puts the area's name over it. */
  readonly place = signal<{ district: string; opening: boolean } | undefined>({ district: '', opening: true });
  /** The name of the boss whose fall is being proclaimed. */
  readonly vanquished = signal<string | undefined>(undefined);
  private readonly namedAt = new Map<string, number>();
  private placedAt = 0;
  private fall: { kind: string; tick: number } | undefined;
  private readonly waiting: Tiding[] = [];
  private readonly last;
  /** The Embers of a bloodstain in another area. */
  private afar: number;
  private gainedAt = 0;
  private toldAt = 0;

  constructor(readonly campaign: Campaign) {
    const { tick, embers, bloodstain } = campaign.sim;
    this.counted = signal(embers);
    this.afar = bloodstain || campaign.practice ? 0 : (campaign.save.bloodstain?.embers ?? 0);
    this.last = { tick, embers, stained: bloodstain?.embers ?? 0, lit: this.countLit() };
  }

  /** Call after every tick. */
  note(): void {
    const { last } = this;
    const { tick, events, bloodstain, knight, arena } = this.campaign.sim;
    // The world stands still through the replay of a death.
    if (tick === last.tick) return;
    last.tick = tick;
    for (const event of events) this.hear(event);
    last.stained = bloodstain?.embers ?? 0;
    // There is only one, and a restart can leave it without a death.
    if (bloodstain) this.afar = 0;
    if (knight.action !== 'rest') this.kindling.value = false;
    this.countEmbers();
    this.turnCard();
    if (tick - this.placedAt >= NAME.shownFor || arena >= 0) this.place.value = undefined;
    const since = tick - (this.fall?.tick ?? tick);
    this.vanquished.value = since >= VICTORY[0] && since < VICTORY[1] ? this.fall?.kind : undefined;
  }

  private hear(event: GameEvent): void {
    const { last } = this;
    if (isTiding(event)) this.waiting.push(event);
    else if (event.type === 'district') this.name(event.name);
    else if (event.type === 'death' && event.fighter > 0) this.mourn(event.fighter);
    else if (event.type === 'death') {
      this.toll.value = { left: this.campaign.sim.bloodstain?.embers ?? 0, lost: last.stained || this.afar };
      this.afar = 0;
      this.waiting.length = 0;
      this.tiding.value = undefined;
    } else if (event.type === 'rest' || event.type === 'respawn') {
      const lit = this.countLit();
      this.kindling.value = lit > last.lit;
      last.lit = lit;
      this.fall = undefined;
    }
  }

  private name(district: string): void {
    const { tick } = this.campaign.sim;
    if (tick - (this.namedAt.get(district) ?? -NAME.rests) < NAME.rests) return;
    this.namedAt.set(district, tick);
    this.placedAt = tick;
    this.place.value = { district, opening: tick < NAME.shownFor };
  }

  private mourn(id: number): void {
    const { sim, course } = this.campaign;
    const slain = fighterOf(sim, id);
    if (isBoss(slain, course)) this.fall = { kind: bossName(slain.kind, course.rules), tick: sim.tick };
  }

  private countLit(): number {
    const { sim, course } = this.campaign;
    return course.level.wayshrines.filter((shrine) => isFlagged(sim, shrine)).length;
  }

  private countEmbers(): void {
    const { last, counted, gain } = this;
    const { embers, tick } = this.campaign.sim;
    if (embers > last.embers) {
      gain.value += embers - last.embers;
      this.gainedAt = tick;
    } else if (embers < last.embers || tick - this.gainedAt > GAIN_SHOWN_FOR) gain.value = 0;
    last.embers = embers;
    const ticksLeft = Math.max(1, this.gainedAt + COUNTED_IN - tick);
    counted.value = Math.min(embers, counted.value + Math.ceil(Math.max(0, embers - counted.value) / ticksLeft));
  }

  private turnCard(): void {
    const { tiding, waiting } = this;
    const { tick } = this.campaign.sim;
    if (tiding.value && tick - this.toldAt < (waiting.length > 0 ? CARD.hurried : CARD.alone)) return;
    tiding.value = waiting.shift();
    this.toldAt = tick;
  }
}
