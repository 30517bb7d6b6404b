import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { TIERS, type TierName } from '../quality.ts';
import type { Settings } from '../settings/settings.ts';
import { Resolution } from './resolution.ts';
import { tierFor } from './trial.ts';

/** Milliseconds of a page's first frames. They share the processor with downloads and the rehearsal, which fewer pixels would not help. */
const SETTLING = 3000;

/** Which tier is drawn, and how sharply: by the page's address, else by the player's choice, else by measurement. */
export class Graphics {
  readonly tier: ReadonlySignal<TierName>;
  readonly scale = signal(1);
  /** Undefined while the scale is fixed. */
  private resolution: Resolution | undefined;
  private paced = 0;

  /** `guess` serves until there has been a measurement. */
  constructor(
    private readonly settings: Settings,
    readonly fixed: TierName | undefined,
    guess: TierName,
  ) {
    const { options } = settings;
    this.tier = computed(() => {
      const { quality, measuredQuality } = options.value;
      return fixed ?? [quality, measuredQuality].find((name) => name !== 'auto') ?? guess;
    });
    const dynamic = computed(() => !fixed && options.value.dynamicResolution === 'on');
    effect(() => {
      const tier = TIERS[this.tier.value];
      this.resolution = dynamic.value ? new Resolution(tier) : undefined;
      this.scale.value = tier.renderScale;
    });
  }

  /** Picks a tier, if the choice is left to it and none has been picked. `time` gives a frame's cost in milliseconds. */
  measure(time: () => number): void {
    const { quality, measuredQuality } = this.settings.options.value;
    if (!this.fixed && quality === 'auto' && measuredQuality === 'auto')
      this.settings.change({ measuredQuality: tierFor(this.tier.value, time()) });
  }

  /** Call before drawing, with the milliseconds since the last frame. */
  pace(length: number, mayChange: () => boolean): void {
    this.paced += length;
    if (!this.resolution || this.paced <= SETTLING) return;
    const { scale } = this.resolution;
    this.resolution.note(length, mayChange);
    if (this.resolution.scale !== scale) this.scale.value = this.resolution.scale;
  }
}
