// What stands still in the lift works: lattice masts, chains and weights, and lines of ore, before the crag.
import type { Vector3 } from 'three';
import { groupBy } from '../../../../../core/groups.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, vec } from '../../../kit/curves.ts';
import { hash, noise } from '../../../kit/noise.ts';
import { grid, loft, type Ring } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import type { LightMount } from '../../cards.ts';
import { around, hoop, neighbours, SIDES, spaced, spread } from '../../parts/joinery.ts';
import { edifice, type Fitting } from '../../pieces/piece.ts';
import { fissure } from '../../underground/mine/ore.ts';
import type { Castle } from './castle.ts';
import { blackStone } from './fortification.ts';
import { cable, girder } from './ironwork.ts';
import { CRAG, ORE, WROUGHT } from './materials.ts';
import { CELL, chanceAt, gearsAt, sitesOf, type Wheel } from './wheels.ts';

const LINE_Z = -4.6;
const CRAG_Z = -21;
/** Metres to either side of the summit within which no crag overtops it. */
const SUMMIT_VIEW = 20;

const SKIP: Ring[] = [
  [-1.25, 0.05, 0.05],
  [-1.2, 0.32, 0.32],
  [-0.9, 0.42, 0.42],
  [-0.6, 0.46, 0.46],
];

export function oreHeap(builder: MeshBuilder, middle: Vector3, radius: number): void {
  const { random } = builder;
  for (const angle of around(9)) {
    const out = compass(angle).multiplyScalar(radius * random.range(0.1, 0.7));
    const tip = vec(0, radius * random.range(0.6, 1.3)).addScaledVector(out, 1.4);
    rod(builder, out.add(middle), tip.add(middle), ORE, { radius: [radius * 0.3, radius * 0.28, 0.005], segments: 2 });
  }
}

function lattice(builder: MeshBuilder, from: Vector3, to: Vector3, half: number): void {
  const across = vec(to.y - from.y, from.x - to.x).setLength(half);
  const at = (t: number, side: number) => from.clone().lerp(to, t).addScaledVector(across, side);
  for (const side of SIDES) {
    girder(builder, at(0, side), at(1, side), 0.16);
    for (const [start, end] of neighbours(spaced(0, 1, (half * 2.6) / from.distanceTo(to))))
      rod(builder, at(start, side), at(end, -side), WROUGHT, { radius: 0.045, sides: 3 });
  }
}

/** What carries a wheel and hangs from it, about its hub. */
function headgear(builder: MeshBuilder, [{ place, radius }, pinion]: Wheel[], depth: number): void {
  const behind = vec(0, 0, -0.5);
  lattice(builder, vec(0, -depth).add(behind), vec(0, radius + 1.5).add(behind), 0.5);
  lattice(builder, behind, pinion.place.clone().sub(place).add(behind), 0.25);
  const side = Math.sign(place.x - pinion.place.x);
  const weight = vec(side * radius, -radius * builder.random.range(0.5, 1.1), 0.5);
  cable(builder, vec(weight.x, 0, weight.z), weight, 0.42);
  cable(builder, vec(-weight.x, 0, weight.z), vec(-weight.x, -Math.min(depth, 14), weight.z), 0.42);
  blackStone(builder, weight, vec(0, -1.7).add(weight), 1.1);
  for (const y of [-0.25, -1.4]) girder(builder, vec(0, y).add(weight), vec(0, y - 0.14).add(weight), 1.2);
}

/** Skips of ore on a chain that climbs across the cell, between two masts. */
function oreLine(site: Vector3, depth: number): Fitting {
  const climb = (chanceAt(site, 7) - 0.3) * 3;
  const [from, to] = SIDES.map((side) => vec(side * CELL.width * 0.47, side * climb * 0.5));
  const skips = spread(0.14, 0.86, 4).map((t) => from.clone().lerp(to, t));
  const model = (builder: MeshBuilder) => {
    cable(builder, from, to, 0.3);
    for (const end of [from, to]) girder(builder, vec(end.x, -depth, -0.1), vec(end.x, end.y + 0.5, -0.1), 0.17);
    for (const position of skips)
      builder.at({ position }, () => {
        loft(builder, SKIP, WROUGHT, { columns: 8 });
        tube(builder, hoop(-0.62, 0.47), WROUGHT, { radius: 0.04, segments: 8, sides: 3 });
        for (const side of SIDES) rod(builder, vec(), vec(side * 0.46, -0.6), WROUGHT, { radius: 0.025 });
        oreHeap(builder, vec(0, -0.68), 0.4);
      });
  };
  const light = (mount: LightMount) => {
    mount.lamp(vec(0, -0.4, 0.9), 11, 0.003, 'molten');
    for (const skip of skips)
      for (const x of spread(-0.25, 0.25, 5)) mount.sprite('ember', vec(x, -0.4).add(skip), 0.04, 0.09, 'molten');
  };
  const foot = vec(0, 4.3, LINE_Z).add(site);
  return {
    foot,
    piece: { ...edifice((builder) => builder.detail(() => model(builder))), light },
  };
}

/** A stack of rock, split by seams of ore. Its foot is at its top. */
function crag(foot: Vector3, depth: number): Fitting {
  const rockAt = (angle: number, y: number) => {
    const broken = noise(angle * 2.2 + foot.x, y * 0.16, 3) + noise(angle * 5 + foot.x, y * 0.6, 4) * 0.45;
    const radius = (1.8 + broken * 3) * Math.min(1, 0.05 - y * 0.13);
    return vec(Math.sin(angle) * radius, y, Math.cos(angle) * radius * 0.6);
  };
  const model = (builder: MeshBuilder) => {
    grid(builder, (u, v) => rockAt((u - 0.5) * 3.8, (v - 1) * depth), CRAG, {
      columns: 14,
      rows: Math.ceil(depth / 1.2),
    });
    for (const y of spaced(-4, -depth, 2.2)) {
      const angle = builder.random.jitter(1);
      const seam = fissure(vec(angle, y), vec(angle + builder.random.jitter(0.5), y + 3.2), Math.round(-y));
      const onRock = (t: number) => rockAt(seam(t).x, seam(t).y).add(vec(0, 0, 0.1));
      tube(builder, onRock, ORE, { radius: [0.005, 0.05, 0.015, 0.07, 0.005], segments: 9, sides: 3 });
    }
  };
  return { foot, piece: edifice(model) };
}

export function fitHoistworks(castle: Castle): Fitting[] {
  const sites = sitesOf(castle);
  const works = sites.flatMap((site): Fitting[] => {
    const gears = gearsAt(site);
    const depth = Math.min(CELL.height * 2, site.y - castle.root);
    const model = (builder: MeshBuilder) => builder.detail(() => headgear(builder, gears, depth));
    return [{ foot: gears[0].place, piece: edifice(model) }, oreLine(site, depth)];
  });
  const crags = groupBy(sites, ({ x }) => x).flatMap((stack) => {
    const [{ x }] = stack;
    // Every other place is left open, so that the wheels stand against the sky.
    if (Math.floor(x / CELL.width) % 2) return [];
    const top = Math.max(...stack.map(({ y }) => y)) + 7 + hash(Math.round(x)) * 6;
    const summits = castle.perches.filter((perch) => perch.style === 'throne' && Math.abs(perch.x - x) < SUMMIT_VIEW);
    const foot = vec(x + CELL.width * 0.4, Math.min(top, ...summits.map(({ y }) => y - 2)), CRAG_Z);
    return crag(foot, foot.y - castle.root);
  });
  return [...works, ...crags];
}
