// An upright tree that is a wall. It is as wide as its outline at every height, and its top is a pale stump.
import { clamp } from '../../../../core/maths.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, smooth, spline, TAU, vec } from '../../kit/curves.ts';
import { blend } from '../../kit/material.ts';
import { noise, UNTILED } from '../../kit/noise.ts';
import { grid, type Surface } from '../../kit/surfaces.ts';
import { tube } from '../../kit/tubes.ts';
import { brackets } from '../areas/thornwood/growth.ts';
import { beard } from '../areas/thornwood/leafage.ts';
import { IVY, MOSS, WARM_BARK, WORN_WOOD } from '../areas/thornwood/materials.ts';
import { leafCard } from '../parts/foliage.ts';
import { spaced, spread } from '../parts/joinery.ts';
import { type Fitting, fitInPlace } from '../pieces/piece.ts';
import { boundsOf, edgeOf, holds, type Slab } from '../terrain/slabs.ts';
import type { Terrain } from '../terrain/terrain.ts';

/** Its section is widest at `middle`. Any further forward than `front`, it would hide whoever stands beside it. */
const SECTION = { middle: -0.1, front: 0.95, back: 1.7 };
const COLUMNS = 48;
const LONGEST_ROOT = 5;
const RIBS = 12;
/** Metres between the places at which its outline is tried. */
const GRAIN = 0.05;

/** From 0 in a furrow to 1 on a rib. */
const ribAt = (u: number, y: number): number =>
  Math.abs(Math.sin((u * RIBS + y * 0.22 + noise(u * 4, y * 0.6, 2, 4, UNTILED)) * Math.PI));

function skinOf(slabs: readonly Slab[], foot: number): Surface {
  const { left, right, top } = boundsOf(slabs);
  const stops = spaced(left + 0.001, right - 0.001, GRAIN);
  const spans = new Map<number, number[]>();
  const spanAt = (y: number) => {
    const inside = (x: number) => slabs.some((slab) => holds(slab, x, y));
    const span = spans.get(y) ?? [stops.find(inside) ?? left, stops.findLast(inside) ?? right];
    spans.set(y, span);
    return span;
  };
  return (u, v) => {
    const y = mix(foot, top, v);
    const [west, east] = spanAt(Math.min(y, top - 0.02));
    const half = (east - west) / 2;
    const relief = ribAt(u, y) * 0.26 + noise(u * 7, y * 0.7, 4, 7, UNTILED) * 0.16 - 0.25;
    const [across, out] = [-Math.sin(u * TAU), -Math.cos(u * TAU)];
    const depth = out > 0 ? Math.min(half, SECTION.front) : Math.min(half * 1.2, SECTION.back);
    return vec(west + half + across * (half + relief * 0.6), y, SECTION.middle + out * (depth + relief));
  };
}

/** Closes the top or the bottom, along the edge that collides. */
function lid(builder: MeshBuilder, slabs: readonly Slab[], skin: Surface, edge: 'top' | 'bottom'): void {
  const height = (x: number) => {
    const slab = slabs.find(({ right }) => x <= right) ?? slabs[slabs.length - 1];
    return edgeOf(slab, slab[edge])(clamp(x, slab.left, slab.right));
  };
  const rim = (u: number) => skin(u, edge === 'top' ? 1 : 0);
  const heart = rim(0.25).lerp(rim(0.75), 0.5);
  const face: Surface = (u, v) => {
    const point = rim(u).lerp(heart, v);
    return v === 0 ? point : point.setY(height(point.x));
  };
  const rings = (_: number, v: number) => 0.9 + Math.cos(v * TAU * 3) * 0.18;
  grid(builder, face, edge === 'top' ? WORN_WOOD : WARM_BARK, {
    columns: COLUMNS,
    rows: 6,
    flip: edge !== 'top',
    shade: rings,
  });
}

function overgrow(builder: MeshBuilder, skin: Surface, height: number): void {
  const { random } = builder;
  const seed = random.below(999);
  for (const y of spaced(0.6, height - 0.3, 0.09)) {
    if (noise(y * 0.3, 1, seed) < 0.42) continue;
    const u = 0.32 + noise(y * 0.35, 0, seed) * 0.36 + random.jitter(0.05);
    const root = skin(u, y / height).add(vec(0, 0, 0.12));
    leafCard(builder, IVY, { cutout: 'spray', root, reach: vec(random.jitter(0.4), -0.45, 0.1), width: 0.55 });
  }
  for (let y = random.range(1, 4); y < height - 1; y += random.range(3, 7))
    brackets(builder, skin(random.range(0.42, 0.58), y / height), 3);
  // The back of the rim still stands, where the tree broke.
  const hinge: Surface = (u, v) => {
    const rim = skin(mix(-0.15, 0.15, u), 1);
    const ragged = (noise(u * 3, 0, seed) + noise(u * 14, 1, seed) * 0.6) * Math.sin(u * Math.PI);
    return vec(0, v * ragged * Math.max(0, -rim.z - 0.5) * 1.2).add(rim);
  };
  grid(builder, hinge, WARM_BARK, { columns: 20, rows: 1 });
}

/** Roots that leave the foot of a trunk, in front and behind. None lies on the way. */
function buttress(builder: MeshBuilder, skin: Surface, height: number, terrain: Terrain): void {
  const { random } = builder;
  for (const u of [0.39, 0.5, 0.61, 0.88, 0, 0.12]) {
    const from = skin(u, Math.min(0.6, random.range(1, 1.4) / height));
    const out = vec(-Math.sin(u * TAU), 0, -Math.cos(u * TAU));
    const at = (metres: number, lift: number) => {
      const place = from.clone().addScaledVector(out, metres);
      return place.setY(Math.min(from.y, terrain.heightAt(place.x, place.z) + lift));
    };
    const root = spline([from.clone().addScaledVector(out, -0.2), at(0.15, 0.3), at(0.55, 0.05), at(1, -0.15)]);
    tube(builder, root, WARM_BARK, { radius: [0.2, 0.17, 0.06], segments: 6, sides: 6 });
  }
}

/** A trunk that starts in the air stands on roots behind the way, and its rim is hung with growth. */
function straddle(builder: MeshBuilder, skin: Surface, height: number, ground: number): void {
  const { random } = builder;
  const heart = skin(0.25, 0).lerp(skin(0.75, 0), 0.5);
  for (const u of spread(-0.2, 0.2, 6)) {
    const rim = skin(u, 0);
    const splay = (share: number, y: number, z: number) => vec(mix(heart.x, rim.x, share) + random.jitter(0.15), y, z);
    const root = spline([
      skin(u, Math.min(1, 1.2 / height)).lerp(heart, 0.2),
      splay(1, rim.y - 0.4, -1.7),
      splay(1.25, mix(ground, rim.y, 0.35), -2.3),
      splay(1.55, ground - 0.4, -2.6),
    ]);
    tube(builder, root, WARM_BARK, { radius: [0.55, 0.36, 0.26, 0.34], segments: 8, sides: 7 });
  }
  for (const u of spread(0.22, 0.78, 26)) {
    const root = skin(u, 0).add(vec(0, random.range(0.1, 0.6), 0.12));
    leafCard(builder, IVY, { cutout: 'spray', root, reach: vec(random.jitter(0.3), -0.75, 0.1), width: 0.7 });
    if (random.chance(0.5)) beard(builder, skin(u, 0), random.range(0.4, 0.9));
  }
}

export function fitTrunk(terrain: Terrain, slabs: readonly Slab[]): Fitting {
  const { left, right, bottom, top } = boundsOf(slabs);
  const x = (left + right) / 2;
  const ground = terrain.way.profile.lowestNear(x, (right - left) / 2 + 0.5);
  const foot = vec(x, bottom < ground + 0.3 ? ground - 0.3 : bottom);
  const height = top - foot.y;
  const model = (builder: MeshBuilder) => {
    const skin = skinOf(slabs, foot.y);
    const stain = (u: number, v: number) => {
      const mossy = smooth(0.45, 0.7, noise(u * 6, v * height * 0.45, 8, 6, UNTILED));
      return blend(blend(WARM_BARK, MOSS, mossy), WORN_WOOD, v === 1 ? 0.8 : 0);
    };
    const shade = (u: number, v: number) => 0.45 + ribAt(u, foot.y + v * height) * 0.8;
    grid(builder, skin, WARM_BARK, { columns: COLUMNS, rows: Math.ceil(height / 0.5), stain, shade });
    lid(builder, slabs, skin, 'top');
    if (foot.y === bottom) {
      lid(builder, slabs, skin, 'bottom');
      straddle(builder, skin, height, Math.max(ground, bottom - LONGEST_ROOT));
    } else buttress(builder, skin, height, terrain);
    builder.detail(() => overgrow(builder, skin, height));
  };
  return fitInPlace(foot, { width: right - left, model });
}
