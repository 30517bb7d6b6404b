// The ash road: open, burnt farmland, and the way that the village tried to leave by.
import { material } from '../../kit/material.ts';
import { farHouse, farTree, ranks } from '../distance/ranks.ts';
import { GRASS, STONE } from '../materials.ts';
import { watchtowers } from './landmarks.ts';
import { grass, pebbles } from './litter.ts';
import type { Style } from './style.ts';
import { VILLAGE } from './village.ts';

export const ROAD: Style = {
  ...VILLAGE,
  rows: [
    {
      kinds: ['barn', 'ruin', 'cottage', 'orchard', 'orchard'],
      depths: [-9.5, -7],
      gaps: [5, 8, 12],
      clearance: 3,
      unevenness: 1.3,
    },
    {
      kinds: ['orchard', 'orchard', 'barn', 'ruin', 'tree', 'windmill', 'headframe'],
      depths: [-19, -14],
      gaps: [3, 6, 9],
      clearance: 1,
      unevenness: 2.5,
    },
    {
      kinds: ['wagon', 'rubble', 'calvary', 'milestone', 'cart'],
      depths: [-4.4, -3.5],
      gaps: [2, 3.5, 5],
      clearance: 2.2,
      unevenness: 0.7,
    },
    {
      kinds: ['fieldwall', 'fieldwall', 'corn', 'ashen', 'ashen', 'fence', 'gibbet'],
      depths: [-6.4, -5.4],
      gaps: [0.3, 1, 3],
      clearance: 0,
      unevenness: 1.6,
    },
    {
      kinds: ['corn', 'corn', 'scarecrow', 'ashen', 'fieldwall', 'graves'],
      depths: [-11.5, -8],
      gaps: [0.5, 2, 3],
      clearance: -4,
      unevenness: 1.6,
    },
    { kinds: ['fieldwall', 'corn', 'fence', 'tree'], depths: [-16, -13], gaps: [1, 3], clearance: -4, unevenness: 2.5 },
    {
      kinds: ['fence', 'wheel', 'rubble', 'corn'],
      depths: [2.6, 3],
      gaps: [2, 3.5, 5],
      clearance: 2.5,
      unevenness: 0.4,
    },
  ],
  earth: material(0x484238, { roughness: 0.95, layer: 'dirt', tile: 2 }),
  paving: { ...VILLAGE.paving, cover: -0.13 },
  litter: [grass(15, GRASS), pebbles(0.8, STONE)],
  furnish: watchtowers,
  backdrop: ranks(
    { z: -24, pitch: 5, share: 0.45, model: farTree },
    { z: -32, pitch: 4, share: 0.55, model: farTree },
    { z: -38, pitch: 11, share: 0.4, model: farHouse(1.5, 3) },
  ),
};
