import { Color } from 'three';
import { hash } from '../../art/kit/noise.ts';
import { strikesOn } from '../../level/storm.ts';
import type { Lighting } from './lighting.ts';

const GLARE = new Color(0xc8c4ff);
/** How much of the glare each of the mood's lights gains at the height of a strike. */
const GAINS = { sunColor: 5, rimColor: 7, skyLight: 0.5, fogWarm: 0.42, fogCool: 0.06, moteLight: 1.2 } as const;
const LIT = Object.keys(GAINS) as (keyof typeof GAINS)[];

/** Ticks after a strike at which its channel is struck again. */
const RESTRIKE = 11;
const RESTRIKE_STRENGTH = 0.7;
/** The shares that are left after a tick: of the glare, and of the bolt, which lingers. */
const DECAY = { glare: 0.87, bolt: 0.93 };
const FAINTEST = 0.01;

/** The ration of flashes, which the fight draws on too. */
interface Ration {
  mayFlash(): boolean;
}

/** A bolt in the sky, and its glare on everything else. With flashes off there is only the bolt, thin and dim. */
export class Lightning {
  private glare = 0;
  private bolt = 0;
  private struckAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly lighting: Lighting,
    private readonly comfort: { readonly flashes: number },
  ) {}

  /** Call after every tick. */
  observe(tick: number, perMinute: number, ration: Ration | undefined): void {
    this.glare *= DECAY.glare;
    this.bolt *= DECAY.bolt;
    if (strikesOn(tick, perMinute)) {
      this.struckAt = tick;
      this.bolt = 1;
      if (ration?.mayFlash()) this.glare = 1;
    } else if (tick === this.struckAt + RESTRIKE && ration?.mayFlash()) this.glare = RESTRIKE_STRENGTH;
  }

  /** Call once the mood is drawn, since it adds to the mood's lights. */
  draw(): void {
    const { lighting } = this;
    const { mood, bolt } = lighting;
    const glare = this.glare * this.comfort.flashes;
    bolt.set(this.bolt < FAINTEST ? 0 : this.bolt * 0.25 + glare, hash(Math.max(0, this.struckAt)));
    lighting.glaring = glare >= FAINTEST;
    if (!lighting.glaring) return;
    lighting.moodChanged = true;
    for (const name of LIT) {
      const light = mood[name];
      const gain = glare * GAINS[name];
      light.setRGB(light.r + GLARE.r * gain, light.g + GLARE.g * gain, light.b + GLARE.b * gain);
    }
  }
}
