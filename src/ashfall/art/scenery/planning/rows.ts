import type { PieceKind } from '../pieces/catalogue.ts';

/** A line of scenery along the level, filled wherever the designer has left room. */
export interface Row {
  /** A kind that is named twice is twice as likely. */
  kinds: readonly PieceKind[];
  depths: readonly [back: number, front: number];
  /** Metres between neighbours: one of these, by chance. */
  gaps: readonly number[];
  /** Metres that it keeps to either side of the middle of a clearing. */
  clearance: number;
  /** The most that the ground under a piece may rise and fall. */
  unevenness: number;
}

/** Metres between two of a kind that would be noticed as a pair. */
export const KEPT_APART: Partial<Record<PieceKind, number>> = {
  chapel: 80,
  bellows: 24,
  crane: 14,
  crucible: 18,
  gate: 13,
  ballista: 18,
  armoury: 16,
  effigy: 12,
  menhir: 16,
  toadstools: 11,
  clamp: 24,
  bothy: 28,
  wreck: 32,
  grown: 17,
  woodpile: 13,
  bloat: 7,
  mired: 26,
  gibbet: 28,
  graves: 25,
  headframe: 70,
  kilns: 22,
  lantern: 9,
  ruin: 18,
  shed: 16,
  waterwheel: 60,
  well: 35,
  wheel: 14,
  angel: 11,
  ashen: 7,
  barn: 30,
  bell: 80,
  brazier: 8,
  bridge: 30,
  calvary: 32,
  colonnade: 16,
  cross: 70,
  facade: 40,
  lychgate: 45,
  milestone: 30,
  pyre: 35,
  scarecrow: 24,
  stocks: 50,
  tomb: 22,
  wagon: 17,
  washing: 12,
  windmill: 80,
};
