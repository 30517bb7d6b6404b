// The great loads that hang in the lift works.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { vec } from '../../../../kit/curves.ts';
import { tube } from '../../../../kit/tubes.ts';
import { bellShape } from '../../../parts/bell.ts';
import { archRing, column, pinnacle } from '../../../parts/gothic.ts';
import { hoop, SIDES } from '../../../parts/joinery.ts';
import type { Glow } from '../../../shading/glows.ts';
import { king } from '../garrison.ts';
import { cable, girder } from '../ironwork.ts';
import { ASHLAR, MARBLE, WROUGHT } from '../materials.ts';
import { backcloth, mast, portal } from './lattice.ts';
import { plumb } from './plumb.ts';
import type { Work } from './sites.ts';

/** The sun is behind the works, so each is lit from `places` before it. Lamps strong enough would displace the way's own. */
function lit(z: number, places: Vector3[], model: (builder: MeshBuilder, depth: number) => void): Work {
  const glows = places.map((place): Glow => ({ kind: 'flame', place, power: 2.4 }));
  return {
    fit: (site, depth) => [
      { foot: vec(0, 0, z).add(site), piece: { ...backcloth((builder) => model(builder, depth)), glows } },
    ],
  };
}

export const WEIGHTS = lit(-9, [vec(-1.2, 2.6, 1.8), vec(1.2, 3, 1.8)], (builder, depth) => {
  portal(builder, 4.2, 7, depth);
  for (const [i, drop] of [3.6, 1.2, 2.6].entries()) plumb(builder, vec((i - 1) * 2.4, 7), drop, 1);
});

export const STORM_BELL = lit(-10, [vec(-0.9, 2.4, 2.2), vec(1.6, 4.2, 2.2)], (builder, depth) => {
  const arch = { half: 2.5, sill: 3, spring: 3 };
  archRing(builder, arch, ASHLAR, [0.6, 1]);
  for (const side of SIDES) {
    const x = side * (arch.half + 0.15);
    column(builder, vec(x, -1.5), ASHLAR, { height: 1.5 + arch.spring, radius: 0.42 });
    mast(builder, vec(x, -1.3), depth);
    pinnacle(builder, vec(x + side * 0.3, arch.spring), ASHLAR, 3.8);
  }
  girder(builder, vec(-2, 5.3), vec(2, 5.3), 0.45);
  builder.at({ position: vec(0.55, 2), rotation: [-0.15, 0, 0.17] }, () => bellShape(builder, 3));
});

/** A statue that was on its way to the summit when the works were left. */
export const SLUNG_KING = lit(-13, [vec(1.8, 1, 2.6), vec(1.6, 4, 2.8), vec(1, 6.4, 1.9)], (builder, depth) => {
  const beam = 12.5;
  portal(builder, 4.6, beam, depth);
  builder.at({ position: vec(0.9, -0.6), rotation: [0, -0.3, 0.13], scale: 3.7 }, () => {
    king(builder, MARBLE);
    for (const y of [0.75, 0.85]) tube(builder, hoop(y, 0.37), WROUGHT, { radius: 0.025, segments: 12 });
  });
  for (const side of SIDES) cable(builder, vec(side * 3.4, beam), vec(0.5 + side * 1.3, 2.4, 0.3), 0.55);
});
