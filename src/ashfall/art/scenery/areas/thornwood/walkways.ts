// How the wood builds a `one_way`. Everything that rises over the deck is behind the way.
import type { Box } from '../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { curve, mix, spline, vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { type Bay, boarding, STAGING } from '../../fixtures/scaffolding.ts';
import { lengthsOf, neighbours, rope, SIDES, spaced } from '../../parts/joinery.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { beard, sling } from './leafage.ts';
import { BOG_OAK, GILLS, HEMP, SHELF_BANDS, SHELF_TOP, SLIME, STALK, WARM_BARK, WORN_WOOD } from './materials.ts';

const SLATS = { front: 0.45, back: -0.65, width: 0.24 };
/** Metres. Anything shorter is a fungus, if it has something to grow from. */
const SHORTEST_BRIDGE = 3;
const TALLEST_STALK = 4.5;
const POST_HEIGHT = 1.5;
/** From the middle of a fungus's top, over its rim and in under it: shares of its width, and metres down. */
const SHELF = { out: [0, 0.6, 0.97, 1.06, 1, 0.8, 0.45, 0.1], down: [0, 0, 0, 0.07, 0.17, 0.25, 0.42, 0.7] };
const SHELF_SKINS = [SHELF_TOP, SHELF_TOP, SHELF_TOP, ...SHELF_BANDS, { ...SHELF_TOP, color: GILLS.color, glow: 0.35 }];

const slat = lengthsOf(WORN_WOOD);

/** Pale slats whose tops are at the box's top, lashed to two cables. */
export function slats(builder: MeshBuilder, { left, right, top }: Box): void {
  const { random } = builder;
  const { front, back, width } = SLATS;
  for (const [from, to] of neighbours(spaced(left, right, width))) {
    const [near, far] = [front, back].map((z) =>
      vec((from + to) / 2 + random.jitter(0.012), top - 0.04, z + random.jitter(0.08)),
    );
    slat(builder, near, far, [to - from - 0.035, 0.08]);
  }
  for (const z of [front - 0.1, back + 0.1])
    rod(builder, vec(left, top - 0.11, z), vec(right, top - 0.11, z), HEMP, { radius: 0.04, sides: 5 });
}

function ropeBridge(builder: MeshBuilder, bay: Bay): void {
  const { span, top } = bay;
  const z = SLATS.back;
  const slack = (x: number) => 1 - ((2 * x - span.left - span.right) / (span.right - span.left)) ** 2;
  const hand = (x: number) => vec(x, top + POST_HEIGHT - 0.1 - slack(x) * 0.7, z);
  const keel = (x: number) => vec(x, top - 0.15 - slack(x) * 0.55, z);
  slats(builder, bay);
  builder.detail(() => {
    for (const line of [hand, keel])
      tube(builder, (t) => line(mix(bay.left, bay.right, t)), HEMP, { radius: 0.03, segments: 4, sides: 4 });
    for (const [from, to] of neighbours(spaced(bay.left, bay.right, 0.7))) {
      const x = (from + to) / 2;
      for (const end of [from, to]) rod(builder, hand(end), keel(x), HEMP, { radius: 0.012, sides: 3 });
      if (builder.random.chance(0.4)) beard(builder, keel(x), builder.random.range(0.4, 1.1));
    }
  });
  for (const side of SIDES) {
    const x = side < 0 ? span.left : span.right;
    if (side < 0 ? bay.left !== x : !bay.last) continue;
    const head = vec(x + side * 0.1, top + POST_HEIGHT, z);
    rod(builder, vec(x, top - 0.5, z), head, WARM_BARK, { radius: [0.09, 0.065], sides: 6 });
    sling(builder, head, side);
  }
}

/** Its underside sweeps to `root`, an x. */
function fungus(builder: MeshBuilder, { left, right, top }: Box, root: number): void {
  const [middle, half] = [(left + right) / 2, (right - left) / 2];
  const surface = (u: number, v: number) => {
    const angle = u * Math.PI * 2;
    const [out, down] = [curve(SHELF.out, v), Math.max(0, curve(SHELF.down, v))];
    const lobes = 1 + noise(u * 12, 0, Math.round(left), 12) * 0.22;
    const x = mix(middle, root, Math.max(0, down - 0.17) * 1.8) + Math.sin(angle) * half * out;
    return vec(x, top - down, -0.3 - down * 0.7 + Math.cos(angle) * out * lobes * 0.85);
  };
  const rows = SHELF.out.length - 1;
  const stain = (_: number, v: number) => SHELF_SKINS[Math.min(SHELF_SKINS.length - 1, Math.round(v * rows))];
  grid(builder, surface, SHELF_TOP, { columns: 24, rows, flip: true, stain });
}

/** A bracket on a trunk, a toadstool near the ground, and otherwise slats on ropes. */
export function treeWalk(builder: MeshBuilder, terrain: Terrain, bay: Bay): void {
  const { span, top } = bay;
  const middle = (span.left + span.right) / 2;
  const wall = [span.left - 0.4, span.right + 0.4].find((x) => [0.2, -0.8].every((up) => terrain.isSolid(x, top + up)));
  const floor = terrain.heightAt(middle, STAGING.back);
  if (span.right - span.left >= SHORTEST_BRIDGE || (wall === undefined && top - floor > TALLEST_STALK)) {
    ropeBridge(builder, bay);
    return;
  }
  fungus(builder, span, wall ?? middle);
  if (wall !== undefined) return;
  const stalk = spline([
    vec(middle + 0.2, floor - 0.3, -1.3),
    vec(middle - 0.1, (floor + top) / 2, -1.15),
    vec(middle, top - 0.3, -0.75),
  ]);
  tube(builder, stalk, STALK, { radius: [0.4, 0.22, 0.2, 0.3], segments: 6, sides: 8 });
}

/** Boards on crooked piles, unless those would be a cage for whoever wades under them. */
export function boardwalk(builder: MeshBuilder, terrain: Terrain, bay: Bay): void {
  const { random } = builder;
  const { left, right, top, last, span } = bay;
  const z = STAGING.back;
  if (top - terrain.heightAt((span.left + span.right) / 2, z) > TALLEST_STALK) {
    ropeBridge(builder, bay);
    return;
  }
  const head = (x: number) => vec(x, top + 0.9, z);
  boarding(builder, bay);
  for (const x of last ? [left, right] : [left]) {
    const floor = terrain.floorUnder(x, top - 0.3, z) - 0.3;
    rod(builder, vec(x + random.jitter(0.3), floor, z), head(x), vary(BOG_OAK, random), {
      radius: [0.13, 0.08],
      sides: 6,
    });
    rod(builder, vec(x, Math.max(floor, top - 1.1), z), vec(x, top - 0.2, -0.1), BOG_OAK, { radius: 0.06 });
    beard(builder, vec(x + random.jitter(0.6), top - 0.2, z + 0.3), 0.7, SLIME);
  }
  builder.detail(() => rope(builder, head(left), head(right), random.range(0.2, 0.5), 0.02));
}
