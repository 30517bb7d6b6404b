// Where the lift works stand.
import type { Vector3 } from 'three';
import { groupBy } from '../../../../../../core/groups.ts';
import { vec } from '../../../../kit/curves.ts';
import { hash } from '../../../../kit/noise.ts';
import type { Fitting } from '../../../pieces/piece.ts';
import type { Castle } from '../castle.ts';

/** The works are laid out in cells of this size, wherever the knight can be. */
export const CELL = { width: 12, height: 13 };
/** Metres over its walk that a work fills. */
const HEADROOM = 8.5;

export interface Wheel {
  place: Vector3;
  radius: number;
  /** Radians a second. */
  spin: number;
}

/** What stands behind one site. */
export interface Work {
  /** `depth` is the metres from the site down into the cloud, where its legs end. */
  fit(site: Vector3, depth: number): Fitting[];
  /** It stands in a bowl, as several others do. */
  isStaged?: boolean;
  wheels?(site: Vector3): Wheel[];
}

/** One place for each cell that has an open walk of the hoists in it, at the height of that walk, if it has room. */
export function sitesOf({ perches }: Castle): Vector3[] {
  const open = perches.filter(({ style, isIndoors }) => style === 'hoists' && !isIndoors);
  const cells = groupBy(open, ({ x, y }) => `${Math.floor(x / CELL.width)} ${Math.floor(y / CELL.height)}`);
  const places = cells.map((cell) =>
    vec((Math.floor(cell[0].x / CELL.width) + 0.5) * CELL.width, cell[Math.floor(cell.length / 2)].y),
  );
  const sites: Vector3[] = [];
  for (const place of places.sort((one, other) => one.y - other.y))
    if (sites.every((site) => site.distanceTo(place) > HEADROOM)) sites.push(place);
  return sites;
}

export const chanceAt = ({ x, y }: Vector3, salt: number): number => hash(Math.round(x), Math.round(y), salt);
