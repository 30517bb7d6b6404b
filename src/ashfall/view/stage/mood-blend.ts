import { lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import { smooth } from '../../art/kit/curves.ts';
import type { Rules } from '../../level/rules/rules.ts';
import type { World } from '../../sim/state.ts';
import type { Lighting } from './lighting.ts';
import { bakeLut } from './lut.ts';
import { blankMood, mixMoods, readMood } from './mood.ts';

type Watched = Pick<World, 'tick' | 'mood' | 'events'>;

/** How far a change of mood has come, at a share of its time. The music follows it too. */
export const moodCurve = (share: number): number => smooth(0, 1, share);

/** Carries the lighting from one of a level's moods to the next: every field on one curve, by the simulation's ticks. */
export class MoodBlend {
  private readonly from = blankMood();
  private readonly to = blankMood();
  private readonly tables = new Map<string, Uint8Array>();
  private ticks = 1;
  private elapsed = 1;
  /** The wind, summed over time. Ash that moved by the wind times the time would race whenever the wind changed. */
  private drift = 0;
  /** The share at which the lighting was last mixed. */
  private shown: number | undefined;

  constructor(
    private readonly lighting: Lighting,
    private readonly moods: Rules['moods'],
    world: Watched,
  ) {
    this.snap(world);
    this.draw(1);
  }

  /** Call after every tick. */
  observe(world: Watched): void {
    for (const event of world.events) if (event.type === 'mood') this.begin(event.mood, event.ticks);
    this.elapsed++;
    this.drift += this.wind * DT;
    if (world.events.some(({ type }) => type === 'respawn')) this.snap(world);
  }

  /** `blend` runs from 0, the tick before the last, to 1, the last. */
  draw(blend: number): void {
    const { lighting } = this;
    const share = this.share(blend);
    lighting.windDrift.value = this.drift + this.wind * (blend - 1) * DT;
    if (share === this.shown && !lighting.glaring) return;
    this.shown = share;
    mixMoods(this.from, this.to, share, lighting.mood);
    lighting.luts.share.value = share;
    lighting.moodChanged = true;
  }

  /** It starts from whatever is seen, which may be part of the way through another blend. */
  private begin(mood: string, ticks: number): void {
    mixMoods(this.from, this.to, this.share(1), this.from);
    readMood(this.moods[mood], this.to);
    this.lighting.luts.begin(this.tableOf(mood), this.share(1));
    this.ticks = Math.max(1, ticks);
    this.elapsed = 0;
    this.shown = undefined;
  }

  private snap({ mood, tick }: Watched): void {
    for (const each of [this.from, this.to]) readMood(this.moods[mood], each);
    this.drift = this.to.wind * tick * DT;
    this.lighting.luts.begin(this.tableOf(mood), 1);
    this.elapsed = this.ticks + 1;
    this.shown = undefined;
  }

  private tableOf(mood: string): Uint8Array {
    const table = this.tables.get(mood) ?? bakeLut(this.moods[mood]);
    this.tables.set(mood, table);
    return table;
  }

  /** As of the last tick. */
  private get wind(): number {
    return lerp(this.from.wind, this.to.wind, this.share(1));
  }

  private share(blend: number): number {
    return moodCurve((this.elapsed + blend - 1) / this.ticks);
  }
}
