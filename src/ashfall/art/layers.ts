/**
 * The layers of the one surface texture. Each holds brightness (R), slope (G, B) and a stain mask (A), except `noise`,
 * which holds four clouds.
 */
export const LAYER = {
  stone: 0,
  wood: 1,
  plaster: 2,
  metal: 3,
  mail: 4,
  cloth: 5,
  dirt: 6,
  rust: 7,
  noise: 8,
} as const;

export const LAYER_COUNT = Object.keys(LAYER).length;

/** Texels along a side of a layer. */
export const LAYER_SIZE = 256;
