// Ascent's pieces, each placed by the left end of its top. Pixels, with y up.

import { ascent } from './maps.ts';

export const { spawn, solid } = ascent;
const { box } = ascent;

export const slab = (x, y, width) => solid(x, x + width, y - 32, y);
export const plank = (x, y, width) => box('one_way', x, x + width, y - 8, y);
export const rotten = (x, y, width) => box('crumbling', x, x + width, y - 28, y);
export const mover = (x, y, width, { dy = 0, height = 18, ...rest }) =>
  box('mover', x, x + width, y - height, y, { dy: -dy, ...rest });

// These two stand on the height given.
export const spikes = (x, y, width) => box('spikes', x, x + width, y, y + 20);
export const goal = (x, y) => box('goal', x, x + 60, y, y + 84);

/** Two floors with a gap between them, the spawn on one and the goal on the other. */
export const gapOf = (width) => [spawn(-200, 0), slab(-400, 0, 400), slab(width, 0, 400), goal(width + 300, 0)];

export const cycled = (list, i) => list[i % list.length];
