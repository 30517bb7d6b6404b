import { COMMON_ACTIONS } from '../../core/input.ts';

export const ACTION = {
  ...COMMON_ACTIONS,
  sprint: 32,
  light: 64,
  heavy: 128,
  roll: 256,
  block: 512,
  interact: 1024,
  flask: 2048,
  /** Not a button: it is held while the player is on a touch screen, whose delay earns a longer parry. */
  touch: 4096,
} as const;
