// The wheels that turn in the lift works, and what carries them.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { TAU, vec } from '../../../../kit/curves.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import { around, lengthsOf, onDial, SIDES } from '../../../parts/joinery.ts';
import { kingsBanner } from '../banner.ts';
import { BRASS, GILT } from '../materials.ts';
import { backcloth, lattice, mast } from './lattice.ts';
import { plumb } from './plumb.ts';
import { chanceAt, type Wheel, type Work } from './sites.ts';

/** Metres a second at a wheel's rim. */
const RIM_SPEED = 0.4;
const SHEAVE = { hub: vec(0, 5.6, -14), radius: 2.1 };

const brass = lengthsOf(BRASS);

/** A great wheel, and the pinion that it drives. */
function gearsAt(site: Vector3): Wheel[] {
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

/** What carries a wheel and hangs from it, about its hub. */
function headgear(builder: MeshBuilder, [{ place, radius }, pinion]: Wheel[], depth: number): void {
  const behind = vec(0, 0, -0.5);
  const foot = vec(0, -radius).add(behind);
  lattice(builder, foot, vec(0, radius + 1.5).add(behind), 0.5);
  mast(builder, foot, depth);
  lattice(builder, behind, pinion.place.clone().sub(place).add(behind), 0.25);
  const side = Math.sign(place.x - pinion.place.x);
  plumb(builder, vec(side * radius, 0, 0.5), radius * builder.random.range(0.3, 0.7), 0.7);
  plumb(builder, vec(-side * radius, 0, 0.5), radius * 1.3, 0.7);
}

export const GEARS: Work = {
  wheels: gearsAt,
  fit(site, depth) {
    const gears = gearsAt(site);
    return [{ foot: gears[0].place, piece: backcloth((builder) => headgear(builder, gears, depth)) }];
  },
};

/** Two sheaves that turn against each other, on raking legs. */
export const HEADFRAME: Work = {
  wheels: (site) =>
    SIDES.map((side) => ({
      place: vec(side * (SHEAVE.radius + 0.3))
        .add(SHEAVE.hub)
        .add(site),
      radius: SHEAVE.radius,
      spin: (side * RIM_SPEED) / SHEAVE.radius,
    })),
  fit(site, depth) {
    const piece = backcloth((builder) => {
      for (const side of SIDES) {
        const [hub, knee] = [vec(side * (SHEAVE.radius + 0.3), 0, -0.5), vec(side * 5.5, -9, -0.5)];
        lattice(builder, knee, hub, 0.45);
        lattice(builder, vec(knee.x, -depth, knee.z), knee, 0.45);
        lattice(builder, vec(-knee.x, knee.y, knee.z), hub, 0.25);
        const rim = hub.x + side * SHEAVE.radius;
        plumb(builder, vec(rim, 0, 0.4), 3 + side * 1.5, 0.7);
      }
      lattice(builder, vec(-4.6, -2.7), vec(4.6, -2.7), 0.3);
      kingsBanner(builder, vec(0, -2.7, 0.4), 1.7, 3.8);
    });
    return [{ foot: site.clone().add(SHEAVE.hub), piece }];
  },
};
