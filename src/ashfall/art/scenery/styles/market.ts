// The market: tall houses shoulder to shoulder, and a square left as it was on its last day.
import { vec } from '../../kit/curves.ts';
import { polygon } from '../../kit/surfaces.ts';
import { farHouse, farSpire, ranks } from '../distance/ranks.ts';
import { COBBLE, GRASS, LINEN, STONE } from '../materials.ts';
import { pot } from '../rooms/furniture.ts';
import { centrepiece, watchtowers } from './landmarks.ts';
import { grass, pebbles } from './litter.ts';
import type { Litter, Style } from './style.ts';
import { VILLAGE } from './village.ts';

/** Handbills underfoot, and crockery by the stalls. */
const LEAVINGS: Litter = {
  density: 0.22,
  strew(builder, { foot }) {
    const { random } = builder;
    if (foot.z < -1.8) pot(builder, foot, random.range(0.15, 0.35));
    else {
      const sheet = [vec(-0.1, 0, 0.14), vec(0.1, 0.02, 0.14), vec(0.1, 0.03, -0.14), vec(-0.1, 0, -0.14)];
      builder.at({ position: vec(0, 0.035).add(foot), rotation: [0, random.jitter(3)] }, () =>
        polygon(builder, sheet, LINEN),
      );
    }
  },
};

export const MARKET: Style = {
  ...VILLAGE,
  rows: [
    {
      kinds: ['townhouse', 'townhouse', 'townhouse', 'bridge', 'hall', 'house'],
      depths: [-7, -6],
      gaps: [0.9, 1, 1.2, 4.5],
      clearance: 3.2,
      unevenness: 1.3,
    },
    {
      kinds: ['townhouse', 'townhouse', 'house', 'hall'],
      depths: [-17, -14],
      gaps: [1, 2, 6],
      clearance: 3.5,
      unevenness: 2.5,
    },
    {
      kinds: ['stall', 'stall', 'stall', 'crates', 'barrels', 'lantern', 'stocks'],
      depths: [-4.3, -3.6],
      gaps: [0.5, 1, 2.5],
      clearance: 2,
      unevenness: 0.4,
    },
    {
      kinds: ['stall', 'washing', 'cross', 'well', 'pyre', 'wagon', 'ashen'],
      depths: [-10.5, -7.5],
      gaps: [0.5, 1.5],
      clearance: -4,
      unevenness: 0.8,
    },
    {
      kinds: ['crates', 'wheel', 'barrels', 'rubble', 'fence'],
      depths: [2.6, 3],
      gaps: [2, 3.5, 5],
      clearance: 2.5,
      unevenness: 0.4,
    },
  ],
  paving: { stone: COBBLE, cover: 0.22, breadth: 0.24 },
  litter: [grass(9, GRASS), pebbles(0.3, STONE), LEAVINGS],
  furnish: (domain) => [...centrepiece(domain, 'guildhall', -11), ...watchtowers(domain)],
  backdrop: ranks(
    { z: -24, pitch: 4.3, share: 0.75, model: farHouse(2.5, 6) },
    { z: -31, pitch: 4.1, share: 0.85, model: farHouse(2.5, 6.5) },
    { z: -35, pitch: 23, share: 0.8, model: farSpire },
    { z: -40, pitch: 3.9, share: 0.9, model: farHouse(2.5, 7) },
  ),
};
