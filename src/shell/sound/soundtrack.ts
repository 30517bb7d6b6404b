import type { ComponentType } from 'preact';
import type { Mixer, Repertoire } from './mixer.ts';

/** Turns a game's state and events into sound. Like a view, it only reads. */
export interface Soundtrack<C> {
  /**
   * A level has been put on the screen: to be played, or behind the title. Every voice has just been cut off.
   * `partway` says that it begins somewhere other than its spawn.
   */
  show(campaign: C, playing: boolean, partway: boolean): void;
  /** Called after every tick of a level that is played. */
  observe(campaign: C): void;
  /** Called in its place after every tick of the past that a coach plays again, with that tick's `sim`. */
  recall?(sim: unknown): void;
}

/** A game's sound, which is downloaded once a level is on the screen. */
export interface GameSound<C> extends Repertoire {
  /** The address of each file that the catalogues name. */
  addressOf(file: string): string;
  createSoundtracks(mixer: Mixer): Soundtrack<C>[];
}

/** Each is the bank `menu.NAME` in both games. */
export type Chime = 'move' | 'choose' | 'back' | 'refuse';

/** A page's sound, as the rest of the shell sees it. */
export interface Sound {
  observe(): void;
  recall(sim: unknown): void;
  chime(name: Chime): void;
  Captions: ComponentType;
}
