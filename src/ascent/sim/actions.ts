import { COMMON_ACTIONS } from '../../core/input.ts';

/** Spin, grapple and item are part of the script format, and do nothing in a level that does not grant them. */
export const ACTION = { ...COMMON_ACTIONS, dash: 32, spin: 64, grapple: 128, item: 256, restart: 512 } as const;
