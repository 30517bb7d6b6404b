// The Rotmere: black trees on stilts, in reeds and a yellow fog.
import type { MeshBuilder } from '../../kit/builder.ts';
import { noise } from '../../kit/noise.ts';
import { PEAT, SLIME, SUNKEN_STONE } from '../areas/thornwood/materials.ts';
import { blister, drownedTree, rushes } from '../areas/thornwood/mire.ts';
import { boardwalk } from '../areas/thornwood/walkways.ts';
import { ranks } from '../distance/ranks.ts';
import { grass } from './litter.ts';
import type { Litter, Style } from './style.ts';
import { SURFACE_ROOTS, TRODDEN, WOOD } from './wood.ts';

const REED_BEDS: Litter = {
  density: 2.2,
  strew(builder, { foot, headroom }) {
    const height = builder.random.range(0.6, 1) * (foot.z < 0 ? 1.4 : headroom);
    if (Math.abs(foot.z) > TRODDEN && height > 0.25 && noise(foot.x * 0.4, foot.z * 0.5, 17) > 0.55)
      rushes(builder, foot, height);
  },
};

const BLISTERS: Litter = {
  density: 0.12,
  strew(builder, { foot, headroom }) {
    const { random } = builder;
    if (Math.abs(foot.z) < TRODDEN || headroom < 0.25) return;
    for (const radius of [0.11, 0.07, 0.05]) blister(builder, random.offset(0.2).setY(0).add(foot), radius);
  },
};

function farDrowned(builder: MeshBuilder): void {
  const { random } = builder;
  builder.at({ scale: random.range(1, 1.6) }, () =>
    drownedTree(builder, random.range(0.25, 0.5), random.range(1.4, 2.4), false),
  );
}

export const MIRE: Style = {
  ...WOOD,
  rows: [
    { kinds: ['stilts'], depths: [-6.4, -4.8], gaps: [2.5, 4, 7], clearance: 3, unevenness: 1.8 },
    { kinds: ['stilts'], depths: [-11.5, -8.5], gaps: [1.5, 3, 5], clearance: 1.5, unevenness: 2.5 },
    { kinds: ['stilts', 'stilts', 'snag'], depths: [-19, -14], gaps: [1, 2.5, 4], clearance: 0, unevenness: 3 },
    { kinds: ['reeds', 'bloat', 'reeds', 'log'], depths: [-8, -7.2], gaps: [1, 2.5, 4], clearance: 0, unevenness: 1.2 },
    {
      kinds: ['bloat', 'reeds', 'mired', 'reeds', 'snag'],
      depths: [-3.8, -3.2],
      gaps: [1, 2, 3.5],
      clearance: 2,
      unevenness: 0.9,
    },
    { kinds: ['reeds', 'reeds', 'log'], depths: [2.6, 3.1], gaps: [1, 2.5, 4], clearance: 1, unevenness: 0.6 },
  ],
  earth: PEAT,
  paving: { stone: SUNKEN_STONE, cover: -0.42, breadth: 0.34 },
  litter: [REED_BEDS, grass(6, SLIME), BLISTERS, SURFACE_ROOTS],
  staging: boardwalk,
  lamp: 'bloat',
  backdrop: ranks(
    { z: -24, pitch: 5, share: 0.8, model: farDrowned },
    { z: -34, pitch: 5, share: 0.8, model: farDrowned },
  ),
};
