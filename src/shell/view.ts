import type { Tier } from './quality.ts';
import type { ThemeName } from './settings/options.ts';

/** Told the share of a level that has loaded, from 0 to 1, by a view that is slow to show one. */
export type OnProgress = (share: number) => void;

/** Gives a function to pass each of some steps through, which reports as they end. */
export function countingTo(steps: number, onProgress?: OnProgress): <T>(step: Promise<T>) => Promise<T> {
  let done = 0;
  onProgress?.(0);
  return (step) => step.finally(() => onProgress?.(++done / steps));
}

/**
 * Draws a game. A view only reads the state, and its only clock is the ticks it has observed, so a given script always
 * gives the same pictures.
 */
export interface View<Setting, State> {
  /** Builds the scenery for a level and drops the last one's. Resolves when a whole frame can be drawn. */
  show(setting: Setting, state: State, onProgress?: OnProgress): Promise<void>;
  /** Called after every tick. The state is changed in place, so the view copies what it needs to keep. */
  observe(state: State): void;
  /** `blend` runs from 0, the tick before the last one observed, to 1, the last. */
  draw(blend: number): void;
  /** The drawing buffer's size in pixels. Called before the first frame. */
  resize(width: number, height: number): void;
  /** Draws at another tier from the next frame on. Its render scale is the shell's to apply, through `resize`. */
  retier?(tier: Tier): void;
  /** Lays what can hit and be hit over the picture, in a game that has such a thing. It is off at first. */
  showHitboxes?(shown: boolean): void;
}

/** What the player asks of the picture. It can change at any time. */
export interface Comfort {
  /** From 0 (none) to 1 (all), as is `flashes`. */
  readonly shake: number;
  readonly flashes: number;
  readonly damageNumbers: boolean;
  /** Whether the last attempt at a boss is seen beside the next. */
  readonly phantom: boolean;
  /** The player's colours, in a game that offers a choice. */
  readonly theme: ThemeName;
  /** Brightness and the colour-vision palette: a 3 by 3 matrix in columns, applied last to every colour. Changed in place. */
  readonly colour: ArrayLike<number>;
}
