// The ore on its way up: a line of skips, and the great skip that is tipped.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { compass, type Path, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft, turned } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { LightMount } from '../../../cards.ts';
import { around, hoop, SIDES, spread } from '../../../parts/joinery.ts';
import type { Glow } from '../../../shading/glows.ts';
import { atHeat, sparks } from '../../village/smelter/melt.ts';
import { cable, girder } from '../ironwork.ts';
import { BRASS, CRAG, ORE, WROUGHT } from '../materials.ts';
import { backcloth, mast, portal } from './lattice.ts';
import { CELL, chanceAt, type Work } from './sites.ts';

const LINE = vec(0, 4.3, -4.6);
/** `tilt` is in radians. */
const TIPPLE = { z: -8.5, beam: 6.8, hook: vec(0.5, 6), tilt: -1.1, scale: 3.4, hopper: vec(1.3, 1) };
const HOPPER = turned([-2.4, 0.4], [-1.5, 0.5], [-0.3, 1.25], [0, 1.3]);

/** Where a point of the skip is, once it is enlarged and tipped. */
const onTipple = (x: number, y: number): Vector3 =>
  vec(x, y)
    .multiplyScalar(TIPPLE.scale)
    .applyAxisAngle(vec(0, 0, 1), TIPPLE.tilt)
    .add(TIPPLE.hook);
const LIP = onTipple(0.44, -0.56);

const SKIP = turned([-1.25, 0.05], [-1.2, 0.32], [-0.9, 0.42], [-0.6, 0.46]);

export function oreHeap(builder: MeshBuilder, middle: Vector3, radius: number): void {
  const { random } = builder;
  for (const angle of around(9)) {
    const out = compass(angle).multiplyScalar(radius * random.range(0.1, 0.7));
    const tip = vec(0, radius * random.range(0.6, 1.3)).addScaledVector(out, 1.4);
    rod(builder, out.add(middle), tip.add(middle), ORE, { radius: [radius * 0.3, radius * 0.28, 0.005], segments: 2 });
  }
}

/** Half of them are still hot. */
function lump(builder: MeshBuilder, centre: Vector3, radius: number): void {
  const { random } = builder;
  const material = random.chance(0.5) ? atHeat(random.range(0, 0.6)) : CRAG;
  rock(builder, centre, material, { size: vec(radius, radius, radius), round: 1, columns: 5, rows: 3 });
}

/** Empty, and about its hook. */
function skip(builder: MeshBuilder): void {
  const hull = loft(builder, SKIP, WROUGHT, { columns: 10 });
  for (const u of spread(0, 0.9, 10)) tube(builder, (v) => hull(u, v), BRASS, { radius: 0.022, segments: 6, sides: 3 });
  for (const y of [-0.62, -0.9]) tube(builder, hoop(y, 0.46), WROUGHT, { radius: 0.04, segments: 10, sides: 3 });
  for (const side of SIDES) rod(builder, vec(), vec(side * 0.46, -0.6), WROUGHT, { radius: 0.025 });
}

/** Skips on a chain that climbs across the cell, between two masts. */
export const SKIPS: Work = {
  fit(site, depth) {
    const climb = (chanceAt(site, 7) - 0.3) * 3;
    const [from, to] = SIDES.map((side) => vec(side * CELL.width * 0.47, side * climb * 0.5));
    const hooks = spread(0.14, 0.86, 4).map((t) => from.clone().lerp(to, t));
    const piece = backcloth((builder) => {
      cable(builder, from, to, 0.3);
      for (const end of [from, to]) girder(builder, vec(end.x, -depth, -0.1), vec(end.x, end.y + 0.5, -0.1), 0.17);
      for (const position of hooks)
        builder.at({ position }, () => {
          skip(builder);
          oreHeap(builder, vec(0, -0.68), 0.4);
        });
    });
    const light = (mount: LightMount) => {
      mount.lamp(vec(0, -0.4, 0.9), 6, 0, 'molten');
      for (const hook of hooks) sparks(mount, vec(0, -0.4).add(hook), 0.25, 5);
    };
    return [{ foot: site.clone().add(LINE), piece: { ...piece, light } }];
  },
};

/** From the lip of the great skip into the hopper. */
function fallingOre(builder: MeshBuilder): void {
  const { random } = builder;
  const { hopper } = TIPPLE;
  for (const wide of spread(-0.45, 0.45, 7)) {
    const start = random.offset(0.2).add(LIP);
    const fall: Path = (t) => vec((hopper.x + wide - LIP.x) * t, (hopper.y - 0.4 - LIP.y) * t * t).add(start);
    const radius = spread(0, 1, 6).map(() => random.range(0.02, 0.09));
    tube(builder, fall, atHeat(random.range(0.2, 0.8)), { radius, segments: 10, sides: 3 });
    for (const t of spread(0.05, 0.9, 5))
      lump(builder, fall(t + random.jitter(0.08)).add(random.offset(0.22)), random.range(0.06, 0.16));
  }
}

/** A skip the size of a house, tipped over a hopper. */
export const OREFALL: Work = {
  fit(site, depth) {
    const { z, beam, hook, tilt, scale, hopper } = TIPPLE;
    const piece = backcloth((builder) => {
      const { random } = builder;
      portal(builder, 4.2, beam, depth);
      for (const end of [hook, onTipple(0, -1.22)]) cable(builder, vec(end.x, beam), end, 0.42);
      builder.at({ position: hook, rotation: [0, 0, tilt], scale }, () => {
        skip(builder);
        for (const x of spread(-0.3, 0.44, 48))
          lump(
            builder,
            vec(x, random.range(-0.62, -0.5), random.jitter(0.45 - Math.abs(x) * 0.6)),
            random.range(0.04, 0.09),
          );
      });
      fallingOre(builder);
      builder.at({ position: hopper }, () => {
        loft(builder, HOPPER, WROUGHT, { columns: 10 });
        oreHeap(builder, vec(0, -0.3), 0.8);
        mast(builder, vec(0, -2.2), depth);
      });
    });
    const light = (mount: LightMount) => {
      mount.lamp(vec(0.6, -0.6, 2).add(LIP), 6, 0.002, 'molten');
      for (const place of [LIP, hopper]) sparks(mount, vec(0, 0, 1).add(place), 0.9, 14);
    };
    const glows = [LIP, hopper].map((place): Glow => ({ kind: 'ember', place: vec(0, 0, 2).add(place), power: 4 }));
    return [{ foot: vec(0, 0, z).add(site), piece: { ...piece, light, glows } }];
  },
};
