import { material } from '../../../kit/material.ts';

export const OLD_BARK = material(0x5e5040, { roughness: 0.9, layer: 'wood', tile: 1.7 });
export const MOSSY_BARK = material(0x46562c, { roughness: 0.95, layer: 'wood', tile: 1.7 });
export const ROOT = material(0x4c4032, { roughness: 0.85, layer: 'wood', tile: 1 });
export const CANE = material(0x34242a, { roughness: 0.6, layer: 'wood', tile: 0.8 });
export const THORN = material(0x9a6a58, { roughness: 0.5, layer: 'wood', tile: 1 });

export const LOAM = material(0x423c2e, { roughness: 0.95, layer: 'dirt', tile: 2 });
export const CRAG = material(0x565a4e, { roughness: 0.9, layer: 'dirt', tile: 2 });
export const SUNKEN_STONE = material(0x5e6254, { roughness: 0.85, layer: 'stone', tile: 1.1 });
/** Paler than any crag: it marks the edges that can be stood on. */
export const LEDGE = material(0x8a8c74, { roughness: 0.85, layer: 'stone', tile: 1.1, glow: 0.05 });

const foliage = (hex: number, thin: number) => material(hex, { roughness: 0.7, layer: 'leaves', tile: 1, thin });

/** From healthy to sick. */
export const CROWNS = [foliage(0x3c6030, 1.3), foliage(0x4e7030, 1.3), foliage(0x33543a, 1.1), foliage(0x80802c, 1.4)];
export const IVY = foliage(0x345a34, 0.6);
export const FERN = foliage(0x4f7c38, 1.4);
export const SEDGE = foliage(0x6c8440, 1.4);
export const BRAMBLE = foliage(0x4c3438, 0.4);
export const DEAD_LEAVES = foliage(0x84602c, 0);

export const STALK = material(0xb0a888, { roughness: 0.7, layer: 'plaster', tile: 0.6, glow: 0.06 });
export const CAPS = [0x9c6a3c, 0x86587c, 0xb8a070].map((hex) =>
  material(hex, { roughness: 0.45, layer: 'stone', tile: 0.45 }),
);
/** Foxfire: the one light that the wood makes for itself. */
export const GILLS = material(0x6cf0c0, { roughness: 0.8, layer: 'wood', tile: 0.3, glow: 1.1 });

/** Bark that feet have worn through. It is paler than any tree, and marks what can be stood on. */
export const WORN_WOOD = material(0xa08c68, { roughness: 0.85, layer: 'wood', tile: 1.7, glow: 0.11 });
/** Of the trees that can be touched. It is warmer than that of those behind. */
export const WARM_BARK = material(0x52402e, { roughness: 0.9, layer: 'wood', tile: 1.1 });
export const MOSS = material(0x4c6430, { roughness: 1, layer: 'wood', tile: 1.1 });
export const HEMP = material(0x80704c, { roughness: 0.9, layer: 'cloth', tile: 0.3, glow: 0.04 });
export const SHELF_TOP = material(0xd0b880, { roughness: 0.6, layer: 'stone', tile: 0.7, glow: 0.12 });
export const SHELF_BANDS = [0xb06c2c, 0x5c3820].map((hex) =>
  material(hex, { roughness: 0.5, layer: 'stone', tile: 0.7 }),
);
export const TURF = material(0x35302a, { roughness: 1, layer: 'stone', tile: 0.6 });
export const BEARD = foliage(0x8c9c70, 1.2);

export const BOG_OAK = material(0x2c2c24, { roughness: 0.55, layer: 'wood', tile: 1.2 });
export const PEAT = material(0x403c28, { roughness: 0.7, layer: 'dirt', tile: 2 });
export const REED = foliage(0x8c8838, 1.3);
export const SLIME = foliage(0x70782c, 1);
export const BLISTER = material(0xb4c828, { roughness: 0.35, layer: 'stone', tile: 0.35, glow: 0.9 });

export const THISTLE_LEAF = foliage(0x5c7c68, 0.8);
export const THISTLE_STALK = material(0x4c6450, { roughness: 0.7, layer: 'wood', tile: 0.5 });
/** The one colour that is foreign to the wood. */
export const BLOOM = material(0x9c48e8, { roughness: 0.8, layer: 'wood', tile: 0.2, glow: 0.9 });
export const FLORETS = { ...foliage(0xb868ff, 1), glow: 1.3 };
