import type { Budget } from './limits.ts';
import type { Point, Shapes } from './map.ts';
import type { FindTile, References } from './references.ts';

/** What a layer takes from the game, the map and the groups around it. */
export interface Surroundings {
  classes: Shapes;
  budget: Budget;
  references: References;
  /** The path of the map's file, from which its references start. */
  path: string;
  findTile: FindTile;
  tileWidth: number;
  tileHeight: number;
  /** The offsets of the layer and its groups, added up. */
  origin: Point;
  /** The label of the layer or group that scrolls at another speed than the game does, if one does. */
  parallax?: string;
  groups: number;
}
