import { RUN_NUMBER } from '../gpu/batch.ts';

/** That one pass can draw. Each takes 4 of the 256 uniform vectors that every vertex shader is sure to have. */
export const MOST_PROPS = 48;

/** A batch of scenery draws what stands still, and then a run for each prop. */
export const PLACING = /* glsl */ `
${RUN_NUMBER}
uniform int firstProp;
uniform mat4 placings[${MOST_PROPS}];

// From a vertex's position to the world.
mat4 placing() {
  if (RUN_NUMBER < firstProp) return mat4(1.0);
  return placings[RUN_NUMBER - firstProp];
}
`;
