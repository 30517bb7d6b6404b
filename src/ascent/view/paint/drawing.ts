/**
 * The four words of a corner, laid out as the GPU reads them. `glow` is 0 for plain paint; in a glow it is the corner's
 * place as seen from the glow's middle.
 */
export const CORNER = { x: 0, y: 1, colour: 2, glow: 3 } as const;
export const WORDS = 4;

/** Coloured triangles in the order they are painted. The arrays are two readings of the same words. */
export interface Drawing {
  readonly floats: Float32Array;
  readonly integers: Int32Array;
  /** Of corners. */
  readonly count: number;
}

export const drawingOf = (integers: Int32Array): Drawing => ({
  floats: new Float32Array(integers.buffer, integers.byteOffset, integers.length),
  integers,
  count: integers.length / WORDS,
});

/** The same words, in an array that has room for at least this many. */
export function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const larger = new Int32Array(length * 2);
  larger.set(words);
  return larger;
}
