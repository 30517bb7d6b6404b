// The one uniform block. It holds all that may change from frame to frame, so a frame sends it in a single call.

const MOST_SHEETS = 12;

/** Where each value starts, in floats. The tables follow the declaration below, as std140 lays it out. */
export const SHARED = { palette: 0, seconds: 9, sun: 10, flash: 12, viewWidth: 13, breakage: 16, firsts: 20 };
export const LOOK = { offset: 0, grain: 2, grainDrift: 3, mist: 4, mistFoot: 7, sunBleed: 8, mistDepth: 11, swell: 12 };
export const SOURCE = { start: 13, corners: 14 };

const SHARED_SIZE = SHARED.firsts + MOST_SHEETS;
const LOOK_SIZE = 16;

/** More corners than a frame has. */
const NEVER = 2 ** 24;

export const BLOCK_DECLARATION = /* glsl */ `
  struct Look {
    vec2 offset;
    float grain, grainDrift;
    vec3 mist;
    float mistFoot;
    vec3 sunBleed;
    float mistDepth, swell;
    // Where its corners or its slugs start in their table, and how many one copy of a still sheet has. A moving sheet has 0.
    float start, corners;
  };

  layout(std140) uniform Block {
    // The nine parts of a matrix, packed as the page holds them.
    vec4 paletteStart, paletteMiddle;
    float paletteEnd, seconds;
    vec2 sun;
    // Lightning, from 0 to 1.
    float flash;
    float viewWidth;
    vec4 breakage;
    // The corners of a frame are numbered through all its sheets. These are the first of each.
    vec4 firsts[${MOST_SHEETS / 4}];
    Look looks[${MOST_SHEETS}];
  };
`;

export const createBlock = (): Float32Array =>
  new Float32Array(SHARED_SIZE + MOST_SHEETS * LOOK_SIZE).fill(NEVER, SHARED.firsts, SHARED_SIZE);

/** One sheet's part of a block. */
export const lookIn = (block: Float32Array, sheet: number): Float32Array =>
  block.subarray(SHARED_SIZE + sheet * LOOK_SIZE, SHARED_SIZE + (sheet + 1) * LOOK_SIZE);
