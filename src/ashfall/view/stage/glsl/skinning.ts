import { RUN_NUMBER } from '../gpu/batch.ts';

/** Each run of a crowd has a row of the texture `poses`: first how it looks, and then a matrix for each bone. */
export const LOOK_TEXELS = 4;
export const TEXELS_PER_BONE = 4;

export const SKINNING = /* glsl */ `
${RUN_NUMBER}
uniform highp sampler2D poses;
uniform mat4 staging;
attribute vec4 skinIndex, skinWeight;

vec4 poseTexel(int column) {
  return texelFetch(poses, ivec2(column, RUN_NUMBER), 0);
}

// Hit flash, dissolve, broken poise, heat.
vec4 ownEffects() {
  return poseTexel(0);
}

vec3 ownAura() {
  return poseTexel(1).rgb;
}

// Complexion, whether it is travelling, and how far it has gone to smoke.
vec3 ownManner() {
  return vec3(poseTexel(1).w, poseTexel(2).w, poseTexel(3).x);
}

// The height of the ground, the depth of the mud, and the body's size against the knight's.
vec3 ownMeasures() {
  return poseTexel(2).xyz;
}

// From the bind pose to the world.
mat4 posing() {
  mat4 blended = mat4(0.0);
  for (int i = 0; i < 4; i++) {
    if (skinWeight[i] == 0.0) continue;
    int first = ${LOOK_TEXELS} + int(skinIndex[i]) * ${TEXELS_PER_BONE};
    blended += skinWeight[i] * mat4(poseTexel(first), poseTexel(first + 1), poseTexel(first + 2), poseTexel(first + 3));
  }
  return staging * blended;
}`;
