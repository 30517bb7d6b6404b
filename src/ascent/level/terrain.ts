import type { Size } from '../../core/collision/body.ts';
import { Terrain } from '../../core/collision/terrain.ts';
import type { Level } from './level.ts';
import type { Tuning } from './tuning.ts';

export const bodySize = ({ body }: Tuning): Size => ({ halfWidth: body.width / 2, height: body.height });

/** The terrain's first solids are the crumbling blocks, then the cracked ones, then the surfaces, each in order. */
export const terrainOf = (level: Level, tuning: Tuning): Terrain =>
  new Terrain(
    { ...level, solids: [...level.crumbling, ...level.cracked, ...level.surfaces, ...level.solids] },
    bodySize(tuning),
  );
