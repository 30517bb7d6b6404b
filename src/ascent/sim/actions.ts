import { COMMON_ACTIONS } from '../../core/input.ts';

/** Spin and grapple do nothing in a level that does not grant them, nor item with the slot empty. */
export const ACTION = { ...COMMON_ACTIONS, dash: 32, spin: 64, grapple: 128, item: 256, restart: 512 } as const;
