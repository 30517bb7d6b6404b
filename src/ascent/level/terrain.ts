import type { Size } from '../../core/collision/body.ts';
import { Terrain } from '../../core/collision/terrain.ts';
import type { Level } from './level.ts';
import type { Tuning } from './tuning.ts';

export const bodySize = ({ body }: Tuning): Size => ({ halfWidth: body.width / 2, height: body.height });

/** Crumbling blocks come first, so that block i of the level is solid i of the terrain. */
export const terrainOf = (level: Pick<Level, 'solids' | 'crumbling' | 'oneWays' | 'movers'>, tuning: Tuning): Terrain =>
  new Terrain({ ...level, solids: [...level.crumbling, ...level.solids] }, bodySize(tuning));
