import type { ComponentType } from 'preact';
import type { InputFrame } from '../core/input.ts';

/** Controls that a coach answers to. They travel in the devices' frames, but never reach a game's rules or a replay. */
export const COACH_ACTIONS = { rewind: 1 << 28, step: 1 << 29 } as const;

export const COACH_BITS = COACH_ACTIONS.rewind | COACH_ACTIONS.step;

/** What a game puts around its play, outside its rules: ghosts, demonstrations, practice. */
export interface Coach {
  /** Given what the player holds, the input for this tick. With undefined, the game has no tick. */
  steer(frame: InputFrame): InputFrame | undefined;
  /** Called after every tick that it steered. */
  observe(): void;
  /** The picture is to show the last state as it is, not the way there. */
  readonly still: boolean;
  /** Scales the speed of the ticks. */
  readonly pace?: number;
  /** Whether its controls have a use. */
  readonly practising?: boolean;
  /** Of the run that has just finished, for a link. The shell never looks inside. */
  readonly ghost?: unknown;
  /** For over the game, for the pause menu, for the end of a level, and for a game's own menu of training. */
  readonly parts: Partial<Record<'Hud' | 'Choices' | 'Verdict' | 'Aids', ComponentType>>;
}

/** Whether a control is one of a coach's, with no practice for it to work in. */
export const isIdle = (control: string, coach: Coach | undefined): boolean =>
  control in COACH_ACTIONS && !coach?.practising;
