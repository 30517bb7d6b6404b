/** What is done to all the marks of a frame that are broken. It suits any drawing, and so every boss alike. */
export interface Breakage {
  /** The point that the shards spin away from. */
  x: number;
  y: number;
  /** At 0 they lie together, and at 1 they have shrunk to nothing. */
  flown: number;
  /** How far they have turned to gold, from 0 to 1. */
  gilded: number;
}
