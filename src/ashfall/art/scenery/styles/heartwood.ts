// Mother Thistle's glade. It is open, so that the dead tree is seen whole.
import { vec } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { deadTree } from '../areas/thornwood/dead-tree.ts';
import { farBriar, thistle } from '../areas/thornwood/glade.ts';
import { SUNKEN_STONE, THISTLE_LEAF } from '../areas/thornwood/materials.ts';
import { ranks } from '../distance/ranks.ts';
import { spaced } from '../parts/joinery.ts';
import { grass } from './litter.ts';
import type { Domain, Litter, Style, Wanted } from './style.ts';
import { FALLEN_LEAVES, SURFACE_ROOTS, TRODDEN, WOOD } from './wood.ts';

/** The far half of a ring: its depth at the arena's ends and at its middle, and the metres from arch to arch. */
const RING = { ends: -5, middle: -13.5, pitch: 4.6 };

const THISTLEDOM: Litter = {
  density: 0.9,
  strew(builder, { foot, headroom }) {
    const height = Math.min(builder.random.range(0.5, 1), headroom * 0.8);
    const grows = Math.abs(foot.z) > TRODDEN * 1.6 && noise(foot.x * 0.4, foot.z * 0.5, 23) > 0.45;
    if (grows && height > 0.3) thistle(builder, foot, height);
  },
};

const ring = ({ level, holds }: Domain): Wanted[] =>
  level.arenas
    .filter(({ left, right, bottom, top }) => holds((left + right) / 2, (bottom + top) / 2))
    .flatMap(({ left, right }) =>
      spaced(left - 1, right + 1, RING.pitch).map((x, seed): Wanted => {
        const aside = (2 * x - left - right) / (right - left + 2);
        const z = RING.ends + (RING.middle - RING.ends) * Math.sqrt(Math.max(0, 1 - aside * aside));
        return { kind: 'briarArch', seed, place: vec(x, 0, z) };
      }),
    );

export const HEARTWOOD: Style = {
  ...WOOD,
  rows: [
    { kinds: ['thicket', 'thicket', 'snag'], depths: [-19, -16], gaps: [0.3, 1], clearance: 0, unevenness: 3 },
    { kinds: ['briarArch', 'snag', 'menhir'], depths: [-7.5, -6], gaps: [2, 4], clearance: 11, unevenness: 1.4 },
    { kinds: ['thistles', 'thistles', 'thicket'], depths: [-10.5, -7], gaps: [1, 2, 3], clearance: 0, unevenness: 1 },
    { kinds: ['thistles'], depths: [-4.4, -3.4], gaps: [2.5, 4, 6], clearance: 4, unevenness: 0.8 },
    { kinds: ['thistles', 'thicket'], depths: [2.8, 3.2], gaps: [1.5, 3], clearance: 1, unevenness: 0.6 },
  ],
  paving: { stone: SUNKEN_STONE, cover: -0.1, breadth: 0.34 },
  litter: [THISTLEDOM, grass(7, THISTLE_LEAF), FALLEN_LEAVES, SURFACE_ROOTS],
  furnish: ring,
  backdrop: ranks({ z: -27, pitch: 3, share: 1, model: farBriar }),
  landmark: deadTree,
};
