import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Coach } from '../../shell/coach.ts';
import type { Text } from '../../shell/text.ts';
import type { Ghost } from '../ghosts/ghost.ts';
import type { Rival } from '../ghosts/race.ts';
import type { Aids, Lesson } from './lesson.ts';

/** Ascent's coach, as the pause menu and the tips see it. */
export interface Tutor extends Coach {
  readonly offers: { showMe(): void; practice: VNode; ghost: VNode };
  /** The last tick was its own retry, at the end of a demonstration. */
  readonly justReturned: boolean;
}

/** What each part of the coach's interface is given. */
export interface Desk {
  lesson: Lesson;
  aids: Record<keyof Aids, Signal<boolean>>;
  /** Those that can be chosen in this level. */
  rivals: Rival[];
  choose(rival: Rival): void;
}

export const RIVAL_NAMES: Record<Rival, string> = {
  friend: 'ascent.ghost.friend',
  best: 'ascent.ghost.best',
  proof: 'ascent.ghost.proof',
  none: 'ascent.ghost.none',
};

/** Words about a ghost, with a note if its run had help. */
export const qualified = (words: string, ghost: Ghost | undefined, text: Text): string =>
  ghost?.assisted ? text('ascent.ghost.assisted', { words }) : words;
