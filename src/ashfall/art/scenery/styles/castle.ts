// The Bastion has no land: `keep/` makes its walls and all that stands behind them, and these styles add the fixtures.
import { catwalk, IRONWORK, ledge } from '../areas/bastion/ironwork.ts';
import { RIMED_STONE } from '../areas/bastion/materials.ts';
import { KEEP } from './keep.ts';
import type { Style } from './style.ts';

export const RAMPARTS: Style = {
  ...KEEP,
  rows: [],
  puddles: false,
  staging: ledge,
  fixtures: IRONWORK,
  backdrop: () => {},
};

export const HOISTS: Style = { ...RAMPARTS, staging: catwalk };

export const COURT: Style = { ...RAMPARTS, walling: { ...KEEP.walling, stone: RIMED_STONE } };
