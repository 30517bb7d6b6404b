// A limb that can be walked along. Its shape depends only on where it is, so its parts meet.
import { clamp } from '../../../../core/maths.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, smooth, spline, TAU, vec } from '../../kit/curves.ts';
import { blend, type Material } from '../../kit/material.ts';
import { noise, UNTILED } from '../../kit/noise.ts';
import { grid, type Surface } from '../../kit/surfaces.ts';
import { tube } from '../../kit/tubes.ts';
import { brackets, fern } from '../areas/thornwood/growth.ts';
import { beard, heap } from '../areas/thornwood/leafage.ts';
import { CROWNS, IVY, MOSS, WARM_BARK, WORN_WOOD } from '../areas/thornwood/materials.ts';
import { leafCard } from '../parts/foliage.ts';
import { SIDES } from '../parts/joinery.ts';
import { multiples } from '../terrain/profile.ts';
import { edgeOf, type Slab } from '../terrain/slabs.ts';
import type { Part } from './part.ts';

const MIDDLE_Z = -0.12;
const COLUMNS = 24;
/** The more, the wider is the flat on top. */
const FLATTENING = 1.25;
/** Metres that it runs on into a trunk, which is round and would leave a gap. */
const SOCKET = 0.55;

/** From 0 in a furrow to 1 on a ridge. They wind slowly round the limb. */
const furrowAt = (u: number, x: number): number => noise(u * 12 + x * 0.5, x * 0.6, 3, 12, UNTILED);

/** Round the limb at x: u is 0.5 on top, and grows toward the camera. */
function skinOf(slab: Slab): Surface {
  return (u, x) => {
    const within = clamp(x, slab.left, slab.right);
    const [top, bottom] = [slab.top, slab.bottom].map((ends) => edgeOf(slab, ends)(within));
    const half = Math.max(0.08, (top - bottom) / 2);
    const angle = (u - 0.5) * TAU;
    const up = Math.min(1, Math.cos(angle) * (Math.cos(angle) > 0 ? FLATTENING : 1));
    const furrows = furrowAt(u, x) * 0.4 + noise(u * 3, x * 0.9, 5, 3, UNTILED) * 0.55 - 0.35;
    const swell = 1 + furrows * smooth(1, 0.5, up);
    const y = top - half + Math.min(1, up * swell) * half - Math.abs(x - within) * 0.05;
    return vec(x, y, MIDDLE_Z + Math.sin(angle) * swell * clamp(half * 1.05, 0.45, 0.8));
  };
}

function barkAt(u: number, x: number): Material {
  const worn = smooth(0.16, 0.11, Math.abs(u - 0.5) + (noise(x * 1.6, 0, 2) - 0.5) * 0.05);
  const mossy = smooth(0.45, 0.6, noise(u * 6, x * 0.9, 9) + 0.3 - Math.abs(u - 0.5));
  return { ...blend(blend(WARM_BARK, MOSS, mossy), WORN_WOOD, worn), glow: worn * WORN_WOOD.glow };
}

/** Twigs and leaves grow only from its back, and moss only from under that. */
function sprout(builder: MeshBuilder, skin: Surface, { left, right }: Slab): void {
  const { random } = builder;
  for (const x of multiples(left, right, 0.45)) {
    if (random.chance(0.6)) beard(builder, skin(0.08, x), random.range(0.7, 1.8));
    if (random.chance(0.3)) fern(builder, skin(0.3, x).setZ(-0.75), random.range(0.45, 0.75));
    if (random.chance(0.05)) brackets(builder, skin(0.88, x).add(vec(0, -0.1, -0.1)), 1);
    if (noise(x * 0.5, 0, 6) < 0.55) continue;
    for (const u of [0.72, 0.8]) {
      const reach = vec(random.jitter(0.35), -0.4, 0.1);
      leafCard(builder, IVY, { cutout: 'spray', root: skin(u, x).add(vec(0, 0, 0.08)), reach, width: 0.5 });
    }
  }
  for (const x of multiples(left, right, 3.1)) {
    const from = skin(0.25, x).setZ(-0.3);
    const reach = vec(random.jitter(1.8), random.pick([-1.7, -1.1, 2.6]), random.range(-3.4, -2.6));
    const path = spline([from, vec(0.3, 0.2, 0.55).multiply(reach).add(from), reach.add(from)]);
    tube(builder, path, WARM_BARK, { radius: [0.17, 0.1, 0.04], segments: 5 });
    heap(builder, path(1), random.pick(CROWNS), { radius: random.range(1, 1.5), sprays: 26 });
  }
}

export function bough(builder: MeshBuilder, { slab, terrain, whole }: Part): void {
  const skin = skinOf(slab);
  const [from, to] = SIDES.map((side, end) => {
    const x = end ? slab.right : slab.left;
    const [top, bottom] = [slab.top[end], slab.bottom[end]];
    const inset = Math.min(0.05, (top - bottom) / 2);
    if ([top - inset, bottom + inset].every((y) => terrain.isSolid(x + side * 0.02, y)))
      return whole.some(({ left, right }) => x + side * 0.02 > left && x + side * 0.02 < right) ? x : x + side * SOCKET;
    const heart = vec(x + side * 0.1, (top + bottom) / 2, MIDDLE_Z);
    const stub: Surface = (u, v) =>
      skin(u, x)
        .lerp(heart, v)
        .setX(x + side * v * 0.25 * noise(u * 9, v * 3, 1, 9));
    grid(builder, stub, WORN_WOOD, { columns: COLUMNS, rows: 2, flip: side < 0, shade: (_, v) => 0.5 + v * 0.3 });
    return x;
  });
  const along = (v: number) => mix(from, to, v);
  grid(builder, (u, v) => skin(u, along(v)), WARM_BARK, {
    columns: COLUMNS,
    rows: Math.ceil((to - from) / 0.33),
    stain: (u, v) => barkAt(u, along(v)),
    shade: (u, v) => (Math.abs(u - 0.5) < 0.12 ? 1 : 0.45 + furrowAt(u, along(v)) * 1.1),
  });
  builder.detail(() => sprout(builder, skin, slab));
}
