// Where the lift works stand, and the wheels that turn in them.
import type { Vector3 } from 'three';
import { groupBy } from '../../../../../core/groups.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { TAU, vec } from '../../../kit/curves.ts';
import { hash } from '../../../kit/noise.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { around, lengthsOf, onDial, SIDES } from '../../parts/joinery.ts';
import type { Castle } from './castle.ts';
import { BRASS, GILT } from './materials.ts';

/** The works are laid out in cells of this size, wherever the knight can be. */
export const CELL = { width: 12, height: 13 };
/** Metres a second at a wheel's rim. */
const RIM_SPEED = 0.4;

export interface Wheel {
  place: Vector3;
  radius: number;
  /** Radians a second. */
  spin: number;
}

const brass = lengthsOf(BRASS);

/** One place for each cell that has an open walk of the hoists in it, at the height of that walk. */
export function sitesOf({ perches }: Castle): Vector3[] {
  const open = perches.filter(({ style, isIndoors }) => style === 'hoists' && !isIndoors);
  const cells = groupBy(open, ({ x, y }) => `${Math.floor(x / CELL.width)} ${Math.floor(y / CELL.height)}`);
  return cells.map((cell) =>
    vec((Math.floor(cell[0].x / CELL.width) + 0.5) * CELL.width, cell[Math.floor(cell.length / 2)].y),
  );
}

export const chanceAt = ({ x, y }: Vector3, salt: number): number => hash(Math.round(x), Math.round(y), salt);

/** A great wheel, and the pinion that it drives. */
export function gearsAt(site: Vector3): Wheel[] {
  const radius = 2.3 + chanceAt(site, 1) * 1.5;
  const place = vec(chanceAt(site, 2) * 4 - 2, 1.6 + chanceAt(site, 3) * 2, -7 - chanceAt(site, 4) * 3).add(site);
  const speed = chanceAt(site, 5) < 0.5 ? RIM_SPEED : -RIM_SPEED;
  const pinion = radius * 0.42;
  const beside = onDial(Math.sign(speed) * (0.9 + chanceAt(site, 6)), (radius + pinion) * 1.07).add(place);
  return [
    { place, radius, spin: speed / radius },
    { place: beside, radius: pinion, spin: -speed / pinion },
  ];
}

export const wheelsOf = (castle: Castle): Wheel[] => sitesOf(castle).flatMap(gearsAt);

/** Toothed, with spokes like a rose window's. */
export function greatWheel(builder: MeshBuilder, radius: number): void {
  const ring = (share: number, thickness: number) =>
    tube(builder, (t) => onDial(t * TAU, radius * share), BRASS, { radius: thickness, segments: 28, sides: 4 });
  const spokes = radius > 2 ? 10 : 6;
  ring(0.96, 0.12 + radius * 0.055);
  ring(0.8, 0.07);
  ring(0.3, 0.09);
  for (const angle of around(Math.round(radius * 11)))
    brass(builder, onDial(angle, radius), onDial(angle, radius * 1.04 + 0.2), [0.24, 0.3]);
  for (const angle of around(spokes)) {
    brass(builder, vec(), onDial(angle, radius), 0.1 + radius * 0.04);
    for (const side of SIDES) {
      const apex = onDial(angle + (side * Math.PI) / spokes, radius * 0.8);
      rod(builder, onDial(angle, radius * 0.56), apex, BRASS, { radius: 0.05 });
    }
  }
  rod(builder, vec(0, 0, -0.2), vec(0, 0, 0.5), GILT, {
    radius: [radius * 0.15, radius * 0.12, 0.01],
    segments: 2,
    sides: 8,
  });
}
