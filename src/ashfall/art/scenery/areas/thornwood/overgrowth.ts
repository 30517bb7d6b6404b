// How the wood takes back a house. Nothing solid comes before the back wall, and nothing rises in front of the way.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, vec } from '../../../kit/curves.ts';
import { noise } from '../../../kit/noise.ts';
import { tube } from '../../../kit/tubes.ts';
import { leafCard } from '../../parts/foliage.ts';
import { SIDES, spaced, spread } from '../../parts/joinery.ts';
import { creeper } from '../../parts/plants.ts';
import type { Bay } from '../../rooms/room.ts';
import { HOUSE, VERGE } from '../../structures/rooftop.ts';
import type { Overgrowth } from '../../styles/style.ts';
import { edgeOf, type Slab } from '../../terrain/slabs.ts';
import { brackets, fern, toadstool, vine } from './growth.ts';
import { beard, heap } from './leafage.ts';
import { CAPS, CROWNS, IVY, MOSSY_BARK } from './materials.ts';

/** Metres. A spray of ivy hangs this far, from just under the edge that is walked on. */
const SPRAY = { drop: 0.55, under: 0.2, gap: 0.14 };

/** Ivy falls in patches over the verge, and ferns and a bush have seeded behind the walk. */
function roof(builder: MeshBuilder, slab: Slab): void {
  const { random } = builder;
  const top = edgeOf(slab, slab.top);
  for (const x of spaced(slab.left, slab.right, SPRAY.gap)) {
    if (noise(x * 0.8, 0, 11) < 0.35) continue;
    const root = vec(x, top(x) - SPRAY.under - random.range(0, 0.3), VERGE + random.range(0.1, 0.25));
    const reach = vec(random.jitter(0.3), -SPRAY.drop, 0.1);
    leafCard(builder, random.pick([IVY, ...CROWNS]), { cutout: 'spray', root, reach, width: 0.6 });
    if (random.chance(0.15)) beard(builder, root, random.range(0.5, 0.9));
  }
  for (const x of spaced(slab.left, slab.right, 0.8))
    fern(builder, vec(x, top(x), random.range(-2.2, -1)), random.range(0.5, 0.9));
  const x = random.range(slab.left, slab.right);
  heap(builder, vec(x, top(x) + 0.6, HOUSE.back + 0.6), random.pick(CROWNS), { radius: 1.4, sprays: 24 });
}

/** A root has come through the roof and down each post, and the damp has followed it. */
function room(builder: MeshBuilder, { width, height, depth }: Bay): void {
  const { random } = builder;
  const post = -width / 2;
  const seed = random.below(999);
  const root: Path = (t) =>
    vec(post + (noise(t * 4, 0, seed) - 0.4) * 0.6, height * (1 - t) - 0.05, 0.28 + t ** 8 * 0.8);
  tube(builder, root, MOSSY_BARK, { radius: [0.2, 0.12, 0.14, 0.1, 0.04], segments: 12, sides: 6 });
  brackets(builder, root(random.range(0.35, 0.6)), 3);
  for (const x of spread(post + 0.3, -post - 0.6, 3))
    creeper(builder, vec(x, height - 0.1, 0.26), -height * random.range(0.25, 0.6), () => 0, IVY);
  for (const side of SIDES)
    vine(builder, vec(side * random.range(0, -post), height, depth * random.range(0.2, 0.6)), random.range(0.5, 1.2));
  fern(builder, vec(post + 0.2, 0, 1), random.range(0.6, 0.9));
  const skin = random.pick(CAPS);
  for (const size of [0.34, 0.22, 0.15])
    toadstool(builder, random.offset(0.25).setY(0).add(root(1).setY(0)), size, skin);
}

export const OVERGROWTH: Overgrowth = { roof, room };
