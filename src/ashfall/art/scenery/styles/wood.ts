// Thornwood: giants with their crowns out of sight, and an old road sinking under fern and thorn.

import type { MeshBuilder } from '../../kit/builder.ts';
import { bell, spline, vec } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { tube } from '../../kit/tubes.ts';
import { BANKS, briars } from '../areas/thornwood/banks.ts';
import { farGiant } from '../areas/thornwood/giants.ts';
import { fern, toadstool } from '../areas/thornwood/growth.ts';
import { heap } from '../areas/thornwood/leafage.ts';
import { CAPS, CROWNS, DEAD_LEAVES, LOAM, ROOT, SEDGE, SUNKEN_STONE } from '../areas/thornwood/materials.ts';
import { RIGGING } from '../areas/thornwood/rigging.ts';
import { treeWalk } from '../areas/thornwood/walkways.ts';
import { treeline } from '../distance/horizon.ts';
import { ranks } from '../distance/ranks.ts';
import { leafCard } from '../parts/foliage.ts';
import { grass, pebbles } from './litter.ts';
import type { Litter, Style } from './style.ts';

/** Metres to either side of the plane of play that are trodden clear. */
export const TRODDEN = 1.3;

const FERNS: Litter = {
  density: 1.3,
  strew(builder, { foot, headroom }) {
    const height = Math.min(builder.random.range(0.35, 0.75), headroom);
    const grows = noise(foot.x * 0.5, foot.z * 0.6, 15) > 0.36 + bell(foot.z, TRODDEN * 1.3) * 0.8;
    if (grows && height > 0.25) fern(builder, foot, height);
  },
};

export const FALLEN_LEAVES: Litter = {
  density: 1.6,
  strew(builder, { foot }) {
    const reach = vec(builder.random.jitter(0.4), 0.03, -0.4);
    if (foot.z > -4)
      leafCard(builder, DEAD_LEAVES, { cutout: 'spray', root: vec(0, 0.03).add(foot), reach, width: 0.45 });
  },
};

const MUSHROOMS: Litter = {
  density: 0.1,
  strew(builder, { foot, headroom }) {
    const { random } = builder;
    if (Math.abs(foot.z) < TRODDEN || headroom < 0.25) return;
    const skin = random.pick(CAPS);
    for (const height of [0.26, 0.18, 0.12]) toadstool(builder, random.offset(0.16).setY(0).add(foot), height, skin);
  },
};

/** They cross the way too, but lie so low that no foot seems to trip. */
export const SURFACE_ROOTS: Litter = {
  density: 0.09,
  strew(builder, { foot }) {
    const { random } = builder;
    const knots = [-0.07, 0.01, -0.02, 0.02, -0.07].map((y, i) => vec(random.jitter(0.18), y, (i - 2) * 0.3).add(foot));
    tube(builder, spline(knots), ROOT, { radius: [0.07, 0.03], segments: 8, sides: 4 });
  },
};

function farOak(builder: MeshBuilder): void {
  const { random } = builder;
  farGiant(builder, random.range(11, 17));
  heap(builder, vec(random.jitter(2), 0.5, 1), CROWNS[2], { radius: random.range(1.2, 2.2), sprays: 12 });
}

export const WOOD: Style = {
  rows: [
    {
      kinds: ['clamp', 'bothy', 'wreck', 'grown'],
      depths: [-6, -4.8],
      gaps: [1, 7, 12],
      clearance: 1.5,
      unevenness: 0.7,
    },
    { kinds: ['oak'], depths: [-6.2, -4.6], gaps: [3.5, 5, 7], clearance: 3.2, unevenness: 1.4 },
    { kinds: ['oak', 'alder', 'alder'], depths: [-11.5, -9], gaps: [2, 3.5, 5], clearance: 2.2, unevenness: 2 },
    { kinds: ['oak', 'oak', 'alder'], depths: [-19, -14], gaps: [1.5, 3, 4], clearance: 0, unevenness: 3 },
    {
      kinds: ['thicket', 'thicket', 'snag', 'menhir'],
      depths: [-8.5, -7],
      gaps: [1, 2.5, 4],
      clearance: 2,
      unevenness: 1,
    },
    {
      kinds: ['thicket', 'toadstools', 'log', 'boulder', 'alder', 'woodpile'],
      depths: [-3.7, -3.1],
      gaps: [1, 2, 3.5],
      clearance: 3,
      unevenness: 0.6,
    },
    {
      kinds: ['bracken', 'bracken', 'thicket', 'log'],
      depths: [2.6, 3.1],
      gaps: [0.5, 1.5, 3],
      clearance: 1,
      unevenness: 0.6,
    },
  ],
  earth: LOAM,
  paving: { stone: SUNKEN_STONE, cover: -0.2, breadth: 0.34 },
  puddles: true,
  walling: BANKS,
  litter: [FERNS, grass(7, SEDGE), FALLEN_LEAVES, MUSHROOMS, SURFACE_ROOTS, pebbles(0.2, SUNKEN_STONE)],
  hazard: briars,
  staging: treeWalk,
  fixtures: RIGGING,
  lamp: 'toadstools',
  gate: 'thornArch',
  backdrop: ranks(
    { z: -24, pitch: 6, share: 0.8, model: farOak },
    { z: -32, pitch: 6, share: 0.75, model: farOak },
    { z: -42, pitch: 6, share: 0.75, model: farOak },
  ),
  horizon(builder) {
    treeline(builder, -72, 9);
    treeline(builder, -100, 19);
  },
};
